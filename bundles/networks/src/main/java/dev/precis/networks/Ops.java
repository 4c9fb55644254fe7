package dev.precis.networks;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.api.shape.Shape;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.indexing.NDArrayIndex;
import org.nd4j.linalg.ops.transforms.Transforms;

/** Matrix routines for blocks. Sums and tilings are products with ones, which ND4J does faster than its reductions. */
public final class Ops {
    /** Added to a logit, this makes its sigmoid or softmax exactly zero. */
    private static final double OFF = -1e4;

    private Ops() {}

    /** Returns it in row order with no gaps, copied only where it is not. */
    public static INDArray dense(INDArray a) {
        return a.ordering() == 'c' && a.offset() == 0 && Shape.hasDefaultStridesForShape(a) ? a : a.dup('c');
    }

    public static INDArray blank(INDArray like, long... shape) {
        return Nd4j.createUninitialized(like.dataType(), shape, 'c');
    }

    public static INDArray ones(INDArray like, long rows, long columns) {
        return blank(like, rows, columns).assign(1);
    }

    public static INDArray matrix(INDArray like, float[] values, long rows) {
        return Nd4j.create(values, new long[] {rows, values.length / rows}, 'c').castTo(like.dataType());
    }

    /** Returns a view. Never call it on a view with an offset: ND4J may then return an empty array. */
    public static INDArray rows(INDArray a, long from, long to) {
        return a.get(NDArrayIndex.interval(from, to), NDArrayIndex.all());
    }

    /** Returns a view, on which arithmetic is several times slower than on a dense array. */
    public static INDArray columns(INDArray a, long from, long to) {
        return a.get(NDArrayIndex.all(), NDArrayIndex.interval(from, to));
    }

    /** Copies the rows with these indexes. */
    public static INDArray pick(INDArray a, int... rows) {
        return Nd4j.pullRows(a, blank(a, rows.length, a.columns()), 1, rows);
    }

    /** Returns a b. */
    public static INDArray times(INDArray a, INDArray b) {
        return Nd4j.gemm(a, b, blank(a, a.rows(), b.columns()), false, false, 1, 0);
    }

    /** Returns a b'. */
    public static INDArray timesTransposed(INDArray a, INDArray b) {
        return Nd4j.gemm(a, b, blank(a, a.rows(), b.rows()), false, true, 1, 0);
    }

    /** Adds a b to the sum, and returns that. */
    public static INDArray addTimes(INDArray sum, INDArray a, INDArray b) {
        return Nd4j.gemm(a, b, sum, false, false, 1, 1);
    }

    /** Adds a b' to the sum, and returns that. */
    public static INDArray addTimesTransposed(INDArray sum, INDArray a, INDArray b) {
        return Nd4j.gemm(a, b, sum, false, true, 1, 1);
    }

    /** Overwrites the gradient with input' delta. */
    public static void weightGradient(@Nullable INDArray gradient, INDArray input, INDArray delta) {
        Nd4j.gemm(input, delta, Objects.requireNonNull(gradient), true, false, 1, 0);
    }

    /** Overwrites the gradient with the sum of delta's rows. */
    public static void biasGradient(@Nullable INDArray gradient, INDArray delta) {
        weightGradient(gradient, ones(delta, delta.rows(), 1), delta);
    }

    /** Returns one of a block's weights or gradients. */
    public static INDArray named(Map<String, INDArray> arrays, String name) {
        return Objects.requireNonNull(arrays.get(name), name);
    }

    public static INDArray affine(INDArray x, INDArray weights, INDArray bias) {
        return addTimes(tile(bias, x.rows()), x, weights);
    }

    /** Stacks copies of a matrix until the result has this many rows. */
    public static INDArray tile(INDArray a, long rows) {
        return times(ones(a, rows / a.rows(), 1), a.reshape(1, a.length())).reshape(rows, a.columns());
    }

    /** Undoes {@link #tile} for a gradient: sums the stacked matrices of this many rows. */
    public static INDArray fold(INDArray a, long rows) {
        long copies = a.rows() / rows;
        return times(ones(a, 1, copies), a.reshape(copies, rows * a.columns())).reshape(rows, a.columns());
    }

    public static INDArray rowSums(INDArray a) {
        return times(a, ones(a, a.columns(), 1));
    }

    /** Returns 0 where the mask is 1, and a large negative number where it is 0. */
    public static INDArray penalty(INDArray mask) {
        return mask.rsub(1).muli(OFF);
    }

    /** Works in place, on each row. */
    public static INDArray softmax(INDArray logits) {
        Transforms.exp(logits.subiColumnVector(logits.max(true, 1)), false);
        return logits.diviColumnVector(rowSums(logits));
    }

    /** Turns the gradient of a softmax's output into that of its logits, in place. */
    public static INDArray softmaxBackward(INDArray output, INDArray gradient) {
        return gradient.subiColumnVector(rowSums(gradient.mul(output))).muli(output);
    }

    public static INDArray tanhSlope(INDArray output) {
        return output.mul(output).rsubi(1);
    }

    public static INDArray sigmoidSlope(INDArray output) {
        return output.rsub(1).muli(output);
    }
}
