package dev.precis.webapp.internal.reader;

import java.time.Duration;

/** How long a text takes to read: 200 words a minute, and of Japanese 500 characters. */
final class ReadingTime {
    private static final int MILLIS_A_WORD = 300;
    private static final int MILLIS_A_CHARACTER = 120;

    private ReadingTime() {}

    static Duration of(String text) {
        long millis = 0;
        boolean inWord = false;
        for (int index = 0; index < text.length(); index++) {
            char next = text.charAt(index);
            if (isKanaOrKanji(next)) {
                millis += MILLIS_A_CHARACTER;
                inWord = false;
            } else if (Character.isWhitespace(next)) {
                inWord = false;
            } else if (!inWord && Character.isLetterOrDigit(next)) {
                millis += MILLIS_A_WORD;
                inWord = true;
            }
        }
        return Duration.ofMillis(millis);
    }

    private static boolean isKanaOrKanji(char character) {
        return character >= 0x3040 && character <= 0x9FFF;
    }
}
