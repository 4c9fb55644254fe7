package dev.precis.algorithm.bihan.network;

import dev.precis.networks.Block;
import dev.precis.networks.Ops;
import java.util.List;
import java.util.Map;
import org.nd4j.linalg.api.ndarray.INDArray;

/** Adds up each word's embedding, its aspect vector and a projection of its traits, which it takes in that order. */
record WordInput(int traits, int width) implements Block {
    @Override
    public List<Param> params() {
        return List.of(new Param("W", traits, width));
    }

    @Override
    public Pass forward(Map<String, INDArray> params, INDArray[] given, boolean training) {
        return new Pass(Ops.addTimes(given[0].add(given[1]), given[2], Ops.named(params, "W")), (dSum, gradients) -> {
            Ops.weightGradient(gradients.get("W"), given[2], dSum);
            return new INDArray[] {dSum.dup()};
        });
    }
}
