package dev.precis.algorithm.seq2seq;

import dev.precis.api.algorithm.Budget;
import dev.precis.api.algorithm.ModelContents;
import dev.precis.networks.Weights;

/**
 * How long a model's passages and lines are.
 *
 * @param passageWords a passage takes further sentences until it has so many words
 * @param words the mean length of a reference's line, in the network's words
 * @param characters the same in characters
 */
record Style(int passageWords, float words, float characters) {
    static Style of(ModelContents contents) {
        float[] figures = Weights.read(contents, "style", 3);
        return new Style((int) figures[0], Math.min(Passage.MOST_WORDS, figures[1]), figures[2]);
    }

    ModelContents addTo(ModelContents contents) {
        return contents.with("style", passageWords, words, characters);
    }

    /** Returns about how many lines fill a budget. */
    int linesFor(Budget budget) {
        float line = switch (budget.unit()) {
            case SENTENCES -> 1;
            case WORDS -> words;
            case CHARACTERS -> characters + 1;
        };
        return Math.max(1, (int) (budget.amount() / line));
    }
}
