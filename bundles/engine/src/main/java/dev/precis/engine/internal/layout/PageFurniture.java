package dev.precis.engine.internal.layout;

import dev.precis.prose.Asides;
import dev.precis.prose.Writing;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the page numbers and running headers in text that was printed to a file or copied from a PDF. */
final class PageFurniture {
    private static final int WIDEST = 140;
    /** How many lines a header or a footer may have. */
    private static final int DEEPEST = 3;

    private static final int SHORTEST_PAGE = 3;
    private static final int FEWEST_REPEATS_AT_EDGES = 2;
    private static final int FEWEST_REPEATS_ELSEWHERE = 3;
    private static final double MOST_OF_A_FULL_LINE = 0.75;

    private static final Pattern NUMBER = Pattern.compile("\\p{Nd}{1,4}");
    private static final Pattern MARKED_NUMBER = Pattern.compile("(?i)page|पृष्ठ|पेज|ページ|頁|^[-–—].*[-–—]$");
    private static final Pattern NAMES_PAGE = Pattern.compile(
            "(?i)^page \\d+(?: of \\d+)?\\h*(?:[|–—-]|\\h\\h)|(?:[|–—\\[-]|\\h\\h|\\t)\\h*+page \\d+(?: of \\d+)?]?$");

    private final List<Line> lines;
    private final BitSet found = new BitSet();

    private PageFurniture(List<Line> lines) {
        this.lines = lines;
    }

    /** Returns the indexes of their lines. */
    static BitSet find(List<Line> lines) {
        PageFurniture furniture = new PageFurniture(lines);
        if (lines.size() >= SHORTEST_PAGE) {
            furniture.findPageNumbers();
            furniture.findHeadersAtEdges();
            furniture.findHeadersElsewhere();
        }
        return furniture.found;
    }

    /** A bare number counts only beside a form feed, or a page after the number before it. */
    private void findPageNumbers() {
        Map<Integer, Integer> lineOfNumber = new HashMap<>();
        for (int index = 0; index < lines.size(); index++) {
            String text = lines.get(index).text();
            if (Line.endsSentence(text)) {
                continue;
            }
            if (Asides.isPageNumber(text)) {
                found.set(
                        index,
                        touchesFormFeed(index) || MARKED_NUMBER.matcher(text).find());
                Matcher digits = NUMBER.matcher(text);
                if (digits.find()) {
                    int number = Integer.parseInt(digits.group());
                    int before = lineOfNumber.getOrDefault(number - 1, index);
                    if (index - before > SHORTEST_PAGE) {
                        found.set(before);
                        found.set(index);
                    }
                    lineOfNumber.put(number, index);
                }
            } else if (text.length() <= WIDEST && (text.contains("age ") || text.contains("AGE "))) {
                found.set(index, NAMES_PAGE.matcher(text).find());
            }
        }
    }

    private void findHeadersAtEdges() {
        int[] edges = IntStream.range(0, lines.size())
                .filter(index -> found.get(index) || lines.get(index).afterFormFeed())
                .toArray();
        if (edges.length == 0) {
            return;
        }
        int widest = lines.stream()
                .mapToInt(line -> Writing.columns(line.text()))
                .max()
                .orElse(0);
        IntPredicate couldBeHeader = index -> isLabel(lines.get(index))
                && (standsAlone(index) || Writing.columns(lines.get(index).text()) < widest * MOST_OF_A_FULL_LINE);
        BitSet candidates = new BitSet();
        // The first page's header and the last one's footer have no break beside them.
        for (int edge : IntStream.concat(IntStream.of(0, lines.size()), IntStream.of(edges))
                .toArray()) {
            for (int step : new int[] {-1, 1}) {
                IntStream.iterate(step < 0 ? edge - 1 : edge, index -> index + step)
                        .limit(DEEPEST)
                        .takeWhile(index ->
                                index >= 0 && index < lines.size() && (found.get(index) || couldBeHeader.test(index)))
                        .forEach(candidates::set);
            }
        }
        addRepeated(candidates, FEWEST_REPEATS_AT_EDGES);
    }

    /** Where lines without a sentence mark are the rule, as in a list of remarks, one that recurs is the point. */
    private void findHeadersElsewhere() {
        BitSet candidates = new BitSet();
        long balance = 0;
        for (int index = 0; index < lines.size(); index++) {
            Line line = lines.get(index);
            boolean isRemark = standsAlone(index) && !Line.endsSentence(line.text());
            candidates.set(index, isRemark && isLabel(line));
            balance += isRemark ? -line.text().length() : line.text().length();
        }
        if (balance > 0 && candidates.cardinality() >= FEWEST_REPEATS_ELSEWHERE) {
            addRepeated(candidates, FEWEST_REPEATS_ELSEWHERE);
        }
    }

    private void addRepeated(BitSet candidates, int fewest) {
        Map<String, List<Integer>> byWording = new HashMap<>();
        for (int index = candidates.nextSetBit(0); index >= 0; index = candidates.nextSetBit(index + 1)) {
            byWording
                    .computeIfAbsent(wording(lines.get(index).text()), wording -> new ArrayList<>())
                    .add(index);
        }
        for (List<Integer> places : byWording.values()) {
            if (places.size() >= fewest) {
                places.forEach(found::set);
            }
        }
    }

    /** Returns what stays the same in a header from page to page. It has no spaces, and a # for each number. */
    private static String wording(String header) {
        StringBuilder wording = new StringBuilder(header.length());
        for (int index = 0; index < header.length(); index++) {
            char c = header.charAt(index);
            if (Character.isDigit(c)) {
                wording.append(index > 0 && Character.isDigit(header.charAt(index - 1)) ? "" : "#");
            } else if (!Spaces.isSpace(c)) {
                wording.append(c);
            }
        }
        return wording.toString();
    }

    private static boolean isLabel(Line line) {
        return line.text().length() <= WIDEST
                && line.shape() == Line.Shape.PLAIN
                && line.text().chars().anyMatch(Character::isLetter)
                && !line.startsLowerCase()
                && !line.isLeadIn()
                && (!Line.endsSentence(line.text()) || Asides.isNotice(line.text()));
    }

    private boolean touchesFormFeed(int index) {
        return lines.get(index).afterFormFeed()
                || (index + 1 < lines.size() && lines.get(index + 1).afterFormFeed());
    }

    private boolean standsAlone(int index) {
        return lines.get(index).afterBlank()
                && (index + 1 == lines.size() || lines.get(index + 1).afterBlank());
    }
}
