package dev.precis.networks;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.api.shape.Shape;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.indexing.NDArrayIndex;
import org.nd4j.linalg.ops.transforms.Transforms;

/** Matrix routines for blocks. Sums and tilings are products with ones, which ND4J does faster than its reductions. */
public final class Ops {
    /** Added to a logit, this makes its sigmoid or softmax exactly zero. */
    private static final double OFF = -1e4;

    private static final int MANY_CELLS = 2000;

    private Ops() {}

    /** Returns it in row order with no gaps, copied only where it is not. */
    public static INDArray dense(INDArray a) {
        return a.ordering() == 'c' && a.offset() == 0 && Shape.hasDefaultStridesForShape(a) ? a : a.dup('c');
    }

    public static INDArray blank(INDArray like, long... shape) {
        return Nd4j.createUninitialized(like.dataType(), shape, 'c');
    }

    /** Takes the values row by row. It goes through a buffer, since ND4J would otherwise copy them one at a time. */
    public static INDArray array(DataType type, float[] values, long... shape) {
        return Nd4j.create(Nd4j.createBuffer(values), shape).castTo(type);
    }

    /** Returns a view. Never call it on a view with an offset: ND4J may then return an empty array. */
    public static INDArray rows(INDArray a, long from, long to) {
        return a.get(NDArrayIndex.interval(from, to), NDArrayIndex.all());
    }

    /** Copies the rows with these indexes. */
    public static INDArray pick(INDArray a, int... rows) {
        return Nd4j.pullRows(a, blank(a, rows.length, a.columns()), 1, rows);
    }

    /** This and the next two work cell by cell on arrays of one shape, and return the result, which may be either. */
    public static INDArray add(INDArray a, INDArray b, INDArray result) {
        return Kernel.PLUS.apply(a, b, result);
    }

    public static INDArray subtract(INDArray a, INDArray b, INDArray result) {
        return Kernel.MINUS.apply(a, b, result);
    }

    public static INDArray multiply(INDArray a, INDArray b, INDArray result) {
        return Kernel.CELL_PRODUCT.apply(a, b, result);
    }

    /** Returns a b. */
    public static INDArray times(INDArray a, INDArray b) {
        return Kernel.TIMES.apply(a, b, blank(a, a.rows(), b.columns()));
    }

    /** Returns a b'. */
    public static INDArray timesTransposed(INDArray a, INDArray b) {
        return Kernel.TIMES_TRANSPOSED.apply(a, b, blank(a, a.rows(), b.rows()));
    }

    /** Returns a' b. */
    public static INDArray transposedTimes(INDArray a, INDArray b) {
        return Kernel.TRANSPOSED_TIMES.apply(a, b, blank(a, a.columns(), b.columns()));
    }

    /** Adds a b to the sum, and returns that. */
    public static INDArray addTimes(INDArray sum, INDArray a, INDArray b) {
        return Kernel.ADD_TIMES.apply(a, b, sum);
    }

    /** Adds a b' to the sum, and returns that. */
    public static INDArray addTimesTransposed(INDArray sum, INDArray a, INDArray b) {
        return Kernel.ADD_TIMES_TRANSPOSED.apply(a, b, sum);
    }

    /** Overwrites the gradient with input' delta. */
    public static void weightGradient(@Nullable INDArray gradient, INDArray input, INDArray delta) {
        Kernel.TRANSPOSED_TIMES.apply(input, delta, Objects.requireNonNull(gradient));
    }

    /** Overwrites the gradient with the sum of delta's rows. */
    public static void biasGradient(@Nullable INDArray gradient, INDArray delta) {
        weightGradient(gradient, Ones.column(delta.dataType(), delta.rows()), delta);
    }

    /** Returns one of a block's weights or gradients. */
    public static INDArray named(Map<String, INDArray> arrays, String name) {
        return Objects.requireNonNull(arrays.get(name), name);
    }

    public static INDArray affine(INDArray x, INDArray weights, INDArray bias) {
        return addTimes(times(Ones.column(x.dataType(), x.rows()), bias), x, weights);
    }

    /** Stacks copies of a matrix until the result has this many rows. */
    public static INDArray tile(INDArray a, long rows) {
        return times(Ones.column(a.dataType(), rows / a.rows()), a.reshape(1, a.length()))
                .reshape(rows, a.columns());
    }

    /** Undoes {@link #tile} for a gradient: sums the stacked matrices of this many rows. */
    public static INDArray fold(INDArray a, long rows) {
        long copies = a.rows() / rows;
        return transposedTimes(Ones.column(a.dataType(), copies), a.reshape(copies, rows * a.columns()))
                .reshape(rows, a.columns());
    }

    public static INDArray rowSums(INDArray a) {
        return times(a, Ones.column(a.dataType(), a.columns()));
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

    /** Works in place. */
    public static INDArray sigmoid(INDArray a) {
        return Transforms.sigmoid(a, false);
    }

    /** Works in place. ND4J's own takes twice as long for each cell as 2 sigmoid(2a) - 1, but is one call to its four. */
    public static INDArray tanh(INDArray a) {
        if (a.length() < MANY_CELLS) {
            return Transforms.tanh(a, false);
        }
        sigmoid(add(a, a, a));
        return add(a, a, a).subi(1);
    }

    public static INDArray tanhSlope(INDArray output) {
        return output.mul(output).rsubi(1);
    }

    public static INDArray sigmoidSlope(INDArray output) {
        return output.rsub(1).muli(output);
    }
}
