package dev.precis.algorithm.bihan;

import dev.precis.api.text.Sentence;
import dev.precis.api.text.Text;

/** What a text's terms do not show of each word: its capital, its digit, and the punctuation around it. */
final class Marks {
    static final int CAPITAL = 1;
    static final int DIGIT = 2;
    static final int QUOTED = 4;
    static final int AFTER_PAUSE = 8;

    private final byte[] marks;
    private boolean quoted;
    private int word;
    private int scanned;

    Marks(Text text, int words) {
        marks = new byte[words];
        int paragraph = -1;
        for (Sentence sentence : text.sentences()) {
            quoted &= sentence.position() > 0 && sentence.paragraph() == paragraph;
            paragraph = sentence.paragraph();
            String written = sentence.text();
            scanned = 0;
            text.pack().tokenize(written, (start, end, term, stopWord) -> mark(written, start, end));
            scan(written, written.length());
        }
    }

    boolean has(int index, int mark) {
        return (marks[index] & mark) != 0;
    }

    private void mark(String sentence, int start, int end) {
        boolean paused = scan(sentence, start);
        char first = sentence.charAt(start);
        marks[word++] = (byte) ((Character.isUpperCase(first) && scanned > 0 ? CAPITAL : 0)
                | (Character.isDigit(first) ? DIGIT : 0)
                | (quoted ? QUOTED : 0)
                | (paused ? AFTER_PAUSE : 0));
        scanned = end;
    }

    /** Follows the quotation marks up to an index, and says whether it passed a comma or the like. */
    private boolean scan(String sentence, int end) {
        boolean paused = false;
        for (int index = scanned; index < end; index++) {
            switch (sentence.charAt(index)) {
                case '"' -> quoted = !quoted;
                case '“', '„', '«', '「', '`' -> quoted = true;
                case '”', '»', '」' -> quoted = false;
                case '\'' -> quoted &= !sentence.startsWith("''", index);
                case ',', ';', ':', '(', ')', '—', '–', '、' -> paused = true;
                case '-' -> paused |= sentence.startsWith("--", index);
                default -> {}
            }
        }
        return paused;
    }
}
