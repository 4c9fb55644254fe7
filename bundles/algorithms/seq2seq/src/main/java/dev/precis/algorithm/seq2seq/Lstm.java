package dev.precis.algorithm.seq2seq;

import static dev.precis.networks.Ops.addTimes;
import static dev.precis.networks.Ops.addTimesTransposed;
import static dev.precis.networks.Ops.affine;
import static dev.precis.networks.Ops.biasGradient;
import static dev.precis.networks.Ops.blank;
import static dev.precis.networks.Ops.named;
import static dev.precis.networks.Ops.pick;
import static dev.precis.networks.Ops.rowSums;
import static dev.precis.networks.Ops.rows;
import static dev.precis.networks.Ops.sigmoidSlope;
import static dev.precis.networks.Ops.tanhSlope;
import static dev.precis.networks.Ops.weightGradient;

import dev.precis.networks.Block;
import dev.precis.networks.Ops;
import dev.precis.networks.Weights;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.api.ops.impl.transforms.strict.Tanh;
import org.nd4j.linalg.factory.Nd4j;

/**
 * An LSTM in one direction. DL4J's own would read the padding when it runs backwards. Its inputs are x [batch * steps,
 * nIn], example by example, and a mask [batch, steps]; its output is [batch * steps, nOut]. Each gate has an array of
 * its own, because ND4J is several times slower on strided views.
 *
 * @param first whether x is an input of the graph, and so needs no gradient
 */
record Lstm(int nIn, int nOut, boolean backwards, boolean first) implements Block {
    private static final List<String> GATES = List.of("input", "forget", "output", "candidate");
    private static final int INPUT = 0;
    private static final int FORGET = 1;
    private static final int OUTPUT = 2;
    private static final int CANDIDATE = 3;

    /** The output and the cell after a step, with a row for each example. */
    record State(INDArray output, INDArray cell) {}

    @Override
    public List<Param> params() {
        return GATES.stream()
                .flatMap(gate -> Stream.of(
                        new Param("W-" + gate, nIn, nOut),
                        new Param("U-" + gate, nOut, nOut),
                        new Param("b-" + gate, 1, nOut)))
                .toList();
    }

    @Override
    public Pass forward(Map<String, INDArray> params, INDArray[] inputs, boolean training) {
        Sweep sweep = new Sweep(params, inputs[0], inputs[1]);
        return new Pass(sweep.outputs(), sweep::backward);
    }

    /** Takes one step, for decoding. */
    State step(Map<String, INDArray> params, INDArray x, State before) {
        State after = new State(blank(x, x.rows(), nOut), blank(x, x.rows(), nOut));
        advance(params, fromInput(params, x), before, after, blank(x, x.rows(), nOut));
        return after;
    }

    /** The forget gate starts open. */
    private static List<INDArray> fromInput(Map<String, INDArray> params, INDArray x) {
        return GATES.stream()
                .map(gate -> {
                    INDArray bias = named(params, "b-" + gate);
                    return affine(x, named(params, "W-" + gate), gate.equals("forget") ? bias.add(1) : bias);
                })
                .toList();
    }

    /** Turns the gates' shares of the input into their values, and fills the state after and the tanh of its cell. */
    private static void advance(
            Map<String, INDArray> params, List<INDArray> gates, State before, State after, INDArray squashed) {
        for (int gate = 0; gate < GATES.size(); gate++) {
            INDArray sum = addTimes(gates.get(gate), before.output(), named(params, "U-" + GATES.get(gate)));
            if (gate == CANDIDATE) {
                Ops.tanh(sum);
            } else {
                Ops.sigmoid(sum);
            }
        }
        Ops.add(
                Ops.multiply(gates.get(FORGET), before.cell(), after.cell()),
                Ops.multiply(gates.get(INPUT), gates.get(CANDIDATE), squashed),
                after.cell());
        Nd4j.exec(new Tanh(after.cell(), squashed));
        Ops.multiply(gates.get(OUTPUT), squashed, after.output());
    }

    /** One pass over a batch, whose rows it holds step by step. Each example's padding comes last, whichever the direction. */
    private final class Sweep {
        private final Map<String, INDArray> params;
        private final int batch;
        private final int steps;

        /** For each row of the sweep its row in the input, and the reverse. */
        private final int[] order;

        private final int[] undo;

        private final INDArray x;
        private final List<INDArray> gates;
        private final INDArray squashed;

        /** These start with the zeros before the first step. */
        private final INDArray outputs;

        private final INDArray cells;

        Sweep(Map<String, INDArray> params, INDArray input, INDArray mask) {
            this.params = params;
            batch = mask.rows();
            steps = mask.columns();
            order = new int[batch * steps];
            undo = new int[order.length];
            float[] lengths = Weights.floats(rowSums(mask));
            for (int row = 0; row < order.length; row++) {
                int step = row / batch;
                int length = (int) lengths[row % batch];
                order[row] = row % batch * steps + (backwards && step < length ? length - 1 - step : step);
                undo[order[row]] = row;
            }

            x = pick(input, order);
            gates = fromInput(params, x);
            squashed = blank(x, order.length, nOut);
            outputs = blank(x, (long) order.length + batch, nOut);
            cells = blank(x, (long) order.length + batch, nOut);
            State state = new State(at(outputs, 0).assign(0), at(cells, 0).assign(0));
            for (int step = 0; step < steps; step++) {
                State after = new State(at(outputs, step + 1), at(cells, step + 1));
                advance(params, at(gates, step), state, after, at(squashed, step));
                state = after;
            }
        }

        INDArray outputs() {
            return pick(outputs, IntStream.of(undo).map(row -> row + batch).toArray());
        }

        INDArray[] backward(INDArray outputGradient, Map<String, INDArray> gradients) {
            // Each starts as a slope, for all steps at once, and is multiplied by the gradient when its step comes.
            INDArray ofCells = tanhSlope(squashed).muli(gates.get(OUTPUT));
            List<INDArray> ofGates = List.of(
                    sigmoidSlope(gates.get(INPUT)).muli(gates.get(CANDIDATE)),
                    sigmoidSlope(gates.get(FORGET)).muli(rows(cells, 0, order.length)),
                    sigmoidSlope(gates.get(OUTPUT)).muli(squashed),
                    tanhSlope(gates.get(CANDIDATE)).muli(gates.get(INPUT)));
            INDArray ofOutputs = pick(outputGradient, order);
            INDArray ofOutput = at(ofOutputs, steps - 1);
            INDArray carried = blank(x, batch, nOut).assign(0);
            for (int step = steps - 1; step >= 0; step--) {
                INDArray ofCell = at(ofCells, step).muli(ofOutput).addi(carried);
                at(gates.get(FORGET), step).muli(ofCell, carried);
                INDArray ofEarlier = at(ofOutputs, Math.max(0, step - 1));
                for (int gate = 0; gate < GATES.size(); gate++) {
                    INDArray ofGate = at(ofGates.get(gate), step).muli(gate == OUTPUT ? ofOutput : ofCell);
                    if (step > 0) {
                        addTimesTransposed(ofEarlier, ofGate, named(params, "U-" + GATES.get(gate)));
                    }
                }
                ofOutput = ofEarlier;
            }

            for (int gate = 0; gate < GATES.size(); gate++) {
                weightGradient(gradients.get("W-" + GATES.get(gate)), x, ofGates.get(gate));
                weightGradient(
                        gradients.get("U-" + GATES.get(gate)), rows(outputs, 0, order.length), ofGates.get(gate));
                biasGradient(gradients.get("b-" + GATES.get(gate)), ofGates.get(gate));
            }
            return first ? new INDArray[0] : new INDArray[] {inputGradient(ofGates)};
        }

        private INDArray inputGradient(List<INDArray> ofGates) {
            INDArray sum = blank(x, x.shape()).assign(0);
            for (int gate = 0; gate < GATES.size(); gate++) {
                addTimesTransposed(sum, ofGates.get(gate), named(params, "W-" + GATES.get(gate)));
            }
            return pick(sum, undo);
        }

        private INDArray at(INDArray all, long step) {
            return rows(all, step * batch, (step + 1) * batch);
        }

        private List<INDArray> at(List<INDArray> all, long step) {
            return all.stream().map(array -> at(array, step)).toList();
        }
    }
}
