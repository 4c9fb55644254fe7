package dev.precis.engine.internal.layout;

import dev.precis.api.language.LanguagePack;
import dev.precis.prose.Asides;
import dev.precis.prose.Hyphens;
import dev.precis.prose.Sections;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Cuts a document into segments, which between them hold every char but white space. */
public final class Segmenter {
    /** Beyond this a "sentence" is text that lacks marks, such as dictation, and would make a useless summary. */
    private static final int LONGEST_SENTENCE = 1_500;

    private static final int RUN_ON_PIECE = 250;

    private final LanguagePack pack;
    private final List<Line> lines;
    private final List<Segment> segments = new ArrayList<>();
    private final Hyphens hyphens;

    private Segmenter(String document, LanguagePack pack) {
        this.pack = pack;
        lines = Line.of(document);
        hyphens = new Hyphens(lines.stream().map(Line::text).toList());
    }

    public static List<Segment> segment(String document, LanguagePack pack) {
        return new Segmenter(document, pack).segments();
    }

    private List<Segment> segments() {
        BitSet furniture = PageFurniture.find(lines);
        List<Paragraph> paragraphs = new ArrayList<>();
        for (List<Line> group : new Wrapping(pack, runningText(furniture)).paragraphs()) {
            paragraphs.add(paragraph(group));
        }
        BitSet headings = Headings.find(paragraphs);
        BitSet references = Sections.references(paragraphs);
        for (int index = 0; index < paragraphs.size(); index++) {
            String text = paragraphs.get(index).text();
            boolean aside = paragraphs.size() > 1 && (Asides.isCaption(text) || Asides.isNotice(text));
            split(paragraphs.get(index), index, !aside && !headings.get(index) && !references.get(index));
        }
        return furniture.isEmpty() ? segments : withFurniture(furniture);
    }

    /** Returns the lines as they would stand on one endless page, with a table of contents marked. */
    private List<Line> runningText(BitSet furniture) {
        List<Line> running = new ArrayList<>(lines.size());
        for (int index = furniture.nextClearBit(0); index < lines.size(); index = furniture.nextClearBit(index + 1)) {
            Line line = lines.get(index);
            if (running.isEmpty()) {
                running.add(line.asFirst());
            } else {
                boolean startsPage = line.afterFormFeed() || furniture.get(index - 1);
                running.add(startsPage ? line.following(running.get(running.size() - 1)) : line);
            }
        }
        Sections.contents(running).stream()
                .forEach(index -> running.set(index, running.get(index).asFurniture()));
        return running;
    }

    /** Furniture that interrupts a sentence lies within that sentence's span, and needs no segment of its own. */
    private List<Segment> withFurniture(BitSet furniture) {
        furniture.stream()
                .mapToObj(lines::get)
                .forEach(line -> segments.add(new Segment(paragraph(List.of(line)), 0, 0, line.text(), false)));
        segments.sort(Comparator.comparingInt(Segment::start));
        List<Segment> apart = new ArrayList<>();
        for (Segment segment : segments) {
            if (apart.isEmpty()
                    || segment.start() >= apart.get(apart.size() - 1).end()) {
                apart.add(segment);
            }
        }
        return apart;
    }

    private Paragraph paragraph(List<Line> group) {
        return new Paragraph(group, pack.language(), hyphens);
    }

    private void split(Paragraph paragraph, int index, boolean body) {
        String text = paragraph.text();
        int[] start = {0};
        if (body) {
            // The pack does not see a list's "1.", which looks like the end of a sentence.
            int marker = paragraph.firstLine().markerLength();
            pack.split(text.substring(marker), end -> {
                add(paragraph, index, start[0], marker + end, true);
                start[0] = marker + end;
            });
        }
        add(paragraph, index, start[0], text.length(), body);
    }

    private void add(Paragraph paragraph, int index, int from, int to, boolean body) {
        String text = paragraph.text();
        Objects.checkFromToIndex(from, to, text.length());
        boolean runOn = to - from > LONGEST_SENTENCE;
        int start = Spaces.skipForward(text, from, to);
        while (start < to) {
            int end = runOn && to - start > 2 * RUN_ON_PIECE
                    ? start + pieceLength(text.substring(start, start + 2 * RUN_ON_PIECE))
                    : to;
            String sentence = text.substring(start, Spaces.skipBack(text, start, end));
            segments.add(new Segment(paragraph, index, start, sentence, body && hasWord(sentence)));
            start = Spaces.skipForward(text, end, to);
        }
    }

    /** Returns where to cut run-on text: at a space, or else between words, or else between letters. */
    private int pieceLength(String runOn) {
        int space = runOn.indexOf(' ', RUN_ON_PIECE);
        if (space > 0) {
            return space;
        }
        int[] wordStart = {0};
        pack.tokenize(
                runOn,
                (start, end, term, stopWord) ->
                        wordStart[0] = start <= RUN_ON_PIECE && !stopWord ? start : wordStart[0]);
        return wordStart[0] > RUN_ON_PIECE / 2
                ? wordStart[0]
                : runOn.offsetByCodePoints(0, runOn.codePointCount(0, RUN_ON_PIECE));
    }

    public static boolean hasWord(String text) {
        for (int index = 0; index < text.length(); index++) {
            if (Character.isLetterOrDigit(text.codePointAt(index))) {
                return true;
            }
        }
        return false;
    }
}
