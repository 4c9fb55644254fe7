package dev.precis.engine.internal;

import dev.precis.engine.Document;
import dev.precis.engine.Origin;
import dev.precis.engine.Summary;
import dev.precis.engine.internal.layout.Segment;
import dev.precis.engine.internal.selection.Shortener;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One line of a summary.
 *
 * @param text without the ellipsis of a shortened line
 * @param segment where it came from, or null where it was generated
 */
record SummaryLine(String text, int document, @Nullable Segment segment, double score, boolean shortened) {
    /** Generated lines keep the order in which they were written. */
    static final Comparator<SummaryLine> READING_ORDER = Comparator.comparingInt(SummaryLine::document)
            .thenComparingInt(line -> line.segment == null ? 0 : line.segment.start());

    SummaryLine shortenedTo(int length) {
        return new SummaryLine(
                text.substring(0, length), document, segment == null ? null : segment.prefix(length), score, true);
    }

    String printed() {
        return shortened ? text + Shortener.ELLIPSIS : text;
    }

    static String printed(List<SummaryLine> lines) {
        return lines.stream().map(line -> line.printed()).collect(Collectors.joining("\n"));
    }

    /** Places lines that are in reading order, leaving out those that were generated. */
    static List<Summary.Excerpt> excerpts(List<SummaryLine> lines, List<Document> documents) {
        CodePoints codePoints = new CodePoints(documents);
        List<Summary.Excerpt> excerpts = new ArrayList<>();
        for (SummaryLine line : lines) {
            Segment segment = line.segment();
            if (segment != null) {
                Origin origin = documents.get(line.document()).origin();
                excerpts.add(new Summary.Excerpt(
                        line.document(),
                        codePoints.offsetOf(line.document(), segment.start()),
                        codePoints.offsetOf(line.document(), segment.end()),
                        line.text(),
                        Summarizing.rounded(line.score()),
                        line.shortened(),
                        origin == null ? null : origin.name(),
                        origin == null ? null : origin.pageAt(segment.start()),
                        origin == null ? null : origin.row()));
            }
        }
        return excerpts;
    }
}
