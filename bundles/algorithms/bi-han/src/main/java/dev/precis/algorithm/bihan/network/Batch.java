package dev.precis.algorithm.bihan.network;

import dev.precis.networks.Ops;
import dev.precis.networks.Setup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.dataset.MultiDataSet;

/** Some windows as the graph's inputs, with words packed by sentence and sentences by window. */
final class Batch {
    static final List<String> INPUTS = List.of(
            "wordIds",
            "wordAspects",
            "wordTraits",
            "wordShares",
            "wordSteps",
            "sentenceOrder",
            "sentenceAspects",
            "sentenceTraits",
            "sentenceShares",
            "sentenceSteps");

    /** What a word's loss counts for, against a sentence's. */
    private static final float WORD_WEIGHT = 0.03f;

    private final Setup setup;
    private final Design design;
    private final List<Window> windows;
    private final Level words;
    private final Level sentences;

    Batch(Setup setup, Design design, List<Window> windows) {
        this.setup = setup;
        this.design = design;
        this.windows = windows;
        words = new Level(
                new Packing(windows.stream()
                        .flatMapToInt(window -> IntStream.of(window.lengths()))
                        .toArray()),
                windows.stream().mapToInt(window -> window.words().length).toArray());
        int[] sizes =
                windows.stream().mapToInt(window -> window.lengths().length).toArray();
        sentences = new Level(new Packing(sizes), sizes);
    }

    /** Returns the {@link #INPUTS}, given the embedding of each word. */
    INDArray[] inputs(INDArray embeddings) {
        INDArray aspects = aspectVectors(embeddings);
        return new INDArray[] {
            wordIds(),
            Ops.pick(aspects, words.owners()),
            matrix(words.table(windows.stream().map(Window::wordTraits).toList(), design.wordTraits()), words),
            matrix(words.packing.evenShares(), words),
            words.packing.steps().toInput(setup),
            sentenceOrder(),
            Ops.pick(aspects, sentences.owners()),
            matrix(
                    sentences.table(windows.stream().map(Window::sentenceTraits).toList(), design.sentenceTraits()),
                    sentences),
            matrix(sentences.packing.evenShares(), sentences),
            sentences.packing.steps().toInput(setup)
        };
    }

    /** Takes the lessons of its windows. The loss is the mean cross-entropy of the sentences, and some of the words'. */
    MultiDataSet toLearn(List<Lesson> lessons, INDArray embeddings) {
        float[] ofWords = words.table(lessons.stream().map(Lesson::words).toList(), 2);
        int cut = sentences.height;
        float[] labels = new float[cut + ofWords.length];
        System.arraycopy(ofWords, 0, labels, cut, ofWords.length);
        // DL4J divides by the number of labels, padding included.
        float weight = (float) labels.length / sentences.rows.length;
        float[] weights = new float[labels.length];
        int sentence = 0;
        for (Lesson lesson : lessons) {
            for (float label : lesson.sentences()) {
                labels[sentences.rows[sentence]] = label;
                weights[sentences.rows[sentence++]] = weight;
            }
        }
        for (int row : words.rows) {
            Arrays.fill(weights, cut + 2 * row, cut + 2 * row + 2, WORD_WEIGHT * weight);
        }
        return new MultiDataSet(
                inputs(embeddings), new INDArray[] {setup.array(labels, labels.length, 1)}, null, new INDArray[] {
                    setup.array(weights, weights.length, 1)
                });
    }

    /** Unpacks the graph's three columns of output. */
    List<Verdict> verdicts(float[] chances, float[] sentenceAttention, float[] wordAttention) {
        List<Verdict> verdicts = new ArrayList<>();
        for (int window = 0; window < windows.size(); window++) {
            verdicts.add(new Verdict(
                    sentences.unpack(chances, window),
                    sentences.unpack(sentenceAttention, window),
                    words.unpack(wordAttention, window)));
        }
        return verdicts;
    }

    /** The mean embedding of each window's aspect words. */
    private INDArray aspectVectors(INDArray embeddings) {
        int[] ids = new int[Window.MOST_ASPECTS * windows.size()];
        float[] shares = new float[ids.length];
        for (int window = 0; window < windows.size(); window++) {
            int[] aspects = windows.get(window).aspects();
            for (int rank = 0; rank < aspects.length; rank++) {
                ids[rank * windows.size() + window] = aspects[rank];
                shares[rank * windows.size() + window] = 1f / aspects.length;
            }
        }
        return Ops.fold(
                Ops.pick(embeddings, ids).muliColumnVector(setup.array(shares, shares.length, 1)), windows.size());
    }

    private INDArray wordIds() {
        float[] ids = new float[words.height];
        int word = 0;
        for (Window window : windows) {
            for (int id : window.words()) {
                ids[words.rows[word++]] = id;
            }
        }
        return matrix(ids, words);
    }

    /** The word level ranks sentences by length, and the sentence level wants them in reading order. */
    private INDArray sentenceOrder() {
        float[] sources = new float[sentences.height];
        for (int sentence = 0; sentence < sources.length; sentence++) {
            if (sentence < sentences.rows.length) {
                sources[sentences.rows[sentence]] = words.packing.rank(sentence);
            } else {
                sources[sentence] = sentence;
            }
        }
        return matrix(sources, sentences);
    }

    private INDArray matrix(float[] cells, Level level) {
        return setup.array(cells, level.height, cells.length / level.height);
    }

    /** The words or the sentences of all the windows. */
    private static final class Level {
        private final Packing packing;
        private final int height;
        private final int[] rows;
        private final int[] starts;

        /** Takes how many items each window has. */
        Level(Packing packing, int[] counts) {
            this.packing = packing;
            height = packing.steps().itemRows();
            rows = packing.rows();
            starts = new int[counts.length + 1];
            for (int window = 0; window < counts.length; window++) {
                starts[window + 1] = starts[window] + counts[window];
            }
        }

        /** Returns the window of each row. */
        int[] owners() {
            int[] owners = new int[height];
            for (int window = 0; window + 1 < starts.length; window++) {
                for (int item = starts[window]; item < starts[window + 1]; item++) {
                    owners[rows[item]] = window;
                }
            }
            return owners;
        }

        /** Packs each window's traits into one matrix. */
        float[] table(List<byte[]> byWindow, int width) {
            float[] cells = new float[height * width];
            int item = 0;
            for (byte[] traits : byWindow) {
                for (int from = 0; from < traits.length; from += width) {
                    int to = rows[item++] * width;
                    for (int column = 0; column < width; column++) {
                        cells[to + column] = traits[from + column] * (1 / Window.ONE);
                    }
                }
            }
            return cells;
        }

        float[] unpack(float[] column, int window) {
            float[] values = new float[starts[window + 1] - starts[window]];
            for (int item = 0; item < values.length; item++) {
                values[item] = column[rows[starts[window] + item]];
            }
            return values;
        }
    }
}
