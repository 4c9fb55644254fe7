package dev.precis.language.japanese;

import dev.precis.language.support.Words;
import java.text.Normalizer;
import java.util.Arrays;

/**
 * A sentence in the forms that Kuromoji's dictionary knows, with the way back to the original's offsets. It is in NFKC,
 * with kanji for radicals, without invisible characters, and with spaces for emoji.
 */
final class NormalizedText {
    /** Radicals that PDFs put in place of kanji, and that NFKC leaves alone or turns into forms unused in Japan. */
    private static final String RADICALS = "⺌⺜⺝⺠⺩⺫⺮⻁⻄⻆⻊⻑⻗⻘⻝⻣⻤⻨⻩⻫⻭⻯⻲⼾⾭⿈⿊";

    private static final String KANJI = "小日月民王目竹虎西角足長雨青食骨鬼麦黄斉歯竜亀戸青黄黒";

    /** The normalizer takes quadratic time over a run of marks, so the rest of a longer run is dropped. */
    private static final int LONGEST_CLUSTER = 8;

    private final StringBuilder text;
    private int[] starts;
    private int[] ends;

    NormalizedText(String original) {
        text = new StringBuilder(original.length());
        starts = new int[original.length()];
        ends = new int[original.length()];
        int start = 0;
        while (start < original.length()) {
            int end = clusterEnd(original, start);
            char first = original.charAt(start);
            if (end == start + 1 && isPlain(first)) {
                append(first, start, end);
            } else {
                String normal = normalize(original.substring(start, Math.min(end, start + LONGEST_CLUSTER)));
                for (int i = 0; i < normal.length(); i++) {
                    append(normal.charAt(i), start, end);
                }
            }
            start = end;
        }
    }

    String text() {
        return text.toString();
    }

    /** Returns where the original of the char at an index starts. */
    int originalStart(int index) {
        return starts[index];
    }

    /** Returns where the original of the char before an index ends. */
    int originalEnd(int index) {
        return ends[index - 1];
    }

    private void append(char c, int start, int end) {
        int index = text.length();
        if (index == starts.length) {
            starts = Arrays.copyOf(starts, 2 * index);
            ends = Arrays.copyOf(ends, 2 * index);
        }
        text.append(c);
        starts[index] = start;
        ends[index] = end;
    }

    private static boolean isPlain(char c) {
        return c < 0x80 || (c < 'ｦ' && Scripts.isJapanese(c)) || c == '、' || c == '。' || c == '「' || c == '」';
    }

    private static int clusterEnd(String original, int start) {
        int end = start + Character.charCount(original.codePointAt(start));
        while (end < original.length() && !isPlain(original.charAt(end))) {
            int codePoint = original.codePointAt(end);
            if (!Words.isMark(codePoint) && "ﾞﾟ゛゜".indexOf(codePoint) < 0) {
                break;
            }
            end += Character.charCount(codePoint);
        }
        return end;
    }

    private static String normalize(String cluster) {
        StringBuilder visible = new StringBuilder();
        cluster.codePoints()
                .filter(c -> !Words.isInvisible(c))
                .map(NormalizedText::replace)
                .forEach(visible::appendCodePoint);
        return Normalizer.normalize(visible, Normalizer.Form.NFKC);
    }

    private static int replace(int codePoint) {
        if (codePoint == '゛' || codePoint == '゜') {
            return codePoint == '゛' ? '\u3099' : '\u309A';
        }
        if (Character.isSupplementaryCodePoint(codePoint) || Character.isSurrogate((char) codePoint)) {
            return Character.isLetterOrDigit(codePoint) ? codePoint : ' ';
        }
        int radical = RADICALS.indexOf(codePoint);
        return radical < 0 ? codePoint : KANJI.charAt(radical);
    }
}
