package dev.precis.mallet;

import dev.precis.api.text.TermMatrix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How likely each term of one text is in each topic. */
public final class TopicWords {
    /** LDA's priors for a sentence's topics and a topic's words, when they are fitted to one input. */
    private static final double ALPHA = 0.05;

    private static final double BETA = 0.05;

    /** Sampling starts from topics drawn word by word, not at random, and so settles within a few sweeps. */
    private static final int SWEEPS = 20;

    private static final long SEED = 1;

    private final int topicCount;
    private final float[] @Nullable [] byTerm;

    /** Takes, for each term, its probability in each topic, or null where the topics do not know it. */
    public TopicWords(int topicCount, float[] @Nullable [] byTerm) {
        this.topicCount = topicCount;
        this.byTerm = byTerm;
    }

    /** Fits topics to a text, with its sentences as LDA's documents. A term of one sentence alone says nothing. */
    public static TopicWords fit(TermMatrix matrix, int topicCount) {
        int[] words = new int[matrix.termCount()];
        int wordCount = 0;
        for (int term = 0; term < words.length; term++) {
            words[term] = matrix.sentenceFrequency(term) > 1 ? wordCount++ : -1;
        }
        Sampler sampler = new Sampler(sentences(matrix, words), wordCount, topicCount, ALPHA, BETA, SEED);
        float[][] counts = new float[wordCount][topicCount];
        int samples = SWEEPS / 2;
        for (int left = SWEEPS; left > 0; left--) {
            Cancellation.check();
            sampler.sweep();
            if (left <= samples) {
                sampler.forEachCount((word, topic, count) -> counts[word][topic] += (float) count / samples);
            }
        }

        double[] sizes = new double[topicCount];
        for (float[] row : counts) {
            for (int topic = 0; topic < topicCount; topic++) {
                sizes[topic] += row[topic] + BETA;
            }
        }
        float[] @Nullable [] byTerm = new float[words.length][];
        for (int term = 0; term < words.length; term++) {
            if (words[term] >= 0) {
                byTerm[term] = probabilities(counts[words[term]], BETA, sizes);
            }
        }
        return new TopicWords(topicCount, byTerm);
    }

    /** Turns a word's counts into its probabilities in place, given each topic's size with all its priors. */
    public static float[] probabilities(float[] counts, double beta, double[] sizes) {
        for (int topic = 0; topic < counts.length; topic++) {
            counts[topic] = (float) ((counts[topic] + beta) / sizes[topic]);
        }
        return counts;
    }

    public int topicCount() {
        return topicCount;
    }

    public float @Nullable [] of(int term) {
        return byTerm[term];
    }

    private static List<int[]> sentences(TermMatrix matrix, int[] words) {
        List<int[]> sentences = new ArrayList<>();
        for (int sentence = 0; sentence < matrix.sentenceCount(); sentence++) {
            int[] known = new int[matrix.distinctTerms(sentence)];
            int size = 0;
            for (int entry = matrix.start(sentence); entry < matrix.end(sentence); entry++) {
                if (words[matrix.term(entry)] >= 0) {
                    known[size++] = words[matrix.term(entry)];
                }
            }
            if (size > 0) {
                sentences.add(Arrays.copyOf(known, size));
            }
        }
        return sentences;
    }
}
