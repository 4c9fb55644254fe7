package dev.precis.engine.internal.layout;

import dev.precis.prose.Asides;
import dev.precis.prose.Opening;
import dev.precis.prose.Piece;
import dev.precis.prose.Sections;
import dev.precis.prose.Writing;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One line that is not blank, without the white space around it.
 *
 * @param start its index in the document
 * @param afterBlank whether it is the first of its document or follows a blank line
 * @param afterFormFeed whether it starts a page
 * @param markerLength the length of its bullet, number or heading mark
 */
record Line(
        String text,
        int start,
        boolean indented,
        boolean afterBlank,
        boolean afterFormFeed,
        Shape shape,
        int markerLength)
        implements Piece {
    /** What a line is on its face. */
    enum Shape {
        PLAIN,
        BULLET,
        NUMBERED,
        HEADING,
        /** A line of a table of contents, a page number, a running header, or a rule of dashes. */
        FURNITURE
    }

    private static final Opening MARKER = new Opening("(?<heading>#{1,6}\\h+|[■□◆◇▼▽]\\h*|【(?=[^】]*】$))"
            + "|(?<bullet>[-*+–·→]\\h+|[•◦‣▪▫●○・※－►▶➢➤✓✔①-⑳\\uF0A7\\uF0B7]\\h*)"
            + "|(?:(?:\\p{Nd}{1,2}|[a-z]|[ivx]{2,4})[.)]|[A-Z]\\)|\\((?:[a-zA-Z]|\\p{Nd}{1,2}|[ivx]{2,4})\\)|\\[\\d{1,3}])\\h+"
            + "|[（(]\\p{Nd}{1,2}[)）]|\\p{Nd}{1,2}．(?!\\p{Nd})");
    private static final Pattern RULE_OR_TABBED_NUMBER = Pattern.compile("[-=_*~─━ ]{3,}|.*\\t\\h*\\p{Nd}{1,4}");
    private static final Pattern LABEL = Pattern.compile("[\\d.]{1,5}|[A-Z.]{1,5}|[A-Z][a-z]{1,2}|vs");
    private static final int LONGEST_FURNITURE = 200;

    static List<Line> of(String document) {
        List<Line> lines = new ArrayList<>();
        boolean afterBlank = true;
        boolean afterFormFeed = false;
        int from = 0;
        while (from < document.length()) {
            int to = from;
            while (to < document.length() && !Spaces.isLineBreak(document.charAt(to))) {
                to++;
            }
            int start = Spaces.skipForward(document, from, to);
            if (start < to) {
                String text = document.substring(start, Spaces.skipBack(document, start, to));
                lines.add(new Line(text, start, start > from, afterBlank, afterFormFeed, Shape.PLAIN, 0).classified());
            }
            afterBlank = start == to;
            afterFormFeed = (afterFormFeed && afterBlank) || document.startsWith("\f", to);
            from = to + (document.startsWith("\r\n", to) ? 2 : 1);
        }
        return lines;
    }

    private Line classified() {
        // Nearly every line ends in a letter or a sentence mark, and needs no pattern.
        if (text.length() <= LONGEST_FURNITURE
                && couldEndFurniture()
                && (RULE_OR_TABBED_NUMBER.matcher(text).matches() || Asides.hasLeader(text))) {
            return asFurniture();
        }
        if (Sections.isReferencesTitle(text)) {
            return as(Shape.HEADING, 0);
        }
        Matcher marker = MARKER.in(text);
        return marker != null && marker.end() < text.length() ? as(shapeOf(marker, text), marker.end()) : this;
    }

    private boolean couldEndFurniture() {
        return text.endsWith(" .")
                || "ivx".indexOf(lastChar()) >= 0
                || !(Character.isAlphabetic(lastChar()) || endsSentence(text));
    }

    Line asFurniture() {
        return as(Shape.FURNITURE, 0);
    }

    private Line as(Shape other, int marker) {
        return new Line(text, start, indented, afterBlank, afterFormFeed, other, marker);
    }

    /** Returns the line as it would stand had no header come before it. */
    Line asFirst() {
        return new Line(text, start, indented, true, afterFormFeed, shape, markerLength);
    }

    /** Returns the line as it would stand had a new page not come before it. */
    Line following(Line previous) {
        return new Line(text, start, indented, endsSentence(previous.text), false, shape, markerLength);
    }

    private static Shape shapeOf(Matcher marker, String text) {
        if (marker.group("heading") != null) {
            // Japanese notices use the same squares for headings and for points.
            return text.startsWith("#") || !endsSentence(text) ? Shape.HEADING : Shape.BULLET;
        }
        return marker.group("bullet") != null ? Shape.BULLET : Shape.NUMBERED;
    }

    /** Says whether text ends in a sentence mark, or in a Japanese quotation, which needs none. */
    static boolean endsSentence(String text) {
        return text.endsWith("」") || Writing.endsSentence(text);
    }

    /** Says whether a sentence ends before the line does, leaving out the dots inside numbers and names. */
    boolean hasInnerMark() {
        for (int index = markerLength; index < text.length() - 1; index++) {
            char c = text.charAt(index);
            if (Writing.isSentenceMark(c)
                    && c != '|'
                    && (c > 127 || text.charAt(index + 1) == ' ')
                    && !endsLabel(index)) {
                return true;
            }
        }
        return false;
    }

    /** Matches the dots in "Chapter 3. Costs", "U.S. sales" and "Road vs. rail". */
    private boolean endsLabel(int dot) {
        int word = text.lastIndexOf(' ', dot) + 1;
        return text.charAt(dot) == '.' && LABEL.matcher(text).region(word, dot).matches();
    }

    boolean isLeadIn() {
        return lastChar() == ':' || lastChar() == '：';
    }

    @Override
    public boolean isHeading() {
        return shape == Shape.HEADING;
    }

    @Override
    public boolean isListItem() {
        return shape == Shape.BULLET || shape == Shape.NUMBERED;
    }

    boolean startsLowerCase() {
        return Character.isLowerCase(text.charAt(0));
    }

    char lastChar() {
        return text.charAt(text.length() - 1);
    }

    /** Returns what precedes its first space, which in a script without spaces is one char. */
    String firstWord() {
        int space = text.indexOf(' ');
        return text.substring(0, Writing.isWide(text.charAt(0)) ? 1 : space < 0 ? text.length() : space);
    }

    String lastWord() {
        return text.substring(text.lastIndexOf(' ') + 1);
    }
}
