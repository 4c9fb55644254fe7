package dev.precis.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precis.engine.Aspect;
import dev.precis.engine.ExtractedText;
import dev.precis.engine.KeyPhrase;
import dev.precis.engine.ReplyJson;
import dev.precis.engine.Summary;
import dev.precis.intake.Outcome;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The ways to print a summary. */
enum SummaryFormat {
    TEXT,
    JSON,
    MARKDOWN;

    private static final int MOST_ROWS = 12;
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>&~|#]|^[-+=]|(?<=^\\d{1,9})[.)]");

    /** Prints the only summary of a command. */
    void write(Summary summary, OutputStream out) throws IOException {
        if (this == JSON) {
            writeJsonLine(summary, out);
            return;
        }
        summary.warnings().forEach(warning -> Terminal.say("warning: " + warning.detail()));
        print(lines(summary.summary(), summary.sentences(), summary), out);
        if (summary.keyPhrases() != null) {
            String phrases = summary.keyPhrases().stream().map(KeyPhrase::text).collect(Collectors.joining("; "));
            print(
                    this == TEXT ? "\nKey phrases: " + phrases + "\n" : "\n**Key phrases:** " + escaped(phrases) + "\n",
                    out);
        }
        for (Aspect aspect : Objects.requireNonNullElse(summary.aspects(), List.<Aspect>of())) {
            String heading = aspect.name().replaceAll("\\s+", " ") + ": " + raised(aspect, summary);
            print(this == TEXT ? "\n-- " + heading + "\n" : "\n### " + escaped(heading) + "\n\n", out);
            print(aspect.reviews() == 0 ? "" : lines(aspect.summary(), aspect.sentences(), summary), out);
        }
    }

    /** Prints one of several summaries, under its id. */
    void write(Outcome outcome, OutputStream out) throws IOException {
        Summary summary = outcome.summary();
        if (this == JSON) {
            writeJsonLine(outcome, out);
        } else if (summary != null) {
            String id = outcome.id().toString().replaceAll("\\s+", " ");
            print(this == TEXT ? "== " + id + "\n" : "## " + escaped(id) + "\n\n", out);
            write(summary, out);
            print("\n", out);
        }
    }

    /** Counts an aspect's reviews, and names their first rows where they come from one table. */
    private static String raised(Aspect aspect, Summary summary) {
        String count = String.format(Locale.ROOT, "%,d of %,d reviews", aspect.reviews(), aspect.outOf());
        if (aspect.reviews() == 0
                || summary.documents().stream()
                                .map(ExtractedText::source)
                                .distinct()
                                .count()
                        != 1
                || aspect.mentions().get(0).row() == null) {
            return count;
        }
        return aspect.mentions().stream()
                .limit(MOST_ROWS)
                .map(mention -> String.valueOf(mention.row()))
                .collect(Collectors.joining(
                        ", ",
                        count + (aspect.reviews() == 1 ? " (row " : " (rows "),
                        aspect.reviews() > MOST_ROWS ? ", …)" : ")"));
    }

    private String lines(String text, List<Summary.Excerpt> excerpts, Summary summary) {
        if (this == TEXT) {
            return text + "\n";
        }
        List<String> lines = text.lines().toList();
        StringBuilder markdown = new StringBuilder();
        for (int line = 0; line < lines.size(); line++) {
            String place = summary.generated()
                    ? ""
                    : place(excerpts.get(line), summary.documents().size() > 1);
            markdown.append("- ")
                    .append(escaped(lines.get(line)))
                    .append(place.isEmpty() ? "" : " *(" + escaped(place) + ")*")
                    .append('\n');
        }
        return markdown.toString();
    }

    private static String place(Summary.Excerpt excerpt, boolean severalSources) {
        String source = excerpt.source();
        if (source == null || !(severalSources || excerpt.page() != null)) {
            return "";
        }
        return source.replaceAll("\\s+", " ")
                + (excerpt.page() == null ? "" : ", page " + excerpt.page())
                + (excerpt.row() == null ? "" : ", row " + excerpt.row());
    }

    private static String escaped(String text) {
        return MARKUP.matcher(text).replaceAll("\\\\$0");
    }

    private static void writeJsonLine(Object reply, OutputStream out) throws IOException {
        ReplyJson.write(reply, out);
        out.write('\n');
    }

    private static void print(String text, OutputStream out) throws IOException {
        out.write(Terminal.inert(text).getBytes(UTF_8));
    }
}
