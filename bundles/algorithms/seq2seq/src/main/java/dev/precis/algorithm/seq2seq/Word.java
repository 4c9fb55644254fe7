package dev.precis.algorithm.seq2seq;

import java.text.Normalizer;
import java.util.Locale;

/**
 * What the network reads or writes in one step: a word, a number or a punctuation mark.
 *
 * @param key the form that its spellings share
 * @param spaced whether white space comes before it
 * @param term the id of its first content term in its text, or {@link #NO_TERM}
 * @param negation whether it turns a statement into its opposite
 */
record Word(String text, String key, Shape shape, boolean spaced, int term, boolean negation) {
    static final int NO_TERM = -1;

    /** Returns a word that the network writes of its own accord. */
    static Word written(String key) {
        return new Word(key, key, Shape.of(key, key), true, NO_TERM, false);
    }

    static String keyOf(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replace('’', '\'')
                .replace('‘', '\'')
                .replace('“', '"')
                .replace('”', '"');
    }

    boolean isContent() {
        return term != NO_TERM;
    }

    boolean isPunctuation() {
        return shape == Shape.PUNCTUATION;
    }

    boolean isPossessive() {
        return key.equals("'s");
    }
}
