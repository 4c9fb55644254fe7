package dev.precis.algorithm.bihan.network;

import static dev.precis.networks.Ops.named;

import dev.precis.networks.Block;
import dev.precis.networks.Ops;
import java.util.List;
import java.util.Map;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.ops.transforms.Transforms;

/**
 * Weighs the items of each sequence by softmax(v . tanh(h W + aspect A + b)): Eq. 8 and 9, or 14 and 15. It takes the
 * items, the aspect vector for each, their {@link Packing#evenShares} and their {@link Steps}, and returns a column.
 */
record Attention(int inputs, int aspectWidth, int units) implements Block {
    /** Keeps the padding from dividing 0 by 0. */
    private static final double TINY = 1e-30;

    @Override
    public List<Param> params() {
        return List.of(
                new Param("W", inputs, units),
                new Param("A", aspectWidth, units),
                new Param("b", 1, units),
                new Param("v", units, 1));
    }

    @Override
    public Pass forward(Map<String, INDArray> params, INDArray[] given, boolean training) {
        INDArray h = given[0];
        INDArray aspects = given[1];
        Steps steps = Steps.of(given[3]);
        INDArray u = Ops.affine(aspects, named(params, "A"), named(params, "b"));
        Ops.tanh(Ops.addTimes(u, h, named(params, "W")));
        // The even shares blank the padding, and cancel out of the rest.
        INDArray weights =
                Transforms.exp(Ops.times(u, named(params, "v")), false).muli(given[2]);
        weights.divi(steps.spread(steps.sum(weights).addi(TINY)));

        return new Pass(weights, (dWeights, gradients) -> {
            INDArray dScores =
                    dWeights.sub(steps.spread(steps.sum(dWeights.mul(weights)))).muli(weights);
            INDArray du = Ops.timesTransposed(dScores, named(params, "v")).muli(Ops.tanhSlope(u));
            Ops.weightGradient(gradients.get("v"), u, dScores);
            Ops.weightGradient(gradients.get("W"), h, du);
            Ops.weightGradient(gradients.get("A"), aspects, du);
            Ops.biasGradient(gradients.get("b"), du);
            return new INDArray[] {Ops.timesTransposed(du, named(params, "W"))};
        });
    }
}
