package dev.precis.algorithm.auto;

import java.util.List;

/**
 * Sentences that are taken together, and the terms that the summary must have used before them.
 *
 * @param from the first sentence
 * @param to the last sentence
 * @param isFlawed whether they read badly however they are introduced
 * @param surnames those whom they call by a surname only
 * @param recalled the thing that they open with, as in "The company", or {@link #NOTHING}
 */
record Offer(int from, int to, boolean isFlawed, List<Integer> surnames, int recalled) {
    static final int NOTHING = -1;

    /** A flawed offer keeps this share of its worth, and can only lead a plan. */
    private static final double FLAWED = 0.25;

    static Offer flawed(int sentence) {
        return new Offer(sentence, sentence, true, List.of(), NOTHING);
    }

    /** Returns how much of its gain counts. */
    double share() {
        return isFlawed ? FLAWED : 1;
    }
}
