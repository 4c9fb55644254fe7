package dev.precis.mallet;

import dev.precis.api.text.TermMatrix;
import java.util.Arrays;

/**
 * The smoothed topic distribution of each sentence of a text, and of the whole.
 *
 * <p>They are inferred by a few steps of expectation maximisation. Sampling them, as MALLET's inferencer does, is
 * noisy for the dozen words of a sentence.
 */
public final class Topics {
    /** The count that each topic has before a word is seen. It keeps every relative entropy finite. */
    private static final double PRIOR = 0.3;

    private static final int STEPS = 3;
    private static final double FAIR_PART = 0.2;

    private final TermMatrix matrix;
    private final TopicWords words;
    private final float[][] bySentence;
    private final double[] negativeEntropies;
    private final int[] knownTerms;
    private final float[] whole;
    private final double[] wholeLogs;

    public Topics(TermMatrix matrix, TopicWords words) {
        this.matrix = matrix;
        this.words = words;
        bySentence = new float[matrix.sentenceCount()][];
        negativeEntropies = new double[bySentence.length];
        knownTerms = new int[bySentence.length];
        float[] even = smoothed(new double[count()]);
        double[] totals = new double[count()];
        double[] counts = new double[count()];
        for (int sentence = 0; sentence < bySentence.length; sentence++) {
            Cancellation.check();
            bySentence[sentence] = even;
            for (int step = 0; step < STEPS && assign(sentence, counts) > 0; step++) {
                bySentence[sentence] = smoothed(counts);
            }
            for (int topic = 0; topic < totals.length; topic++) {
                totals[topic] += counts[topic];
            }
            negativeEntropies[sentence] = expectation(sentence, logs(sentence));
        }
        whole = smoothed(totals);
        wholeLogs = logs(whole);
    }

    public int count() {
        return words.topicCount();
    }

    /** Returns P(topic | sentence). */
    public double share(int sentence, int topic) {
        return bySentence[sentence][topic];
    }

    /** Returns P(topic | the whole input). */
    public double share(int topic) {
        return whole[topic];
    }

    /** Returns a sentence's likeliest topics, of those that it has more than an even share of. */
    public int[] leading(int sentence, int most) {
        return Best.of(most, count(), topic -> share(sentence, topic) - 1.0001 / count());
    }

    /** Returns the part of a sentence's distribution that rests on its words rather than on the prior. */
    public double evidence(int sentence) {
        return knownTerms[sentence] / (knownTerms[sentence] + PRIOR * count());
    }

    /** Returns exp(-KL(sentence || the whole input)), from Eq. 10. */
    public double closeness(int sentence) {
        return similarity(sentence, wholeLogs);
    }

    /** Returns exp(-KL(sentence || other)), from Eq. 11, given the other's {@link #logs}. */
    public double similarity(int sentence, double[] otherLogs) {
        return StrictMath.exp(expectation(sentence, otherLogs) - negativeEntropies[sentence]);
    }

    /** Returns the logarithms of a sentence's distribution. */
    public double[] logs(int sentence) {
        return logs(bySentence[sentence]);
    }

    /** Returns the terms that a topic accounts for most often in this text, of those that it has a fair part in. */
    public int[] topTerms(int topic, int most) {
        return Best.of(most, matrix.termCount(), term -> {
            float[] likelihoods = words.of(term);
            double part = likelihoods == null ? 0 : whole[topic] * likelihoods[topic] / dot(whole, likelihoods);
            return part < FAIR_PART ? 0 : part * matrix.sentenceFrequency(term);
        });
    }

    /** Shares out each known term of a sentence among the topics, and returns how many there are. */
    private int assign(int sentence, double[] counts) {
        float[] shares = bySentence[sentence];
        Arrays.fill(counts, 0);
        knownTerms[sentence] = 0;
        for (int entry = matrix.start(sentence); entry < matrix.end(sentence); entry++) {
            float[] likelihoods = words.of(matrix.term(entry));
            if (likelihoods != null) {
                double scale = 1 / dot(shares, likelihoods);
                for (int topic = 0; topic < counts.length; topic++) {
                    counts[topic] += shares[topic] * likelihoods[topic] * scale;
                }
                knownTerms[sentence]++;
            }
        }
        return knownTerms[sentence];
    }

    private double expectation(int sentence, double[] values) {
        float[] shares = bySentence[sentence];
        double sum = 0;
        for (int topic = 0; topic < values.length; topic++) {
            sum += shares[topic] * values[topic];
        }
        return sum;
    }

    private static double dot(float[] first, float[] second) {
        double sum = 0;
        for (int topic = 0; topic < first.length; topic++) {
            sum += first[topic] * second[topic];
        }
        return sum;
    }

    private static float[] smoothed(double[] counts) {
        double total = PRIOR * counts.length;
        for (double count : counts) {
            total += count;
        }
        float[] shares = new float[counts.length];
        for (int topic = 0; topic < shares.length; topic++) {
            shares[topic] = (float) ((counts[topic] + PRIOR) / total);
        }
        return shares;
    }

    private static double[] logs(float[] shares) {
        double[] logs = new double[shares.length];
        for (int topic = 0; topic < logs.length; topic++) {
            logs[topic] = StrictMath.log(shares[topic]);
        }
        return logs;
    }
}
