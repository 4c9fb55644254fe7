package dev.precis.algorithm.bihan.network;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.api.algorithm.ModelContents;

/**
 * The sizes and parts of a network, which its model records.
 *
 * @param wordTraits how many numbers describe a word
 * @param width the length of a word's embedding
 * @param wordUnits the units of the word-level GRU in each direction
 * @param sentenceUnits the same for the sentence level and the selector
 * @param wordAttention false where a sentence is the plain mean of its words
 * @param sentenceAttention false where a window is the plain mean of its sentences
 * @param mostWords a longer sentence is read in pieces
 * @param mostSentences a longer text is read in windows
 */
public record Design(
        int wordTraits,
        int sentenceTraits,
        int width,
        int wordUnits,
        int sentenceUnits,
        boolean wordAttention,
        boolean sentenceAttention,
        int mostWords,
        int mostSentences) {
    /** It rises whenever the traits or the graph change. */
    private static final int FORMAT = 1;

    public static Design of(ModelContents contents) {
        float[] design = contents.array("design");
        if (design.length != 10 || design[0] != FORMAT) {
            throw new PrecisException(
                    ErrorCode.MODEL_UNAVAILABLE, "The model is for another version of bi-han. Train it again.");
        }
        return new Design(
                (int) design[1],
                (int) design[2],
                (int) design[3],
                (int) design[4],
                (int) design[5],
                design[6] > 0,
                design[7] > 0,
                (int) design[8],
                (int) design[9]);
    }

    public ModelContents addTo(ModelContents contents) {
        return contents.with(
                "design",
                FORMAT,
                wordTraits,
                sentenceTraits,
                width,
                wordUnits,
                sentenceUnits,
                wordAttention ? 1 : 0,
                sentenceAttention ? 1 : 0,
                mostWords,
                mostSentences);
    }
}
