package dev.precis.mallet;

import cc.mallet.topics.ParallelTopicModel;
import cc.mallet.topics.WorkerCallable;
import cc.mallet.types.Alphabet;
import cc.mallet.types.FeatureSequence;
import cc.mallet.util.Randoms;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;

/**
 * Fits LDA by MALLET's sparse Gibbs sampler, on the calling thread, so that a seed decides the result.
 *
 * <p>It drives the sampler itself because MALLET's own loop does not suit a server: each {@link ParallelTopicModel}
 * leaves two alphabets in a static map for good, resets the process's logging, prints to standard output at every
 * sweep, and cannot be stopped.
 */
public final class Sampler extends WorkerCallable {
    /** MALLET keeps every alphabet for good, so one serves all sequences. */
    private static final Alphabet ONLY_ZERO = new Alphabet(new Object[] {0});

    private final List<FeatureSequence> words = new ArrayList<>();
    private final List<FeatureSequence> topics = new ArrayList<>();

    /** Receives a word's count in a topic. */
    public interface Counts {
        void accept(int word, int topic, int count);
    }

    /**
     * Takes documents of word ids below {@code wordCount}.
     *
     * @param alpha the prior count of each topic in a document
     * @param beta the prior count of each word in a topic
     */
    public Sampler(List<int[]> documents, int wordCount, int topicCount, double alpha, double beta, long seed) {
        super(
                topicCount,
                DoubleStream.generate(() -> alpha).limit(topicCount).toArray(),
                alpha * topicCount,
                beta,
                new Dice(seed),
                new ArrayList<>(),
                emptyCounts(documents, wordCount, topicCount),
                new int[topicCount],
                0,
                0);
        for (int[] document : documents) {
            int[] unassigned = new int[document.length];
            Arrays.fill(unassigned, ParallelTopicModel.UNASSIGNED_TOPIC);
            words.add(sequence(document));
            topics.add(sequence(unassigned));
        }
    }

    /** Draws a new topic for every word. */
    public void sweep() {
        smoothingOnlyMass = 0;
        for (int topic = 0; topic < numTopics; topic++) {
            cachedCoefficients[topic] = alpha[topic] / (tokensPerTopic[topic] + betaSum);
            smoothingOnlyMass += beta * cachedCoefficients[topic];
        }
        for (int document = 0; document < words.size(); document++) {
            sampleTopicsForOneDoc(words.get(document), topics.get(document), true);
        }
    }

    /** Returns the sum of ln P(word | its document) over words that were held out, given for each document. */
    public double logLikelihood(List<int[]> heldOut) {
        double sum = 0;
        double[] perCount = new double[numTopics];
        for (int document = 0; document < heldOut.size(); document++) {
            if (heldOut.get(document).length > 0) {
                double unseen = beta * weighTopics(topics.get(document), perCount);
                for (int word : heldOut.get(document)) {
                    double probability = unseen;
                    for (int packed : typeTopicCounts[word]) {
                        probability += perCount[packed & topicMask] * (packed >> topicBits);
                    }
                    sum += StrictMath.log(probability);
                }
            }
        }
        return sum;
    }

    /** Works out each topic's share of a document over that topic's size, and returns their sum. */
    private double weighTopics(FeatureSequence assigned, double[] perCount) {
        System.arraycopy(alpha, 0, perCount, 0, numTopics);
        for (int position = 0; position < assigned.size(); position++) {
            perCount[assigned.getIndexAtPosition(position)]++;
        }
        double sum = 0;
        for (int topic = 0; topic < numTopics; topic++) {
            perCount[topic] /= (assigned.size() + alpha[topic] * numTopics) * (tokensPerTopic[topic] + betaSum);
            sum += perCount[topic];
        }
        return sum;
    }

    /** Reports how often each word is now in each topic, word by word, leaving out the zeros. */
    public void forEachCount(Counts receiver) {
        for (int word = 0; word < numTypes; word++) {
            int[] packed = typeTopicCounts[word];
            for (int index = 0; index < packed.length && packed[index] > 0; index++) {
                receiver.accept(word, packed[index] & topicMask, packed[index] >> topicBits);
            }
        }
    }

    /** Words and topics are plain numbers here, which no alphabet holds, so they go straight into the sequence's array. */
    private static FeatureSequence sequence(int[] numbers) {
        FeatureSequence sequence = new FeatureSequence(ONLY_ZERO, new int[numbers.length]);
        System.arraycopy(numbers, 0, sequence.getFeatures(), 0, numbers.length);
        return sequence;
    }

    /** MALLET keeps a word's count and topic in one int, for each topic that the word could be in at once. */
    private static int[][] emptyCounts(List<int[]> documents, int wordCount, int topicCount) {
        int[] totals = new int[wordCount];
        for (int[] document : documents) {
            for (int word : document) {
                totals[word]++;
            }
        }
        int[][] counts = new int[wordCount][];
        Arrays.setAll(counts, word -> new int[Math.min(topicCount, totals[word])]);
        return counts;
    }

    /** MALLET's generator takes a lock and two atomic steps for each word. */
    @SuppressWarnings("serial")
    private static final class Dice extends Randoms {
        private final SplittableRandom source;

        Dice(long seed) {
            super(0);
            source = new SplittableRandom(seed);
        }

        @Override
        @SuppressWarnings("UnsynchronizedOverridesSynchronized")
        public double nextUniform() {
            return source.nextDouble();
        }
    }
}
