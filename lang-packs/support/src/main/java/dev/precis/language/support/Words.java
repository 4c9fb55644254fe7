package dev.precis.language.support;

import java.text.Normalizer;
import java.util.Locale;

/** Finds words in text that puts spaces between them, and evens out how they are spelled. */
public final class Words {
    private static final int MARKS =
            1 << Character.NON_SPACING_MARK | 1 << Character.COMBINING_SPACING_MARK | 1 << Character.ENCLOSING_MARK;

    /** Spacing marks are here because a PDF may put a vowel sign before its consonant. */
    private static final int STARTERS = 1 << Character.UPPERCASE_LETTER
            | 1 << Character.LOWERCASE_LETTER
            | 1 << Character.TITLECASE_LETTER
            | 1 << Character.MODIFIER_LETTER
            | 1 << Character.OTHER_LETTER
            | 1 << Character.DECIMAL_DIGIT_NUMBER
            | 1 << Character.LETTER_NUMBER
            | 1 << Character.COMBINING_SPACING_MARK;

    private static final int PARTS = STARTERS | MARKS | 1 << Character.FORMAT;

    /** The answers for the alphabets up to those of India, for the innermost loops of the tokenizer. */
    private static final boolean[] TABLED_PARTS = new boolean[0xE00];

    private static final boolean[] TABLED_STARTERS = new boolean[TABLED_PARTS.length];

    static {
        for (int c = 0; c < TABLED_PARTS.length; c++) {
            TABLED_PARTS[c] = hasType(c, PARTS);
            TABLED_STARTERS[c] = hasType(c, STARTERS);
        }
    }

    private Words() {}

    /** Whether a code point belongs to the one before it, as an accent, a vowel sign or a variation selector does. */
    public static boolean isMark(int codePoint) {
        return hasType(codePoint, MARKS);
    }

    /** Whether a code point has no shape, as a soft hyphen, a joiner or a variation selector has none. */
    public static boolean isInvisible(int codePoint) {
        return Character.getType(codePoint) == Character.FORMAT
                || (codePoint >= 0xFE00 && codePoint <= 0xFE0F)
                || (codePoint >= 0xE0100 && codePoint <= 0xE01EF);
    }

    /** Whether a code point is an emoji, leaving out the stars and ticks that serve as bullets. */
    public static boolean isEmoji(int codePoint) {
        return (codePoint >= 0x1F000 && codePoint <= 0x1FAFF)
                || codePoint == '❤'
                || codePoint == '☺'
                || codePoint == '✨';
    }

    /**
     * Returns a word in NFKC and lower case, with ASCII digits and apostrophes, and without invisible characters or the
     * commas that group digits.
     */
    public static String fold(String word) {
        if (isPlainAscii(word)) {
            return word.toLowerCase(Locale.ROOT);
        }
        StringBuilder plain = new StringBuilder(word.length());
        for (int i = 0; i < word.length(); ) {
            int codePoint = word.codePointAt(i);
            i += Character.charCount(codePoint);
            if (Character.isDigit(codePoint)) {
                plain.append(Character.digit(codePoint, 10));
            } else if (isApostrophe(codePoint)) {
                plain.append('\'');
            } else if (codePoint != ',' && !isInvisible(codePoint)) {
                plain.appendCodePoint(codePoint);
            }
        }
        return Normalizer.normalize(plain, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }

    /** Returns where the next word starts, or the text's length. */
    static int start(char[] text, int from) {
        int i = from;
        while (i < text.length) {
            int codePoint = Character.codePointAt(text, i);
            if (codePoint < TABLED_STARTERS.length ? TABLED_STARTERS[codePoint] : hasType(codePoint, STARTERS)) {
                break;
            }
            i += Character.charCount(codePoint);
        }
        return i;
    }

    /** Returns the index after the word that starts at an index. */
    static int end(char[] text, int start) {
        int i = start;
        while (true) {
            while (i < text.length && text[i] < TABLED_PARTS.length && TABLED_PARTS[text[i]]) {
                i++;
            }
            if (i == text.length || text[i] == ' ') {
                return i;
            }
            int codePoint = Character.codePointAt(text, i);
            if (!isPart(codePoint) && !joins(text, start, i)) {
                return i;
            }
            i += Character.charCount(codePoint);
        }
    }

    static boolean isPart(int codePoint) {
        return codePoint < TABLED_PARTS.length ? TABLED_PARTS[codePoint] : hasType(codePoint, PARTS);
    }

    /** Whether punctuation lies within a word, as in {@code don't}, {@code 3.75}, {@code U.S} and {@code R&D}. */
    private static boolean joins(char[] text, int start, int index) {
        if (index + 1 == text.length || text[index + 1] == ' ') {
            return false;
        }
        char before = text[index - 1];
        char after = text[index + 1];
        boolean inNumber = Character.isDigit(before) && Character.isDigit(after);
        return switch (text[index]) {
            case ',' -> inNumber;
            case '.' -> inNumber || ((index - 1 == start || text[index - 2] == '.') && partsInitials(text, index));
            case '&' -> Character.isUpperCase(before) && Character.isUpperCase(after);
            default -> isApostrophe(text[index]) && hasCase(before) && hasCase(after);
        };
    }

    private static boolean partsInitials(char[] text, int dot) {
        return hasCase(text[dot - 1]) && hasCase(text[dot + 1]) && (dot + 2 == text.length || !isPart(text[dot + 2]));
    }

    /** Matches {@code Ferry} and {@code D'Arcy}, but neither {@code PDF} nor {@code WriteLine}. */
    static boolean isCapitalized(String word) {
        return word.length() > 1
                && Character.isUpperCase(word.charAt(0))
                && word.chars().skip(word.charAt(1) == '\'' ? 3 : 1).noneMatch(Character::isUpperCase);
    }

    static boolean hasCase(char c) {
        return Character.isLowerCase(c) || Character.isUpperCase(c);
    }

    private static boolean isApostrophe(int c) {
        return c == '\'' || c == '’' || c == '‘' || c == 'ʼ' || c == '´' || c == '`' || c == '＇';
    }

    private static boolean isPlainAscii(String word) {
        for (int i = 0; i < word.length(); i++) {
            if (word.charAt(i) >= 0x80 || !TABLED_PARTS[word.charAt(i)]) {
                return false;
            }
        }
        return true;
    }

    private static boolean hasType(int codePoint, int types) {
        return (types >> Character.getType(codePoint) & 1) != 0;
    }
}
