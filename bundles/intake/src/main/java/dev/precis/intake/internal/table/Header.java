package dev.precis.intake.internal.table;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The names of a table's columns.
 *
 * @param names a column without one goes by its number
 * @param rowsTaken how many rows it and the titles above it take; 0 where the table has no header
 * @param doubtful whether only its being short and first speaks for it
 */
record Header(List<String> names, int rowsTaken, boolean doubtful) {
    private static final int LOWEST_ROW = 30;
    private static final Pattern HEADER_WORDING = Pattern.compile(
            "(?i)[?？:：]$|(?:^|[ _])(?:id|name|title|date|time(?:stamp)?|e-?mail|category|language)$|^(?:नाम|名前|氏名)$");

    /** A name made of these words alone is no review, as "Great product" may be. */
    private static final Pattern USUAL_NAME = Pattern.compile(
            "(?i)(?:(?:review|text|comment|feedback|body|content|description|message|answer|response|remark|note|opinion|summary"
                    + "|article|document|story|post|tweet|sentence|question|query|reference|subject|headline|title|pro|con|product|item|hotel|customer|user|guest|author|reviewer"
                    + "|your|full|name|id|date|rating|star|score|label|type|category|language|city|country|column|\\d+)s?[ _.-]?"
                    + "|感想|レビュー|コメント|口コミ|クチコミ|本文|内容|ご?意見|回答|評価|備考|記事|文章|テキスト|タイトル|件名|要約|商品|番号|日付|名前?|氏名|お客様|の"
                    + "|(?:समीक्षा|टिप्पणी|राय|पाठ|विवरण|प्रतिक्रिया|लेख|शीर्षक|उत्पाद|ग्राहक|नाम|क्रम|शहर|की) ?){1,4}+");

    /** A first row with no sign of a header is data where this share of the others would pass for one too. */
    private static final double MANY_LOOK_ALIKES = 0.2;

    /** Finds the header among the first rows of a table. A column that the reader named is the surest sign. */
    static Header find(List<Cells> sample, String namedColumn, Collection<String> otherColumns) {
        int width = sample.stream().mapToInt(Cells::width).max().orElse(0);
        long filledRows = sample.stream().filter(row -> !row.isBlank()).count();
        int[] used = IntStream.range(0, width)
                .filter(column -> 2 * Columns.filled(sample, column).count() > filledRows)
                .toArray();

        int found = -1;
        for (int index = 0; index < Math.min(LOWEST_ROW, sample.size()); index++) {
            Cells row = sample.get(index);
            if (!namedColumn.isBlank() && row.values().stream().anyMatch(cell -> sameName(cell, namedColumn))) {
                return of(row, index + 1, false);
            }
            boolean afterGap = index > 0 && sample.get(index - 1).isBlank();
            if (couldBeHeader(row, used)
                    && !readsLikeData(row, sample, used)
                    && (isSurelyHeader(row, sample, used, otherColumns) || !isOneOfMany(index, sample, used))
                    && (found < 0 || (afterGap && isPreamble(sample.subList(found, index), used)))) {
                found = index;
            } else if (found < 0 && isData(row, used) && !isFollowedByGap(sample, index)) {
                break;
            }
        }
        return found >= 0
                ? of(sample.get(found), found + 1, !isSurelyHeader(sample.get(found), sample, used, otherColumns))
                : of(new Cells(0, Collections.nCopies(width, "")), 0, false);
    }

    private static Header of(Cells row, int rowsTaken, boolean doubtful) {
        return new Header(
                IntStream.range(0, row.values().size())
                        .mapToObj(column -> row.get(column).isEmpty() ? String.valueOf(column + 1) : row.get(column))
                        .toList(),
                rowsTaken,
                doubtful);
    }

    /** A header names each column in use, except that data frames leave their first one, the index, unnamed. */
    private static boolean couldBeHeader(Cells row, int[] used) {
        boolean named =
                Arrays.stream(used).allMatch(column -> !row.get(column).isEmpty() || (column == 0 && used.length > 1));
        List<String> cells =
                row.values().stream().filter(cell -> !cell.isBlank()).toList();
        // A survey's header holds whole questions.
        return named
                && !cells.isEmpty()
                && cells.stream().noneMatch(Columns::isNumber)
                && (used.length > 1 ? cells.stream().anyMatch(Columns::isLabel) : isLoneLabel(cells.get(0)));
    }

    /**
     * Says whether a row such as "Anna, The kettle boils fast and is quiet" is the first of a table without a header. A
     * survey's header has long cells too, but they are questions, or stand beside a usual name or above numbers.
     */
    private static boolean readsLikeData(Cells row, List<Cells> sample, int[] used) {
        List<String> cells = Arrays.stream(used).mapToObj(row::get).toList();
        return cells.stream().anyMatch(cell -> !Columns.isLabel(cell))
                && cells.stream()
                        .noneMatch(cell ->
                                cell.isEmpty() || HEADER_WORDING.matcher(cell).find())
                && !hasNumbers(sample, used);
    }

    /** Says whether a row that could be a header has a name that columns usually have, or stands above numbers. */
    private static boolean isSurelyHeader(Cells row, List<Cells> sample, int[] used, Collection<String> otherColumns) {
        return hasNumbers(sample, used)
                || Arrays.stream(used)
                        .mapToObj(row::get)
                        .anyMatch(cell -> cell.isEmpty()
                                || cell.contains("_")
                                || USUAL_NAME.matcher(cell).matches()
                                || HEADER_WORDING.matcher(cell).find()
                                || otherColumns.stream().anyMatch(name -> sameName(cell, name)));
    }

    /** Says whether a row such as "Anna, Too loud" is like those below it. */
    private static boolean isOneOfMany(int index, List<Cells> sample, int[] used) {
        List<Cells> below =
                sample.stream().skip(index + 1L).filter(row -> !row.isBlank()).toList();
        long alike = below.stream()
                .filter(row -> Arrays.stream(used).mapToObj(row::get).allMatch(Columns::isLabel))
                .count();
        return alike >= Math.max(1, MANY_LOOK_ALIKES * below.size());
    }

    private static boolean hasNumbers(List<Cells> sample, int[] used) {
        return Arrays.stream(used)
                .anyMatch(column -> 2
                                * Columns.filled(sample, column)
                                        .filter(Columns::isNumber)
                                        .count()
                        > Columns.filled(sample, column).count());
    }

    /** In a table of one column nothing else tells a header from a short review. */
    private static boolean isLoneLabel(String cell) {
        return Columns.isLabel(cell)
                && (cell.strip().split("\\s+", 3).length < 3 || cell.strip().endsWith("?"));
    }

    private static boolean isData(Cells row, int[] used) {
        return !row.isBlank()
                && Arrays.stream(used).noneMatch(column -> row.get(column).isEmpty());
    }

    /** Says whether rows that end in a gap are a title or notes, rather than a header with its first rows. */
    private static boolean isPreamble(List<Cells> rows, int[] used) {
        return used.length == 1 && rows.size() == 2 && Columns.words(rows.get(0).get(used[0])) > 1;
    }

    private static boolean isFollowedByGap(List<Cells> sample, int index) {
        return sample.stream().skip(index).limit(5).anyMatch(Cells::isBlank);
    }

    /** Returns the column with a name, or -1. */
    int indexOf(String name) {
        return IntStream.range(0, names.size())
                .filter(column -> sameName(names.get(column), name))
                .findFirst()
                .orElse(-1);
    }

    private static boolean sameName(String written, String wanted) {
        return fold(written).equals(fold(wanted));
    }

    private static String fold(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\s_-]", "");
    }
}
