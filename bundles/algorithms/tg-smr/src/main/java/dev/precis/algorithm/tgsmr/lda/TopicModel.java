package dev.precis.algorithm.tgsmr.lda;

import com.carrotsearch.hppc.FloatArrayList;
import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.api.algorithm.ModelContents;
import dev.precis.api.text.TermMatrix;
import dev.precis.api.text.Text;
import dev.precis.mallet.Best;
import dev.precis.mallet.Sampler;
import dev.precis.mallet.TopicWords;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Topics trained on a corpus: how often each word was drawn from each topic. Nothing in it changes with use. */
public final class TopicModel {
    private static final String WORDS = "words";
    private static final String BETA = "beta";

    /** Triples of a word, a topic and a count above 0, ordered by word. */
    private static final String COUNTS = "counts";

    /** More than any trainer makes. */
    private static final int MOST_TOPICS = 10_000;

    private static final int STEPS = 5;

    private final Map<String, Integer> ids = new HashMap<>();
    private final double beta;
    private final float[] counts;

    /** Where each word's triples begin. */
    private final int[] starts;

    private final double[] sizes;

    /** Throws where the contents are not a topic model's. */
    public TopicModel(ModelContents contents) {
        List<String> words = contents.words(WORDS);
        words.forEach(word -> ids.putIfAbsent(word, ids.size()));
        counts = contents.array(COUNTS);
        float[] priors = contents.array(BETA);
        require(ids.size() == words.size() && counts.length > 0 && counts.length % 3 == 0);
        require(priors.length == 1 && priors[0] >= 1e-6f && priors[0] <= 1e3);
        beta = priors[0];

        starts = new int[words.size() + 1];
        double[] totals = new double[MOST_TOPICS];
        int topicCount = 0;
        for (int at = 0; at < counts.length; at += 3) {
            require(counts[at] >= (at == 0 ? 0 : counts[at - 3]) && counts[at] < words.size());
            require(counts[at + 1] >= 0 && counts[at + 1] < MOST_TOPICS && counts[at + 2] >= 1 && counts[at + 2] < 1e9);
            starts[(int) counts[at] + 1] += 3;
            totals[topic(at)] += counts[at + 2];
            topicCount = Math.max(topicCount, topic(at) + 1);
        }
        for (int word = 0; word < words.size(); word++) {
            starts[word + 1] += starts[word];
        }
        sizes = Arrays.stream(totals, 0, topicCount)
                .map(total -> total + beta * words.size())
                .toArray();
    }

    /** Returns a sampler's present state as a model's contents. */
    static ModelContents contents(List<String> words, Sampler sampler, double beta) {
        FloatArrayList triples = new FloatArrayList();
        sampler.forEachCount((word, topic, count) -> triples.add(new float[] {word, topic, count}));
        return ModelContents.EMPTY.with(WORDS, words).with(BETA, (float) beta).with(COUNTS, triples.toArray());
    }

    /** Returns the share of a text's content words that it knows, counting each once a sentence. */
    public double coverage(Text text) {
        int known = 0;
        for (int term = 0; term < text.termCount(); term++) {
            known += ids.containsKey(text.term(term)) ? text.matrix().sentenceFrequency(term) : 0;
        }
        return (double) known / Math.max(1, text.matrix().entryCount());
    }

    /** Returns those of its topics that a text has most of. The rest would only add noise and work. */
    public TopicWords topicsOf(Text text, int most) {
        int[] words = new int[text.termCount()];
        Arrays.setAll(
                words, term -> text.matrix().sentenceFrequency(term) > 0 ? ids.getOrDefault(text.term(term), -1) : -1);
        double[] weights = weigh(text.matrix(), words);
        int[] kept = Best.of(most, weights.length, topic -> weights[topic]);
        int[] places = new int[sizes.length];
        Arrays.fill(places, -1);
        double[] keptSizes = new double[kept.length];
        for (int place = 0; place < kept.length; place++) {
            places[kept[place]] = place;
            keptSizes[place] = sizes[kept[place]];
        }

        float[] @Nullable [] byTerm = new float[words.length][];
        for (int term = 0; term < words.length; term++) {
            if (words[term] >= 0) {
                float[] row = new float[kept.length];
                for (int at = starts[words[term]]; at < starts[words[term] + 1]; at += 3) {
                    if (places[topic(at)] >= 0) {
                        row[places[topic(at)]] = counts[at + 2];
                    }
                }
                byTerm[term] = TopicWords.probabilities(row, beta, keptSizes);
            }
        }
        return new TopicWords(kept.length, byTerm);
    }

    /** Estimates how many of a text's words each topic accounts for. Every topic gets more than 0. */
    private double[] weigh(TermMatrix matrix, int[] words) {
        double[] weights = new double[sizes.length];
        Arrays.fill(weights, 1);
        double[] perCount = new double[sizes.length];
        for (int step = 0; step < STEPS; step++) {
            Arrays.setAll(perCount, topic -> weights[topic] / sizes[topic]);
            Arrays.fill(weights, beta);
            for (int term = 0; term < words.length; term++) {
                if (words[term] >= 0) {
                    shareOut(words[term], matrix.sentenceFrequency(term), perCount, weights);
                }
            }
        }
        return weights;
    }

    private void shareOut(int word, int times, double[] perCount, double[] weights) {
        double sum = 0;
        for (int at = starts[word]; at < starts[word + 1]; at += 3) {
            sum += perCount[topic(at)] * counts[at + 2];
        }
        for (int at = starts[word]; at < starts[word + 1]; at += 3) {
            weights[topic(at)] += times / sum * perCount[topic(at)] * counts[at + 2];
        }
    }

    private int topic(int at) {
        return (int) counts[at + 1];
    }

    private static void require(boolean condition) {
        if (!condition) {
            throw new PrecisException(
                    ErrorCode.MODEL_UNAVAILABLE,
                    "The model's words and counts are not those of a topic model. Train it again.");
        }
    }
}
