package dev.precis.networks;

import dev.precis.dl4j.Dl4j;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.deeplearning4j.models.sequencevectors.interfaces.SequenceIterator;
import org.deeplearning4j.models.sequencevectors.sequence.Sequence;
import org.deeplearning4j.models.word2vec.VocabWord;
import org.deeplearning4j.models.word2vec.Word2Vec;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.api.ndarray.INDArray;

/** Word embeddings from DL4J's Word2Vec. */
public final class SkipGram {
    private static final int WINDOW = 3;

    /** Words commoner than this are skipped in part, which saves time and sharpens the rest. */
    private static final double SAMPLING = 1e-3;

    private SkipGram() {}

    /**
     * Learns from sentences of word ids below {@code words}, and returns {@code width} numbers for each id in turn. The
     * vectors are centred and of length 1; an id that never occurs gets zeros. The same arguments give the same result.
     *
     * @param progress hears the share that is done, and may throw to cancel
     */
    public static float[] learn(List<int[]> sentences, int words, int width, long seed, DoubleConsumer progress) {
        Dl4j.start();
        float[] vectors = new float[words * width];
        if (sentences.stream().flatMapToInt(IntStream::of).distinct().limit(2).count() < 2) {
            return vectors;
        }
        Feed feed = new Feed(sentences, progress);
        // Only one worker with hierarchical softmax repeats exactly.
        Word2Vec model = new Word2Vec.Builder()
                .iterate(feed)
                .layerSize(width)
                .windowSize(WINDOW)
                .sampling(SAMPLING)
                .learningRate(0.05)
                .minWordFrequency(1)
                .useHierarchicSoftmax(true)
                .workers(1)
                .allowParallelTokenization(false)
                .seed(seed)
                .build();
        Dl4j.inOwnContext(model::fit);
        if (feed.stopped != null) {
            throw feed.stopped;
        }

        INDArray learned = model.lookupTable().getWeights();
        learned = learned.subRowVector(learned.mean(0));
        float[] flat = learned.diviColumnVector(learned.norm2(1).addi(1e-9))
                .dup('c')
                .data()
                .asFloat();
        for (VocabWord word : model.vocab().vocabWords()) {
            System.arraycopy(flat, word.getIndex() * width, vectors, Integer.parseInt(word.getLabel()) * width, width);
        }
        return vectors;
    }

    /** Word2Vec reads it twice, to count and to learn, and on threads that would swallow an exception. */
    private static final class Feed implements SequenceIterator<VocabWord> {
        private final List<int[]> sentences;
        private final DoubleConsumer progress;
        private int next;
        private long served;
        private volatile @Nullable RuntimeException stopped;

        Feed(List<int[]> sentences, DoubleConsumer progress) {
            this.sentences = sentences;
            this.progress = progress;
        }

        @Override
        public boolean hasMoreSequences() {
            return stopped == null && next < sentences.size();
        }

        @Override
        public Sequence<VocabWord> nextSequence() {
            try {
                progress.accept(Math.max(0, Math.min(1, (double) served++ / sentences.size() - 1)));
            } catch (RuntimeException cancelled) {
                stopped = cancelled;
            }
            Sequence<VocabWord> sequence = new Sequence<>();
            for (int id : sentences.get(next++)) {
                sequence.addElement(new VocabWord(1, Integer.toString(id)));
            }
            return sequence;
        }

        @Override
        public void reset() {
            next = 0;
        }
    }
}
