package dev.precis.algorithm.bihan.network;

import org.nd4j.common.primitives.Pair;
import org.nd4j.linalg.activations.IActivation;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.lossfunctions.ILossFunction;
import org.nd4j.linalg.ops.transforms.Transforms;

/**
 * The cross-entropy of a column of logits (Eq. 19), with the mask as their weights. DL4J's own applies the mask twice to
 * the gradient, which is right only for 0 and 1.
 */
@SuppressWarnings("serial")
final class WeightedCrossEntropy implements ILossFunction {
    @Override
    public INDArray computeScoreArray(INDArray labels, INDArray logits, IActivation unused, INDArray weights) {
        return Transforms.softPlus(logits, true).subi(logits.mul(labels)).muli(weights);
    }

    @Override
    public double computeScore(INDArray labels, INDArray logits, IActivation unused, INDArray weights, boolean mean) {
        double sum =
                computeScoreArray(labels, logits, unused, weights).sumNumber().doubleValue();
        return mean ? sum / logits.rows() : sum;
    }

    @Override
    public INDArray computeGradient(INDArray labels, INDArray logits, IActivation unused, INDArray weights) {
        return Transforms.sigmoid(logits, true).subi(labels).muli(weights);
    }

    @Override
    public Pair<Double, INDArray> computeGradientAndScore(
            INDArray labels, INDArray logits, IActivation unused, INDArray weights, boolean mean) {
        return new Pair<>(
                computeScore(labels, logits, unused, weights, mean), computeGradient(labels, logits, unused, weights));
    }

    @Override
    public String name() {
        return "weighted cross-entropy";
    }
}
