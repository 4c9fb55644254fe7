package dev.precis.algorithm.seq2seq;

import dev.precis.networks.Ops;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/** Products of matrices that are stacked on top of each other, one for each of so many examples. */
record Stacks(int count) {
    /** Returns each a b. */
    INDArray times(INDArray a, INDArray b) {
        return product(a, false, b, false);
    }

    /** Returns each a b'. */
    INDArray timesTransposed(INDArray a, INDArray b) {
        return product(a, false, b, true);
    }

    /** Returns each a' b. */
    INDArray transposedTimes(INDArray a, INDArray b) {
        return product(a, true, b, false);
    }

    private INDArray product(INDArray a, boolean transposeA, INDArray b, boolean transposeB) {
        INDArray product = Ops.blank(
                a, transposeA ? (long) count * a.columns() : a.rows(), transposeB ? b.rows() / count : b.columns());
        for (int example = 0; example < count; example++) {
            Nd4j.gemm(part(a, example), part(b, example), part(product, example), transposeA, transposeB, 1, 0);
        }
        return product;
    }

    private INDArray part(INDArray stack, long example) {
        long rows = stack.rows() / count;
        return count == 1 ? stack : Ops.rows(stack, example * rows, (example + 1) * rows);
    }
}
