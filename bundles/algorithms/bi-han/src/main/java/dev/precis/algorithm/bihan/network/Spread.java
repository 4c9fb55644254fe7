package dev.precis.algorithm.bihan.network;

import dev.precis.networks.Block;
import java.util.Map;
import org.nd4j.linalg.api.ndarray.INDArray;

/** Gives each item the row of its sequence. It takes those rows and the {@link Steps}. */
record Spread() implements Block {
    @Override
    public Pass forward(Map<String, INDArray> params, INDArray[] given, boolean training) {
        Steps steps = Steps.of(given[1]);
        return new Pass(steps.spread(given[0]), (dItems, gradients) -> new INDArray[] {steps.sum(dItems)});
    }
}
