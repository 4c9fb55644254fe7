package dev.precis.networks;

import java.util.Map;
import java.util.SplittableRandom;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/** Drops a share of a matrix's cells in training, and scales the rest up. */
public record Dropout(double share) implements Block {
    /** Drawing a number for every cell costs as much as a recurrent layer, so rows share this many patterns. */
    private static final int PATTERNS = 64;

    @Override
    public Pass forward(Map<String, INDArray> params, INDArray[] inputs, boolean training) {
        INDArray input = inputs[0];
        if (!training || share == 0) {
            return new Pass(input.dup(), (gradient, unused) -> new INDArray[] {gradient.dup()});
        }
        SplittableRandom random = new SplittableRandom(Nd4j.getRandom().nextLong());
        float[] patterns = new float[PATTERNS * input.columns()];
        for (int cell = 0; cell < patterns.length; cell++) {
            patterns[cell] = random.nextDouble() < share ? 0 : (float) (1 / (1 - share));
        }
        INDArray kept = Ops.pick(
                Ops.array(input.dataType(), patterns, PATTERNS, input.columns()),
                random.ints(input.rows(), 0, PATTERNS).toArray());
        return new Pass(input.mul(kept), (gradient, unused) -> new INDArray[] {gradient.mul(kept)});
    }
}
