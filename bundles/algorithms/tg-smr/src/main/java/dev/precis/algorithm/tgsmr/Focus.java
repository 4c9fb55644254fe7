package dev.precis.algorithm.tgsmr;

import dev.precis.api.algorithm.Task;
import dev.precis.api.text.Text;
import java.util.Arrays;

/** How much each sentence counts, given the reader's query. */
final class Focus {
    private static final double HIGHEST_FLOOR = 0.3;

    private Focus() {}

    /**
     * Returns a factor up to 1 for each sentence. The fewer sentences have a word of the query, the less is left for
     * the rest: a narrow question gets its answer, while a broad theme only tilts the summary.
     */
    static double[] of(Task task) {
        Text text = task.text();
        int[] terms = task.queryTerms();
        double[] matches = terms.length == 0 ? new double[0] : text.matrix().matches(terms);
        long matching = Arrays.stream(matches).filter(match -> match > 0).count();
        if (matching == 0) {
            return Scores.ones(text.sentences().size());
        }
        double floor = HIGHEST_FLOOR * matching / matches.length;
        return Arrays.stream(Scores.overHighest(matches))
                .map(match -> floor + (1 - floor) * match)
                .toArray();
    }
}
