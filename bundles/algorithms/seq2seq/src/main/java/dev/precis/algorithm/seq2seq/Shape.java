package dev.precis.algorithm.seq2seq;

/** How a word is written. */
enum Shape {
    PUNCTUATION,
    NUMBER,
    LOWER_CASE,
    CAPITALIZED,
    CAPITALS,
    KANJI,
    HIRAGANA,
    KATAKANA,
    CASELESS;

    static Shape of(String text, String key) {
        int first =
                text.codePoints().filter(Character::isLetterOrDigit).findFirst().orElse(-1);
        if (first < 0) {
            return PUNCTUATION;
        }
        if (Numerals.isNumber(key)) {
            return NUMBER;
        }
        if (text.codePoints().anyMatch(Character::isUpperCase)) {
            return text.codePoints().anyMatch(Character::isLowerCase) ? CAPITALIZED : CAPITALS;
        }
        return switch (Character.UnicodeScript.of(first)) {
            case HAN -> KANJI;
            case HIRAGANA -> HIRAGANA;
            case KATAKANA -> KATAKANA;
            default -> Character.isLowerCase(first) ? LOWER_CASE : CASELESS;
        };
    }

    boolean hasCapital() {
        return this == CAPITALIZED || this == CAPITALS;
    }

    boolean looksLikeName() {
        return hasCapital() || this == KATAKANA;
    }
}
