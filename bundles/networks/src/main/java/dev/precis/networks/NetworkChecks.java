package dev.precis.networks;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.dataset.api.MultiDataSet;
import org.nd4j.linalg.factory.Nd4j;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What the tests of a network with blocks must check, on a tiny graph from {@link Setup#exact}. */
public final class NetworkChecks {
    private static final Logger LOG = LoggerFactory.getLogger(NetworkChecks.class);
    private static final double STEP = 1e-5;
    private static final double RELATIVE_ERROR = 1e-5;
    private static final double NOISE = 1e-13;
    private static final double ROUNDING = 1e-6;

    private NetworkChecks() {}

    /** Gives a graph large weights and biases, so that no fault hides under a tolerance. */
    public static void scramble(ComputationGraph graph) {
        Nd4j.getRandom().setSeed(1);
        graph.setParams(Nd4j.randn(DataType.DOUBLE, graph.params().shape()).muli(0.6));
    }

    /**
     * Says whether each matrix's gradient matches the slope of the loss in a random direction, which a fault in any of
     * its cells would change. Those that do not are logged. DL4J's own check takes two passes for every cell.
     */
    public static boolean gradients(ComputationGraph graph, MultiDataSet batch) {
        graph.setInputs(batch.getFeatures());
        graph.setLabels(batch.getLabels());
        graph.setLayerMaskArrays(batch.getFeaturesMaskArrays(), batch.getLabelsMaskArrays());
        graph.computeGradientAndScore();
        // The loss is a mean over the labels' rows, and the gradient is a sum.
        Map<String, INDArray> gradients = new HashMap<>();
        graph.gradient()
                .gradientForVariable()
                .forEach((name, sum) ->
                        gradients.put(name, sum.div(batch.getLabels(0).size(0))));

        Nd4j.getRandom().setSeed(1);
        boolean allMatch = true;
        for (Map.Entry<String, INDArray> matrix : graph.paramTable().entrySet()) {
            INDArray weights = matrix.getValue();
            INDArray step = Nd4j.randn(DataType.DOUBLE, weights.shape()).muli(STEP);
            double expected = 2
                    * Ops.named(gradients, matrix.getKey())
                            .reshape('c', weights.shape())
                            .mul(step)
                            .sumNumber()
                            .doubleValue();
            weights.addi(step);
            double rise = graph.score(batch, true);
            weights.subi(step).subi(step);
            rise -= graph.score(batch, true);
            weights.addi(step);
            if (!(Math.abs(rise - expected) <= RELATIVE_ERROR * Math.abs(rise) + NOISE)) {
                LOG.warn("The loss rises by {} along {}, whose gradient says {}.", rise, matrix.getKey(), expected);
                allMatch = false;
            }
        }
        return allMatch;
    }

    /**
     * Says whether items of different lengths get the same outputs in one batch as each gets alone.
     *
     * @param network returns the outputs for each item of a batch, which may end in those for its padding
     */
    public static <T> boolean padding(List<T> items, Function<List<T>, List<float[]>> network) {
        List<float[]> together = network.apply(items);
        return IntStream.range(0, items.size()).allMatch(item -> {
            float[] alone = network.apply(List.of(items.get(item))).get(0);
            return IntStream.range(0, alone.length)
                    .allMatch(at -> Math.abs(alone[at] - together.get(item)[at]) < ROUNDING);
        });
    }
}
