package dev.precis.webapp.internal.reader;

import dev.precis.engine.Aspect;
import dev.precis.engine.Document;
import dev.precis.engine.KeyPhrase;
import dev.precis.engine.Summary;
import dev.precis.engine.SummaryOptions;
import dev.precis.history.Note;
import dev.precis.intake.Outcome;
import dev.precis.webapp.internal.pages.Wording;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * A summary or the reason why there is none, with the documents that its offsets refer to.
 *
 * @param options what was asked for, so that it can be asked again with explanations
 */
record Result(Outcome outcome, List<Document> documents, SummaryOptions options) {
    private static final int LONGEST_TITLE = 80;
    private static final int MOST_SOURCES = 100;
    private static final Pattern SPACES = Pattern.compile("(?U)\\s+");

    /** Only for one that has a summary. */
    Summary summary() {
        return Objects.requireNonNull(outcome.summary());
    }

    /** Returns the summary as it is shown, kept and passed on. Its sentences are in the order of the summary's. */
    Note note() {
        Summary summary = summary();
        List<Note.Sentence> sentences = summary.sentences().isEmpty()
                ? summary.summary()
                        .lines()
                        .map(line -> new Note.Sentence(line, null, null, null))
                        .toList()
                : summary.sentences().stream()
                        .map(excerpt -> new Note.Sentence(
                                excerpt.text() + (excerpt.shortened() ? "…" : ""),
                                excerpt.source(),
                                excerpt.page(),
                                excerpt.row()))
                        .toList();
        String whole = SPACES.matcher(title().strip()).replaceAll(" ");
        String title = Wording.firstWords(whole, LONGEST_TITLE);
        return new Note(
                title.equals(whole) ? title : title + "…",
                options.query(),
                summary.summary(),
                summary.language(),
                summary.algorithm().id(),
                summary.algorithm().version(),
                summary.model(),
                summary.generated(),
                summary.warnings(),
                sentences,
                keyPhrases().stream().map(KeyPhrase::text).toList(),
                documents.stream()
                        .map(Wording::source)
                        .distinct()
                        .limit(MOST_SOURCES)
                        .filter(source ->
                                documents.size() > 1 || documents.get(0).origin() != null)
                        .toList(),
                Objects.requireNonNullElse(summary.aspects(), List.<Aspect>of()).stream()
                        .map(aspect ->
                                new Note.Aspect(aspect.name(), aspect.reviews(), aspect.outOf(), aspect.summary()))
                        .toList());
    }

    List<KeyPhrase> keyPhrases() {
        return Objects.requireNonNullElse(summary().keyPhrases(), List.of());
    }

    private String title() {
        Document first = documents.get(0);
        String id = outcome.id().toString();
        if (!id.isEmpty()) {
            return Wording.source(first) + ": " + id;
        }
        if (!first.title().isBlank()
                && (first.origin() == null || first.origin().row() == null)) {
            return first.title();
        }
        return first.origin() != null
                ? first.origin().name()
                : first.text()
                        .lines()
                        .filter(line -> !line.isBlank())
                        .findFirst()
                        .orElse("")
                        .replaceFirst("^# ", "");
    }
}
