package dev.precis.engine.internal.layout;

import dev.precis.api.language.LanguagePack;
import dev.precis.prose.Asides;
import dev.precis.prose.Opening;
import dev.precis.prose.Writing;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells the line breaks that only wrap a paragraph from those that end one. */
final class Wrapping {
    /** Nobody wraps text narrower or wider than this. */
    private static final int NARROWEST = 28;

    private static final int WIDEST = 200;
    /** A column of a Japanese newspaper is narrower than that. */
    private static final int NARROWEST_IN_JAPANESE = 18;

    private static final int NARROWEST_DOUBLE_SPACED = 40;
    /** Text without any sentence mark is a list, unless its lines are as long as a page's. */
    private static final int NARROWEST_WITHOUT_MARKS = 60;
    /** Lines set in a proportional font differ by about this much. */
    private static final double FULL = 0.8;

    /** What no Japanese or Hindi sentence starts with, as no English one does with a small letter. */
    private static final Opening MID_SENTENCE =
            new Opening("[をんっゃゅょァィゥェォッャュョーらるれ、。，．」）]|り(?!ん)|[ぁ-ん][。、]|(?:का|के|की|को|ने|से|में|हैं?|था|थी|थे)[ ।,]");

    private final LanguagePack pack;
    private final List<Line> lines;
    private @Nullable Run whole;

    Wrapping(LanguagePack pack, List<Line> lines) {
        this.pack = pack;
        this.lines = lines;
    }

    /** Groups lines into paragraphs. */
    List<List<Line>> paragraphs() {
        List<List<Line>> paragraphs = new ArrayList<>();
        int first = 0;
        Run run = new Run(0, 0, false);
        for (int index = 1; index <= lines.size(); index++) {
            boolean continues = false;
            if (index < lines.size()) {
                Line previous = lines.get(index - 1);
                Line next = lines.get(index);
                if (next.afterBlank()) {
                    continues = survivesBlankLine(previous, next);
                } else {
                    run = Run.startsAt(previous) ? Run.startingAt(lines, index - 1) : run;
                    continues = continues(lines.get(first), previous, next, run);
                }
            }
            if (!continues) {
                paragraphs.add(lines.subList(first, index));
                first = index;
            }
        }
        return paragraphs;
    }

    /** A page break, or text copied from a PDF, can leave a blank line in the middle of a sentence. */
    private boolean survivesBlankLine(Line previous, Line next) {
        if (next.shape() != Line.Shape.PLAIN
                || previous.shape() != Line.Shape.PLAIN
                || Line.endsSentence(previous.text())
                || !startsMidSentence(next)) {
            return false;
        }
        int width = Writing.columns(previous.text());
        if (width >= NARROWEST && (breaksOff(previous) || !next.startsLowerCase())) {
            return true;
        }
        if (whole == null) {
            whole = Run.of(lines);
        }
        return width >= NARROWEST_DOUBLE_SPACED && whole.isProse() && whole.isFull(previous, next);
    }

    private boolean continues(Line first, Line previous, Line next, Run run) {
        if (first.shape() == Line.Shape.HEADING || first.shape() == Line.Shape.FURNITURE) {
            return false;
        }
        if (next.shape() != Line.Shape.PLAIN) {
            // "... rose by\n12. That was" is no list, and nor is "... as in\n[4] and".
            return next.shape() == Line.Shape.NUMBERED
                    && !first.isListItem()
                    && !next.text().startsWith("1. ")
                    && !next.text().startsWith("a. ")
                    && ".]".indexOf(next.text().charAt(next.markerLength() - 2)) >= 0
                    && run.isFull(previous, next)
                    && (Character.isLetter(previous.lastChar())
                            || previous.text().endsWith(" al."));
        }
        if (isAtCaptionsEdge(first, previous, next, run)) {
            return false;
        }
        if (Line.endsSentence(previous.text())) {
            // The dot may be an abbreviation's, or the mark may lie inside a quotation. The pack knows.
            return run.isFull(previous, next)
                    && !first.isListItem()
                    && (!previous.equals(first) || !next.startsLowerCase());
        }
        if (first.isListItem() && next.indented()) {
            return true;
        }
        if (!run.isProse()) {
            return run.width() >= NARROWEST_WITHOUT_MARKS
                    && run.isFull(previous, next)
                    && !Character.isUpperCase(next.text().charAt(0))
                    && !first.isListItem();
        }
        // A Japanese headline may end in a particle too, but has a blank line before it.
        if (startsMidSentence(next)
                || breaksOff(previous)
                || (!previous.afterBlank() && Writing.endsInParticle(previous.text()))) {
            return true;
        }
        return run.isFull(previous, next) && !previous.isLeadIn() && !(previous.equals(first) && opensSentence(next));
    }

    /** A wrapped sentence can put "Figure 2." at the start of a line too. */
    private boolean isAtCaptionsEdge(Line first, Line previous, Line next, Run run) {
        return (Asides.isCaption(next.text()) || Asides.isCaption(first.text()))
                && (Line.endsSentence(previous.text())
                        || !(run.isFull(previous, next) || breaksOff(previous) || startsMidSentence(next)));
    }

    private static boolean startsMidSentence(Line line) {
        return line.startsLowerCase() || MID_SENTENCE.in(line.text()) != null;
    }

    /** Says whether a line ends as no heading or sentence does: in a comma, a hyphen, or a word such as "the". */
    private boolean breaksOff(Line line) {
        String word = line.lastWord();
        return ",、，をが-\u00AD".indexOf(line.lastChar()) >= 0
                || (Character.isLowerCase(word.charAt(0)) && Character.isLetter(line.lastChar()) && isStopWord(word));
    }

    /** Says whether a line starts with a word such as "The", which has a capital for no other reason. */
    private boolean opensSentence(Line line) {
        String word = line.firstWord();
        return Character.isUpperCase(word.charAt(0))
                && (word.equals("A") || (word.length() > 1 && Character.isLowerCase(word.charAt(1))))
                && isStopWord(word);
    }

    private boolean isStopWord(String word) {
        boolean[] stop = {false};
        pack.tokenize(word, (start, end, term, stopWord) -> stop[0] = stopWord && start == 0);
        return stop[0];
    }

    /**
     * The lines from one blank line or marker to the next.
     *
     * @param width that of its widest line
     * @param margin the width that its lines were wrapped at, if they were. A few may pass it.
     * @param isProse whether it ends as a sentence does, or one ends within a line. A list of remarks does neither.
     */
    private record Run(int width, int margin, boolean isProse) {
        static boolean startsAt(Line line) {
            return line.afterBlank() || line.shape() != Line.Shape.PLAIN;
        }

        static Run startingAt(List<Line> lines, int first) {
            int end = first + 1;
            while (end < lines.size() && !startsAt(lines.get(end))) {
                end++;
            }
            return of(lines.subList(first, end));
        }

        static Run of(List<Line> lines) {
            int[] widths = lines.stream()
                    .mapToInt(line -> Writing.columns(line.text()))
                    .sorted()
                    .toArray();
            Line last = lines.get(lines.size() - 1);
            boolean isProse = Line.endsSentence(last.text())
                    || last.isLeadIn()
                    || lines.stream().anyMatch(Line::hasInnerMark);
            return new Run(widths[widths.length - 1], widths[widths.length * 9 / 10], isProse);
        }

        /** Says whether the next line's first word would not have fitted on this one. */
        boolean isFull(Line line, Line next) {
            int needed = Writing.columns(line.text()) + 1 + Writing.columns(next.firstWord());
            boolean inKana = Character.UnicodeBlock.HIRAGANA.equals(
                    Character.UnicodeBlock.of(next.text().charAt(0)));
            return width <= WIDEST && needed >= (inKana ? NARROWEST_IN_JAPANESE : NARROWEST) && needed >= FULL * margin;
        }
    }
}
