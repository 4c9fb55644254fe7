package dev.precis.algorithm.bihan.network;

import dev.precis.networks.Block;
import dev.precis.networks.Ops;
import java.util.Map;
import org.nd4j.linalg.api.ndarray.INDArray;

/**
 * Sums each sequence (Eq. 10 and 16). It takes the items, a column of their weights, and their {@link Steps}.
 *
 * @param learned whether the weights take a gradient
 */
record Pool(boolean learned) implements Block {
    @Override
    public Pass forward(Map<String, INDArray> params, INDArray[] given, boolean training) {
        INDArray items = given[0];
        INDArray weights = given[1];
        Steps steps = Steps.of(given[2]);
        return new Pass(steps.sum(items.mulColumnVector(weights)), (dSums, gradients) -> {
            INDArray spread = steps.spread(dSums);
            if (!learned) {
                return new INDArray[] {spread.muliColumnVector(weights)};
            }
            INDArray dWeights = Ops.rowSums(spread.mul(items));
            return new INDArray[] {spread.muliColumnVector(weights), dWeights};
        });
    }
}
