package dev.precis.models.internal;

import dev.precis.engine.SummaryOptions;
import dev.precis.engine.Workshop;
import dev.precis.intake.Progress;
import dev.precis.models.Contest;
import dev.precis.models.CorpusRow;
import dev.precis.models.Evaluation;
import dev.precis.models.internal.rouge.Rouge;
import dev.precis.models.internal.rouge.Units;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Has entrants summarize rows, and scores what they make. */
record Judge(Workshop workshop, Contest contest, List<Entrant> entrants) {
    private static final Pattern WORD = Pattern.compile("\\S+", Pattern.UNICODE_CHARACTER_CLASS);

    /** Takes at least one row, each with targets, and writes each one's {@link Evaluation.Row}. */
    Evaluation run(String corpus, List<CorpusRow> rows, Progress progress, OutputStream details) throws IOException {
        for (int index = 0; index < rows.size(); index++) {
            progress.report(corpus, index, rows.size(), "rows");
            Json.writeLine(judge(asked(rows.get(index))), details);
        }
        return new Evaluation(
                corpus,
                rows.size(),
                contest.length(),
                contest.measure(),
                entrants.stream()
                        .map(entrant -> entrant.result(entrants.get(0), contest.measure()))
                        .toList(),
                List.of());
    }

    private CorpusRow asked(CorpusRow row) {
        return new CorpusRow(
                row.id(),
                contest.language().equals(SummaryOptions.AUTO)
                        ? row.language()
                        : workshop.pack(contest.language()).language().code(),
                row.documents(),
                row.query().isEmpty() ? contest.query() : row.query(),
                row.references(),
                row.ticked());
    }

    private Evaluation.Row judge(CorpusRow row) {
        Units units = new Units(workshop.pack(row.language()).language());
        List<Rouge> references = row.targets().stream()
                .map(text -> new Rouge(units.of(contest.cutReferences() ? cut(text) : text)))
                .toList();
        Function<String, double[]> scorer = summary -> new Rouge(units.of(cut(summary))).against(references);
        return new Evaluation.Row(
                row.id(),
                row.language(),
                row.targets(),
                entrants.stream()
                        .map(entrant -> entrant.enter(row, scorer, contest.measure()))
                        .toList());
    }

    /** Our own summaries keep to a budget; those made elsewhere must gain nothing by passing it. */
    private String cut(String text) {
        int amount = (int) contest.length().amount();
        return switch (contest.length().unit()) {
            case WORDS ->
                text.substring(
                        0,
                        WORD.matcher(text)
                                .results()
                                .skip(amount)
                                .mapToInt(MatchResult::start)
                                .findFirst()
                                .orElse(text.length()));
            case CHARACTERS ->
                text.substring(0, text.offsetByCodePoints(0, Math.min(amount, text.codePointCount(0, text.length()))));
            case SENTENCES, RATIO -> text;
        };
    }
}
