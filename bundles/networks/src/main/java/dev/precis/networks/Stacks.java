package dev.precis.networks;

import org.nd4j.linalg.api.ndarray.INDArray;

/** Products of matrices that are stacked on top of each other, one for each of so many examples. */
public record Stacks(int count) {
    /** Returns each a b. */
    public INDArray times(INDArray a, INDArray b) {
        return each(Kernel.TIMES, a, b, Ops.blank(a, a.rows(), b.columns()));
    }

    /** Returns each a b'. */
    public INDArray timesTransposed(INDArray a, INDArray b) {
        return each(Kernel.TIMES_TRANSPOSED, a, b, Ops.blank(a, a.rows(), b.rows() / count));
    }

    /** Returns each a' b. */
    public INDArray transposedTimes(INDArray a, INDArray b) {
        return each(Kernel.TRANSPOSED_TIMES, a, b, Ops.blank(a, (long) count * a.columns(), b.columns()));
    }

    private INDArray each(Kernel product, INDArray a, INDArray b, INDArray result) {
        for (int example = 0; example < count; example++) {
            product.apply(part(a, example), part(b, example), part(result, example));
        }
        return result;
    }

    private INDArray part(INDArray stack, long example) {
        long rows = stack.rows() / count;
        return count == 1 ? stack : Ops.rows(stack, example * rows, (example + 1) * rows);
    }
}
