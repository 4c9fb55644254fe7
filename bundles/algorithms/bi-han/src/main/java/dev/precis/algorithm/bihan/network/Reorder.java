package dev.precis.algorithm.bihan.network;

import dev.precis.networks.Block;
import dev.precis.networks.Ops;
import java.util.Map;
import org.nd4j.linalg.api.ndarray.INDArray;

/** Permutes a matrix's rows. It takes the matrix, and the row that is to go in each place. */
record Reorder() implements Block {
    @Override
    public Pass forward(Map<String, INDArray> params, INDArray[] given, boolean training) {
        int[] sources = given[1].data().asInt();
        return new Pass(Ops.pick(given[0], sources), (dOutput, gradients) -> {
            int[] places = new int[sources.length];
            for (int place = 0; place < sources.length; place++) {
                places[sources[place]] = place;
            }
            return new INDArray[] {Ops.pick(dOutput, places)};
        });
    }
}
