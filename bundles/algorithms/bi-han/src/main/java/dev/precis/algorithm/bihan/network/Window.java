package dev.precis.algorithm.bihan.network;

import java.util.stream.IntStream;

/**
 * A run of sentences as the network reads it. Traits are bytes, since training keeps those of a whole corpus.
 *
 * @param lengths the number of words in each sentence, at least 1
 * @param words their ids, for one sentence after another
 * @param wordTraits those of one word after another
 * @param sentenceTraits those of one sentence after another
 * @param aspects the ids of the aspect words, at least one
 */
@SuppressWarnings("ArrayRecordComponent")
public record Window(int[] lengths, int[] words, byte[] wordTraits, byte[] sentenceTraits, int[] aspects) {
    public static final int MOST_ASPECTS = 30;

    /** The byte that stands for 1. */
    static final float ONE = 40;

    /** Counts its words, and each sentence as the three words' worth of memory that the network needs for it. */
    public int size() {
        return words.length + 3 * lengths.length;
    }

    /** Returns a copy with each id replaced by the entry at that index. */
    public Window renumbered(int[] ids) {
        return new Window(
                lengths,
                IntStream.of(words).map(id -> ids[id]).toArray(),
                wordTraits,
                sentenceTraits,
                IntStream.of(aspects).map(id -> ids[id]).toArray());
    }

    /** Keeps a number from 0 to 3 to within about 0.01. */
    public static byte trait(double value) {
        return (byte) Math.min(Byte.MAX_VALUE, (int) (value * ONE + 0.5));
    }
}
