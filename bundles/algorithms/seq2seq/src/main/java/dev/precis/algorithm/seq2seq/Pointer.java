package dev.precis.algorithm.seq2seq;

import static dev.precis.networks.Ops.addTimes;
import static dev.precis.networks.Ops.affine;
import static dev.precis.networks.Ops.biasGradient;
import static dev.precis.networks.Ops.fold;
import static dev.precis.networks.Ops.named;
import static dev.precis.networks.Ops.penalty;
import static dev.precis.networks.Ops.rowSums;
import static dev.precis.networks.Ops.sigmoidSlope;
import static dev.precis.networks.Ops.softmax;
import static dev.precis.networks.Ops.softmaxBackward;
import static dev.precis.networks.Ops.tanhSlope;
import static dev.precis.networks.Ops.tile;
import static dev.precis.networks.Ops.timesTransposed;
import static dev.precis.networks.Ops.weightGradient;

import dev.precis.networks.Block;
import dev.precis.networks.Ops;
import dev.precis.networks.Stacks;
import java.util.List;
import java.util.Map;
import org.nd4j.linalg.api.ndarray.INDArray;

/**
 * Attention and a copy gate. Its inputs are the decoder's states [rows, width], the encoder's [batch * source, width],
 * the {@link Trail}'s cues [cues * rows, source], a mask [rows, source], and flags for the right word among the written
 * words [rows, nWords] and in the source [rows, source]. Its output [rows, 1] is the chance of that word, either way.
 */
record Pointer(int width, int nWords) implements Block {
    /** Keeps the logarithm finite in a row of padding. */
    private static final double LEAST_CHANCE = 1e-12;

    /** What it makes of each row: weights over the source and over the written words, and the share of the latter. */
    record Forecast(
            INDArray query, INDArray attention, INDArray context, INDArray hidden, INDArray words, INDArray writing) {}

    @Override
    public List<Param> params() {
        return List.of(
                new Param("W-query", width, width),
                new Param("b-query", 1, width),
                new Param("W-cues", width, Trail.CUES),
                new Param("b-cues", 1, Trail.CUES),
                new Param("W-state", width, width),
                new Param("W-context", width, width),
                new Param("b-hidden", 1, width),
                new Param("W-words", width, nWords),
                new Param("b-words", 1, nWords),
                new Param("W-gate", width, 1),
                new Param("b-gate", 1, 1));
    }

    Forecast forecast(Map<String, INDArray> params, INDArray state, INDArray keys, INDArray cues, INDArray mask) {
        Stacks each = new Stacks(keys.rows() / mask.columns());
        INDArray query = layer(params, "query", state);
        INDArray trust = layer(params, "cues", state).transpose().dup('c').reshape(cues.rows(), 1);
        INDArray attention = softmax(each.timesTransposed(query, keys)
                .addi(fold(cues.mulColumnVector(trust), state.rows()))
                .addi(penalty(mask)));
        INDArray context = each.times(attention, keys);
        INDArray hidden = Ops.tanh(addTimes(
                affine(state, named(params, "W-state"), named(params, "b-hidden")),
                context,
                named(params, "W-context")));
        return new Forecast(
                query,
                attention,
                context,
                hidden,
                softmax(layer(params, "words", hidden)),
                Ops.sigmoid(layer(params, "gate", hidden)));
    }

    @Override
    public Pass forward(Map<String, INDArray> params, INDArray[] inputs, boolean training) {
        INDArray state = inputs[0];
        INDArray keys = inputs[1];
        INDArray cues = inputs[2];
        INDArray rightWord = inputs[4];
        INDArray rightPlaces = inputs[5];
        Forecast made = forecast(params, state, keys, cues, inputs[3]);
        INDArray copied = rowSums(made.attention().mul(rightPlaces));
        INDArray gain = rowSums(made.words().mul(rightWord)).subi(copied);

        return new Pass(gain.mul(made.writing()).addi(copied).addi(LEAST_CHANCE), (gradient, gradients) -> {
            INDArray ofWords = softmaxBackward(made.words(), rightWord.mulColumnVector(gradient.mul(made.writing())));
            INDArray ofGate = sigmoidSlope(made.writing()).muli(gain).muli(gradient);
            INDArray ofHidden = back(params, gradients, "words", made.hidden(), ofWords)
                    .addi(back(params, gradients, "gate", made.hidden(), ofGate))
                    .muli(tanhSlope(made.hidden()));
            weightGradient(gradients.get("W-state"), state, ofHidden);
            weightGradient(gradients.get("W-context"), made.context(), ofHidden);
            biasGradient(gradients.get("b-hidden"), ofHidden);

            Stacks each = new Stacks(keys.rows() / cues.columns());
            INDArray ofContext = timesTransposed(ofHidden, named(params, "W-context"));
            INDArray ofScores = softmaxBackward(
                    made.attention(),
                    rightPlaces
                            .mulColumnVector(made.writing().rsub(1).muli(gradient))
                            .addi(each.timesTransposed(ofContext, keys)));
            INDArray ofTrust = rowSums(tile(ofScores, cues.rows()).muli(cues))
                    .reshape(Trail.CUES, state.rows())
                    .transpose()
                    .dup('c');
            return new INDArray[] {
                timesTransposed(ofHidden, named(params, "W-state"))
                        .addi(back(params, gradients, "query", state, each.times(ofScores, keys)))
                        .addi(back(params, gradients, "cues", state, ofTrust)),
                each.transposedTimes(made.attention(), ofContext).addi(each.transposedTimes(ofScores, made.query()))
            };
        });
    }

    private static INDArray layer(Map<String, INDArray> params, String name, INDArray input) {
        return affine(input, named(params, "W-" + name), named(params, "b-" + name));
    }

    /** Sets the gradients of a {@link #layer}, and returns that of its input. */
    private static INDArray back(
            Map<String, INDArray> params,
            Map<String, INDArray> gradients,
            String name,
            INDArray input,
            INDArray ofOutput) {
        weightGradient(gradients.get("W-" + name), input, ofOutput);
        biasGradient(gradients.get("b-" + name), ofOutput);
        return timesTransposed(ofOutput, named(params, "W-" + name));
    }
}
