package dev.precis.algorithm.tgsmr.lda;

import dev.precis.api.ErrorCode;
import dev.precis.api.Option;
import dev.precis.api.Options;
import dev.precis.api.PrecisException;
import dev.precis.api.algorithm.Descriptor;
import dev.precis.api.algorithm.ModelContents;
import dev.precis.api.training.Trainer;
import dev.precis.api.training.Training;
import dev.precis.mallet.Sampler;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Component;

/** Trains LDA for each topic count of a grid, and keeps the count that best predicts unseen words (section 5.2). */
@Component(service = Trainer.class)
public final class TopicTrainer implements Trainer {
    // MALLET keeps a count and a topic in one int, which these upper bounds just fill.
    private static final Option MIN_TOPICS = Option.integer("min-topics", "The first topic count to try.", 20, 2, 256);
    private static final Option MAX_TOPICS =
            Option.integer("max-topics", "The highest topic count to try.", 140, 2, 256);
    private static final Option STEP = Option.integer("step", "The step from one topic count to the next.", 20, 1, 256);
    private static final Option SWEEPS =
            Option.integer("sweeps", "How often each word's topic is drawn, for each topic count.", 100, 2, 10_000);
    private static final Option MAX_WORDS = Option.integer(
            "max-words", "Of a corpus with more content words, random rows are read.", 2_000_000, 10, 8_000_000);

    private static final Descriptor DESCRIPTOR = new Descriptor(
            "tg-smr",
            "Topic model",
            "Learns the topics of your documents, for TG-SMR and its baselines. It needs no reference summaries.",
            MIN_TOPICS,
            MAX_TOPICS,
            STEP,
            SWEEPS,
            MAX_WORDS);

    /** The prior count of all topics together in a passage, and of each word in a topic. */
    private static final double ALPHA_SUM = 5;

    private static final double BETA = 0.1;

    private static final int SWEEPS_PER_SAMPLE = 5;
    private static final String FIT = "Fit (ln P per word)";

    /** In a checkpoint, beside the best model so far: the fit of each topic count that is done. */
    private static final String FITS = "fits";

    @Override
    public Descriptor descriptor() {
        return DESCRIPTOR;
    }

    @Override
    public boolean needsReferences(Options options) {
        return false;
    }

    @Override
    public ModelContents train(Training training) {
        int[] grid = grid(training.options());
        ModelContents best = training.resumed().orElse(ModelContents.EMPTY.with(FITS));
        Passages.Encoded corpus = read(training, (double) best.array(FITS).length / grid.length);
        float[] fits = Arrays.copyOf(best.array(FITS), grid.length);
        for (int round = best.array(FITS).length; round < grid.length; round++) {
            int topics = grid[round];
            Sampler sampler = new Sampler(
                    corpus.passages(), corpus.words().size(), topics, ALPHA_SUM / topics, BETA, training.seed());
            fits[round] = (float) fit(sampler, corpus.heldOut(), training, grid, round);
            training.plot(FIT, "topics", topics, fits[round]);
            if (isBest(fits, round)) {
                best = TopicModel.contents(corpus.words(), sampler, BETA);
                training.score("Topics", topics);
                training.score(FIT, fits[round]);
            }
            best = best.with(FITS, Arrays.copyOf(fits, round + 1));
            training.checkpoint(best);
        }
        return best;
    }

    /** Samples, and returns the mean ln P of a held-out word over the second half of the sweeps. */
    private static double fit(Sampler sampler, List<int[]> heldOut, Training training, int[] grid, int round) {
        int sweeps = training.options().integer(SWEEPS);
        int size = heldOut.stream().mapToInt(words -> words.length).sum();
        DoubleSummaryStatistics settled = new DoubleSummaryStatistics();
        for (int sweep = 1; sweep <= sweeps; sweep++) {
            int done = round * sweeps + sweep;
            training.progress((done - 1.0) / (grid.length * sweeps), grid[round] + " topics");
            sampler.sweep();
            if ((sweeps - sweep) % SWEEPS_PER_SAMPLE == 0) {
                double likelihood = sampler.logLikelihood(heldOut) / size;
                training.plot("Log likelihood", "sweep", done, likelihood);
                if (2 * sweep > sweeps) {
                    settled.accept(likelihood);
                }
            }
        }
        return settled.getAverage();
    }

    private static boolean isBest(float[] fits, int round) {
        return IntStream.range(0, round).allMatch(earlier -> fits[earlier] < fits[round]);
    }

    /** Where the highest count is below the first, it is the only one. */
    private static int[] grid(Options options) {
        int most = options.integer(MAX_TOPICS);
        int step = options.integer(STEP);
        return IntStream.iterate(
                        Math.min(options.integer(MIN_TOPICS), most), topics -> topics <= most, topics -> topics + step)
                .toArray();
    }

    /** Takes the share of the run that an earlier attempt has done. */
    private static Passages.Encoded read(Training training, double done) {
        int most = training.options().integer(MAX_WORDS);
        List<Integer> order =
                IntStream.range(0, training.examples().size()).boxed().collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(order, new Random(training.seed()));
        Passages passages = new Passages();
        for (int read = 0; read < order.size() && passages.size() < most; read++) {
            training.progress(done, "Reading the corpus");
            passages.add(training.examples().get(order.get(read)).text(), most);
        }
        Passages.Encoded corpus = passages.encode();
        if (corpus.words().isEmpty()) {
            throw new PrecisException(
                    ErrorCode.EMPTY_INPUT,
                    "No content word occurs twice in the corpus, so it has no topics. Give it more text.");
        }
        return corpus;
    }
}
