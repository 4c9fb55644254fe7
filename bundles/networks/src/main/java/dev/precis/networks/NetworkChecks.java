package dev.precis.networks;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.deeplearning4j.gradientcheck.GradientCheckUtil;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.dataset.api.MultiDataSet;
import org.nd4j.linalg.factory.Nd4j;

/** What the tests of a network with blocks must check, on a tiny graph from {@link Setup#exact}. */
public final class NetworkChecks {
    private static final double ROUNDING = 1e-6;

    private NetworkChecks() {}

    /** Gives a graph large weights and biases, so that no fault hides under a tolerance. */
    public static void scramble(ComputationGraph graph) {
        Nd4j.getRandom().setSeed(1);
        graph.setParams(Nd4j.randn(DataType.DOUBLE, graph.params().shape()).muli(0.6));
    }

    /** Says whether every weight's gradient matches finite differences. Those that do not are logged. */
    public static boolean gradients(ComputationGraph graph, MultiDataSet batch) {
        // DL4J's check insists on this default, which is global.
        Nd4j.setDefaultDataTypes(DataType.DOUBLE, DataType.DOUBLE);
        try {
            return GradientCheckUtil.checkGradients(new GradientCheckUtil.GraphConfig()
                    .net(graph)
                    .inputs(batch.getFeatures())
                    .labels(batch.getLabels())
                    .inputMask(batch.getFeaturesMaskArrays())
                    .labelMask(batch.getLabelsMaskArrays())
                    .epsilon(1e-5)
                    .maxRelError(1e-5)
                    .minAbsoluteError(1e-9)
                    .print(GradientCheckUtil.PrintMode.FAILURES_ONLY));
        } finally {
            Nd4j.setDefaultDataTypes(DataType.FLOAT, DataType.FLOAT);
        }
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
