package dev.precis.algorithm.bihan.network;

import dev.precis.networks.Block;
import dev.precis.networks.Ops;
import java.util.Map;
import org.nd4j.linalg.api.ndarray.INDArray;

/**
 * Lists the cells of two matrices in one column, row by row. DL4J scales the losses of outputs of unequal heights
 * otherwise than their gradients, so sentences and words share one output.
 */
record Column() implements Block {
    @Override
    public Pass forward(Map<String, INDArray> params, INDArray[] given, boolean training) {
        long[] first = given[0].shape();
        long[] second = given[1].shape();
        long cut = given[0].length();
        long end = cut + given[1].length();
        INDArray column = Ops.blank(given[0], end, 1);
        Ops.rows(column, 0, cut).assign(given[0].reshape(cut, 1));
        Ops.rows(column, cut, end).assign(given[1].reshape(end - cut, 1));
        return new Pass(column, (dColumn, gradients) -> new INDArray[] {
            Ops.rows(dColumn, 0, cut).dup('c').reshape(first),
            Ops.rows(dColumn, cut, end).dup('c').reshape(second)
        });
    }
}
