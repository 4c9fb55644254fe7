package dev.precis.algorithm.bihan;

import dev.precis.algorithm.bihan.network.Window;
import dev.precis.api.text.Text;
import dev.precis.mallet.Best;
import dev.precis.mallet.TopicWords;
import dev.precis.mallet.Topics;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Finds the words that a text is about, by fitting LDA to its sentences. So it needs no model of the subject. */
final class Aspects {
    private static final int TOPICS = 6;

    private Aspects() {}

    /** Returns up to 30 term ids: the first word of each topic, from the largest topic down, then the second, and so on. */
    static int[] of(Text text) {
        Topics topics = new Topics(text.matrix(), TopicWords.fit(text.matrix(), TOPICS));
        int[][] byTopic = IntStream.of(Best.of(TOPICS, TOPICS, topics::share))
                .mapToObj(topic -> topics.topTerms(topic, Window.MOST_ASPECTS))
                .toArray(int[][]::new);
        int[] aspects = new int[Window.MOST_ASPECTS];
        boolean[] taken = new boolean[text.termCount()];
        int count = 0;
        for (int rank = 0; rank < Window.MOST_ASPECTS; rank++) {
            for (int[] terms : byTopic) {
                if (rank < terms.length && count < aspects.length && !taken[terms[rank]]) {
                    taken[terms[rank]] = true;
                    aspects[count++] = terms[rank];
                }
            }
        }
        return Arrays.copyOf(aspects, count);
    }

    /** Puts the terms that the reader named first. */
    static int[] of(Text text, int[] named) {
        return IntStream.concat(IntStream.of(named), IntStream.of(of(text)))
                .distinct()
                .limit(Window.MOST_ASPECTS)
                .toArray();
    }
}
