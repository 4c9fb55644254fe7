package dev.precis.algorithm.seq2seq;

import dev.precis.networks.Lexicon;
import dev.precis.networks.Setup;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.dataset.MultiDataSet;
import org.nd4j.linalg.factory.Nd4j;

/** Lays out a batch of sources, and what was written for them, as the network's arrays. */
final class Inputs {
    /** Besides its description, the decoder is told whether there is no word yet, whether it was copied, and how many came before. */
    static final int WORD_FIGURES = 3;

    /** Besides its description and traits, the encoder is told whether a word is unknown, and its place from each end. */
    static final int SOURCE_FIGURES = Trait.BITS + 3;

    /** ND4J keeps a record of every shape that it has seen, so widths are rounded up to a multiple of this. */
    private static final int WIDTH_STEP = 4;

    private final Setup setup;
    private final Glossary glossary;
    private final List<Source> sources;
    private final int width;

    /** What the decoder is given for some rows. */
    record Steps(INDArray words, INDArray reading, INDArray cues, INDArray mask) {}

    Inputs(Setup setup, Glossary glossary, List<Source> sources) {
        this.setup = setup;
        this.glossary = glossary;
        this.sources = sources;
        width = (sources.stream().mapToInt(Source::length).max().orElseThrow() + WIDTH_STEP - 1)
                / WIDTH_STEP
                * WIDTH_STEP;
    }

    /** Returns a batch in which the decoder is fed the right words. It hides a share of what is known of the source. */
    static MultiDataSet forced(Setup setup, Glossary glossary, List<Pair> pairs, double dropout) {
        Inputs inputs =
                new Inputs(setup, glossary, pairs.stream().map(Pair::source).toList());
        int steps =
                1 + pairs.stream().mapToInt(pair -> pair.target().size()).max().orElseThrow();
        int rows = pairs.size() * steps;
        int words = glossary.written().size();
        Trail[] trails = new Trail[rows];
        float[] real = new float[rows];
        float[] rightWords = new float[rows * words];
        float[] rightPlaces = new float[rows * inputs.width];
        for (int example = 0; example < pairs.size(); example++) {
            Pair pair = pairs.get(example);
            Trail trail = new Trail(pair.source());
            Arrays.fill(trails, example * steps, (example + 1) * steps, trail);
            int row = example * steps;
            for (String key : pair.taught(glossary.written())) {
                for (int at = 0; at < pair.source().length(); at++) {
                    rightPlaces[row * inputs.width + at] =
                            pair.source().keys().get(at).equals(key) ? 1 : 0;
                }
                trail = trail.then(key);
                // A word that can be neither written nor copied is taught as the unknown word, which is never chosen.
                int id = glossary.written().id(key);
                rightWords[row * words + id] = id != Lexicon.UNKNOWN || trail.copiedFrom() == Trail.NOWHERE ? 1 : 0;
                trails[++row] = trail;
            }
            rightWords[row * words + Lexicon.BOUNDARY] = 1;
            Arrays.fill(real, example * steps, row + 1, 1);
        }
        Steps fed = inputs.steps(List.of(trails));
        return new MultiDataSet(
                new INDArray[] {
                    inputs.words(dropout),
                    inputs.mask(1),
                    fed.words(),
                    fed.reading(),
                    setup.array(real, pairs.size(), steps),
                    fed.cues(),
                    fed.mask(),
                    setup.array(rightWords, rows, words),
                    setup.array(rightPlaces, rows, inputs.width)
                },
                new INDArray[] {setup.array(real, rows, 1)});
    }

    /** Counts the words of each source, padding included. */
    int width() {
        return width;
    }

    /** Describes each source word. With dropout, some are read as unknown, and the rest lose some of their numbers. */
    INDArray words(double dropout) {
        int columns = glossary.width() + SOURCE_FIGURES;
        float[] cells = new float[sources.size() * width * columns];
        RandomGenerator random =
                new SplittableRandom(dropout == 0 ? 0 : Nd4j.getRandom().nextLong());
        for (int example = 0; example < sources.size(); example++) {
            Source source = sources.get(example);
            for (int word = 0; word < source.length(); word++) {
                int at = (example * width + word) * columns;
                int id = random.nextDouble() < dropout / 4
                        ? Lexicon.UNKNOWN
                        : glossary.id(source.keys().get(word));
                glossary.describe(id, cells, at);
                for (int cell = at; dropout > 0 && cell < at + glossary.width() - Glossary.FIGURES; cell++) {
                    cells[cell] *= random.nextFloat() < dropout ? 0 : (float) (1 / (1 - dropout));
                }
                at += glossary.width();
                for (int bit = 0; bit < Trait.BITS; bit++) {
                    cells[at++] = (source.traits()[word] >> bit) & 1;
                }
                cells[at] = id == Lexicon.UNKNOWN ? 1 : 0;
                cells[at + 1] = scaled(word);
                cells[at + 2] = scaled(source.length() - 1 - word);
            }
        }
        return setup.array(cells, (long) sources.size() * width, columns);
    }

    /** Flags each source's real words, in so many rows. */
    INDArray mask(int rowsEach) {
        float[] mask = new float[sources.size() * rowsEach * width];
        for (int row = 0; row < sources.size() * rowsEach; row++) {
            Arrays.fill(
                    mask, row * width, row * width + sources.get(row / rowsEach).length(), 1);
        }
        return setup.array(mask, (long) sources.size() * rowsEach, width);
    }

    /** Takes the same number of trails for each source. */
    Steps steps(List<Trail> trails) {
        int rows = trails.size();
        int columns = glossary.width() + WORD_FIGURES;
        float[] words = new float[rows * columns];
        float[] reading = new float[rows * width];
        float[] cues = new float[Trail.CUES * rows * width];
        for (int row = 0; row < rows; row++) {
            Trail trail = trails.get(row);
            String last = trail.last();
            glossary.describe(last == null ? Lexicon.BOUNDARY : glossary.id(last), words, row * columns);
            int at = row * columns + glossary.width();
            words[at] = last == null ? 1 : 0;
            words[at + 1] = trail.copiedFrom() == Trail.NOWHERE ? 0 : 1;
            words[at + 2] = trail.length() / 10f;
            trail.reading(reading, row * width);
            trail.cues(cues, row * width, rows * width);
        }
        return new Steps(
                setup.array(words, rows, columns),
                setup.array(reading, rows, width),
                setup.array(cues, (long) Trail.CUES * rows, width),
                mask(rows / sources.size()));
    }

    private static float scaled(int distance) {
        return (float) Math.log1p(distance) / 2 - 1;
    }
}
