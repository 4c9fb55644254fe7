package dev.precis.algorithm.bihan.network;

import static dev.precis.networks.Ops.add;
import static dev.precis.networks.Ops.addTimes;
import static dev.precis.networks.Ops.addTimesTransposed;
import static dev.precis.networks.Ops.multiply;
import static dev.precis.networks.Ops.subtract;

import dev.precis.networks.Ops;
import java.util.List;
import java.util.function.Function;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/** A GRU's way through some sequences: n = tanh(x Wn + bn + (r h) Un), and h += z (n - h). */
final class Sweep {
    /** Reset, update and new memory. Each has its own arrays, because ND4J is ten times slower on runs of columns. */
    static final List<String> GATES = List.of("r", "z", "n");

    private final Steps steps;
    private final INDArray r;
    private final INDArray z;
    private final INDArray n;
    private final INDArray ur;
    private final INDArray uz;
    private final INDArray un;
    private final INDArray states;

    /** The gradients of what a gate was given. */
    record Gradients(String gate, INDArray input, INDArray weights) {}

    /**
     * Runs the forward pass.
     *
     * @param input makes a gate's x W + b for every item, which is then overwritten
     * @param weights gives a gate's U
     */
    Sweep(Steps steps, Function<String, INDArray> input, Function<String, INDArray> weights) {
        this.steps = steps;
        r = input.apply("r");
        z = input.apply("z");
        n = input.apply("n");
        ur = weights.apply("r");
        uz = weights.apply("z");
        un = weights.apply("n");
        states = steps.clearPadding(Ops.blank(r, r.shape()));

        Running state = new Running();
        for (int step = 0; step < steps.count(); step++) {
            INDArray h = state.at(step);
            INDArray reset = Ops.sigmoid(addTimes(steps.at(step, r), h, ur));
            INDArray update = Ops.sigmoid(addTimes(steps.at(step, z), h, uz));
            INDArray next = multiply(reset, h, steps.at(step, states));
            INDArray memory = Ops.tanh(addTimes(steps.at(step, n), next, un));
            multiply(subtract(memory, h, next), update, next);
            h.assign(add(next, h, next));
        }
    }

    INDArray states() {
        return states;
    }

    List<Gradients> backward(INDArray dStates) {
        INDArray before = steps.previous(states);
        INDArray kept = r.mul(before);
        INDArray keep = z.rsub(1);
        // Each starts as a slope, worked out for all steps at once, and the loop multiplies it by what flows back.
        INDArray dn = steps.clearPadding(Ops.tanhSlope(n).muli(z));
        INDArray dz = states.sub(before).muli(keep);
        INDArray dr = r.rsub(1).muli(kept);

        Running carried = new Running();
        for (int step = steps.count() - 1; step >= 0; step--) {
            INDArray dh = carried.at(step).addi(steps.at(step, dStates));
            INDArray dUpdate = steps.at(step, dz).muli(dh);
            INDArray dKept = Ops.timesTransposed(steps.at(step, dn).muli(dh), un);
            INDArray dReset = steps.at(step, dr).muli(dKept);
            dh.muli(steps.at(step, keep)).addi(dKept.muli(steps.at(step, r)));
            addTimesTransposed(addTimesTransposed(dh, dReset, ur), dUpdate, uz);
        }
        return List.of(
                new Gradients("r", dr, Ops.transposedTimes(before, dr)),
                new Gradients("z", dz, Ops.transposedTimes(before, dz)),
                new Gradients("n", dn, Ops.transposedTimes(kept, dn)));
    }

    /** A row for each sequence, which is 0 until the sequence's first turn. */
    private final class Running {
        private final INDArray all = Nd4j.create(r.dataType(), steps.size(0), r.columns());
        private INDArray active = all;

        INDArray at(int step) {
            if (active.rows() != steps.size(step)) {
                active = Ops.rows(all, 0, steps.size(step));
            }
            return active;
        }
    }
}
