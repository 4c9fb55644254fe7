package dev.precis.api.text;

import java.util.Arrays;
import java.util.List;

/**
 * The sparse sentence-by-term counts of a text, without stop words. Each distinct term of a sentence is one entry:
 *
 * <pre>{@code
 * for (int entry = matrix.start(sentence); entry < matrix.end(sentence); entry++) {
 *     use(matrix.term(entry), matrix.count(entry));
 * }
 * }</pre>
 */
public final class TermMatrix {
    private final int[] starts;
    private final int[] terms;
    private final int[] counts;
    private final int[] sentenceFrequencies;

    TermMatrix(List<Sentence> sentences, int words, int termCount) {
        starts = new int[sentences.size() + 1];
        terms = new int[words];
        counts = new int[words];
        sentenceFrequencies = new int[termCount];

        int[] latestEntry = new int[termCount];
        Arrays.fill(latestEntry, -1);
        int size = 0;
        for (int row = 0; row < sentences.size(); row++) {
            Sentence sentence = sentences.get(row);
            for (int word = 0; word < sentence.length(); word++) {
                if (sentence.isStopWord(word)) {
                    continue;
                }
                int term = sentence.term(word);
                if (latestEntry[term] < starts[row]) {
                    latestEntry[term] = size;
                    terms[size++] = term;
                    sentenceFrequencies[term]++;
                }
                counts[latestEntry[term]]++;
            }
            starts[row + 1] = size;
        }
    }

    public int sentenceCount() {
        return starts.length - 1;
    }

    public int termCount() {
        return sentenceFrequencies.length;
    }

    public int entryCount() {
        return starts[starts.length - 1];
    }

    /** Returns a sentence's first entry. */
    public int start(int sentence) {
        return starts[sentence];
    }

    /** Returns the entry after a sentence's last. */
    public int end(int sentence) {
        return starts[sentence + 1];
    }

    /** Returns the number of distinct content terms in a sentence. */
    public int distinctTerms(int sentence) {
        return end(sentence) - start(sentence);
    }

    public int term(int entry) {
        return terms[entry];
    }

    public int count(int entry) {
        return counts[entry];
    }

    /** Says whether a sentence has a content term, in time that grows with the sentence's length. */
    public boolean holds(int sentence, int term) {
        for (int entry = start(sentence); entry < end(sentence); entry++) {
            if (terms[entry] == term) {
                return true;
            }
        }
        return false;
    }

    /** Returns the number of sentences that hold a term. */
    public int sentenceFrequency(int term) {
        return sentenceFrequencies[term];
    }

    /**
     * Returns each term's inverse sentence frequency, ln(1 + (N - n + 0.5) / (n + 0.5)) for a term in n of N sentences.
     * This form of BM25's weight stays above 0 even for a term that every sentence has.
     */
    public double[] inverseFrequencies() {
        // Most terms share a few small frequencies, so each logarithm is taken once.
        double[] byFrequency = new double[sentenceCount() + 1];
        double[] weights = new double[termCount()];
        for (int term = 0; term < weights.length; term++) {
            int frequency = sentenceFrequencies[term];
            if (byFrequency[frequency] == 0) {
                byFrequency[frequency] = StrictMath.log((sentenceCount() + 1) / (frequency + 0.5));
            }
            weights[term] = byFrequency[frequency];
        }
        return weights;
    }

    /** Returns, for each sentence, the sum of the {@link #inverseFrequencies} of those given terms that it holds. */
    public double[] matches(int[] wanted) {
        double[] rarity = inverseFrequencies();
        double[] weights = new double[termCount()];
        for (int term : wanted) {
            weights[term] = rarity[term];
        }
        return sums(weights);
    }

    /** Returns, for each sentence, the sum of the weights of its distinct terms. */
    public double[] sums(double[] byTerm) {
        double[] sums = new double[sentenceCount()];
        for (int sentence = 0; sentence < sums.length; sentence++) {
            for (int entry = start(sentence); entry < end(sentence); entry++) {
                sums[sentence] += byTerm[term(entry)];
            }
        }
        return sums;
    }
}
