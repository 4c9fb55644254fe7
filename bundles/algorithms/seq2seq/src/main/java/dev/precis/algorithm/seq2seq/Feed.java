package dev.precis.algorithm.seq2seq;

import static dev.precis.networks.Ops.addTimes;
import static dev.precis.networks.Ops.named;
import static dev.precis.networks.Ops.weightGradient;

import dev.precis.networks.Block;
import dev.precis.networks.Stacks;
import java.util.List;
import java.util.Map;
import org.nd4j.linalg.api.ndarray.INDArray;

/**
 * Gives the decoder the word just written, and the encoder's state where that was copied from. Its inputs are the
 * encoder's states [batch * source, nOut], the word [rows, nWord] and weights over the source [rows, source].
 */
record Feed(int nWord, int nOut) implements Block {
    @Override
    public List<Param> params() {
        return List.of(new Param("W", nWord, nOut));
    }

    @Override
    public Pass forward(Map<String, INDArray> params, INDArray[] inputs, boolean training) {
        INDArray states = inputs[0];
        INDArray word = inputs[1];
        INDArray reading = inputs[2];
        Stacks each = new Stacks(states.rows() / reading.columns());
        return new Pass(addTimes(each.times(reading, states), word, named(params, "W")), (gradient, gradients) -> {
            weightGradient(gradients.get("W"), word, gradient);
            return new INDArray[] {each.transposedTimes(reading, gradient)};
        });
    }
}
