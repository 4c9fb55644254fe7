package dev.precis.networks;

import java.util.List;
import java.util.Map;
import org.nd4j.linalg.api.ndarray.INDArray;

/**
 * A layer with several inputs and a backward pass of its own. {@link Setup#vertex} puts it in a graph. Inputs that take
 * no gradient, such as masks, must come last.
 */
public interface Block {
    /** A matrix of weights. One with a single row is a bias, and starts at zero. */
    record Param(String name, int rows, int columns) {}

    /** The output of a forward pass, and the way back. */
    record Pass(INDArray output, Backward backward) {}

    /** A backward pass, which may use the arrays of its forward pass. */
    @FunctionalInterface
    interface Backward {
        /** Overwrites the gradients of the weights, and returns those of the leading inputs. */
        INDArray[] apply(INDArray outputGradient, Map<String, INDArray> gradients);
    }

    default List<Param> params() {
        return List.of();
    }

    /** Must not change the inputs, which are dense and in row order. */
    Pass forward(Map<String, INDArray> params, INDArray[] inputs, boolean training);
}
