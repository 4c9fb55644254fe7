package dev.precis.algorithm.bihan.network;

/**
 * A window with what the network should say of it.
 *
 * @param sentences how far each sentence belongs in the summary, from 0 to 1
 * @param words two for each word, as {@link Window#trait}s: the share of the references that have it, and that have it
 *     after the same word
 */
@SuppressWarnings("ArrayRecordComponent")
public record Lesson(Window window, float[] sentences, byte[] words) {
    /** Counts its sentences. */
    public int length() {
        return sentences.length;
    }
}
