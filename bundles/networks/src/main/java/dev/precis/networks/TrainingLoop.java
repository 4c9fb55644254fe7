package dev.precis.networks;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.api.algorithm.ModelContents;
import dev.precis.api.training.Training;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.nd4j.linalg.api.memory.MemoryWorkspace;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.dataset.api.MultiDataSet;
import org.nd4j.linalg.factory.Nd4j;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Trains a graph on batches of like length, keeps a moving average of its weights, and stops early. A run that goes on
 * from one of its checkpoints ends in the same weights as an unbroken one.
 *
 * @param <T> one thing to learn from
 */
public final class TrainingLoop<T> {
    private static final Logger LOG = LoggerFactory.getLogger(TrainingLoop.class);

    /** Neighbouring steps hardly differ, and a pass over all the weights is not free. */
    private static final int STEPS_PER_SAMPLE = 4;

    private final Training training;
    private final ComputationGraph graph;
    private final Schedule schedule;
    private final List<T> items;
    private final ToIntFunction<T> length;
    private final Function<List<T>, ? extends MultiDataSet> encoder;
    private final int stepsPerEpoch;
    private final int stepsPerCheck;
    private final long lastStep;
    private List<List<T>> epoch = List.of();

    /** The encoder is called inside a workspace, so the arrays that it makes last for one step. */
    public TrainingLoop(
            Training training,
            ComputationGraph graph,
            Schedule schedule,
            List<T> items,
            ToIntFunction<T> length,
            Function<List<T>, ? extends MultiDataSet> encoder) {
        this.training = training;
        this.graph = graph;
        this.schedule = schedule;
        this.items = items;
        this.length = length;
        this.encoder = encoder;
        stepsPerEpoch = (items.size() + schedule.batchSize() - 1) / schedule.batchSize();
        stepsPerCheck = Math.min(stepsPerEpoch, schedule.stepsPerCheck());
        lastStep = (long) stepsPerEpoch * schedule.epochs();
    }

    /**
     * Trains from the graph's weights or the run's last checkpoint, and leaves the best weights in the graph.
     *
     * @param from the share of the run's progress that came before
     * @param prepared goes into each checkpoint, so that a resumed run need not work it out again
     * @param curve what the judge's score is called
     * @param judge scores the graph as it stands; higher is better
     */
    public void run(double from, ModelContents prepared, String curve, DoubleSupplier judge) {
        try {
            Standing standing = training.resumed().map(Standing::of).orElseGet(this::start);
            if (standing.step() > 0) {
                LOG.info("Training goes on from its checkpoint at step {} of {}.", standing.step(), lastStep);
            }
            while (standing.step() < lastStep
                    && standing.step() - standing.bestStep() < (long) schedule.patience() * stepsPerCheck) {
                standing = advance(standing, from, curve, judge);
                training.checkpoint(standing.addTo(prepared));
            }
            Weights.assign(graph.params(), standing.best());
            training.score("Epochs", epochs(standing.step()));
            training.score("Best epoch", epochs(standing.bestStep()));
            training.score(curve, standing.bestScore());
        } finally {
            // The thread goes back to a pool, and would keep its native memory.
            Nd4j.getWorkspaceManager().destroyAllWorkspacesForCurrentThread();
        }
    }

    private Standing start() {
        float[] weights = Weights.floats(graph.params());
        return new Standing(0, weights, Weights.floats(momentum()), weights, weights, 0, -Float.MAX_VALUE);
    }

    /** Trains up to the next check. */
    private Standing advance(Standing standing, double from, String curve, DoubleSupplier judge) {
        INDArray weights = graph.params();
        Weights.assign(weights, standing.weights());
        Weights.assign(momentum(), standing.momentum());
        int end = (int) Math.min(lastStep, (long) standing.step() + stepsPerCheck);
        double loss = 0;
        try (INDArray average = weights.dup()) {
            Weights.assign(average, standing.average());
            for (int step = standing.step(); step < end; step++) {
                training.progress(from + (1 - from) * step / lastStep, "Epoch " + (step / stepsPerEpoch + 1));
                loss += learn(step);
                if ((end - 1 - step) % STEPS_PER_SAMPLE == 0) {
                    // Early weights are soon outdated, so the window starts short.
                    double share = Math.min(1, STEPS_PER_SAMPLE / Math.min(schedule.averagedSteps(), 1 + step / 5.0));
                    average.subi(weights).muli(1 - share).addi(weights);
                }
            }
            training.plot("Training loss", "epoch", epochs(end), loss / (end - standing.step()));
            float[] learned = Weights.floats(weights);
            weights.assign(average);
            double score = judge.getAsDouble();
            training.plot(curve, "epoch", epochs(end), score);
            return standing.next(end, learned, Weights.floats(momentum()), Weights.floats(average), (float) score);
        }
    }

    /** Takes one step, and returns its loss. All that is random in it follows from the seed and the step's number. */
    private double learn(int step) {
        if (epoch.isEmpty() || step % stepsPerEpoch == 0) {
            epoch = Batches.shuffled(
                    items, length, schedule.batchSize(), new Random(seedOf(-1 - step / stepsPerEpoch)));
        }
        Nd4j.getRandom().setSeed(seedOf(step));
        graph.getConfiguration().setIterationCount(step);
        try (MemoryWorkspace scope = Scratch.open()) {
            graph.fit(encoder.apply(epoch.get(step % stepsPerEpoch)));
        }
        if (!Double.isFinite(graph.score())) {
            throw new PrecisException(
                    ErrorCode.INVALID_VALUE, "The training diverged at step " + step + ". Try a lower learning rate.");
        }
        return graph.score();
    }

    private long seedOf(int number) {
        return new SplittableRandom(training.seed() * 1_000_003 + number).nextLong();
    }

    private INDArray momentum() {
        return graph.getUpdater().getStateViewArray();
    }

    private double epochs(int steps) {
        return (double) steps / stepsPerEpoch;
    }
}
