package dev.precis.algorithm.bihan.network;

import static dev.precis.networks.Ops.addTimes;
import static dev.precis.networks.Ops.addTimesTransposed;
import static dev.precis.networks.Ops.named;

import dev.precis.networks.Block;
import dev.precis.networks.Ops;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.ops.transforms.Transforms;

/**
 * A GRU in one or both directions (Eq. 1 to 7), since DL4J's own has wrong gradients. It takes items and their {@link
 * Steps}, and returns each item's states side by side.
 */
record Gru(int inputs, int units, int directions) implements Block {
    /** Reset, update and new memory. Each has its own arrays, because ND4J is ten times slower on runs of columns. */
    private static final List<String> GATES = List.of("r", "z", "n");

    @Override
    public List<Param> params() {
        List<Param> params = new ArrayList<>();
        for (int direction = 0; direction < directions; direction++) {
            for (String gate : GATES) {
                params.add(new Param("W" + gate + direction, inputs, units));
                params.add(new Param("U" + gate + direction, units, units));
                params.add(new Param("b" + gate + direction, 1, units));
            }
        }
        return params;
    }

    @Override
    public Pass forward(Map<String, INDArray> params, INDArray[] given, boolean training) {
        INDArray x = given[0];
        Steps steps = Steps.of(given[1]);
        INDArray output = Ops.blank(x, x.rows(), (long) directions * units);
        List<Sweep> sweeps = IntStream.range(0, directions)
                .mapToObj(direction -> new Sweep(params, direction, x, steps))
                .toList();
        sweeps.forEach(sweep -> columnsOf(sweep, output).assign(sweep.states));
        return new Pass(output, (dOutput, gradients) -> {
            INDArray dx = Nd4j.create(x.dataType(), x.shape());
            sweeps.forEach(sweep -> sweep.backward(columnsOf(sweep, dOutput).dup('c'), gradients, dx));
            return new INDArray[] {dx};
        });
    }

    private INDArray columnsOf(Sweep sweep, INDArray both) {
        return Ops.columns(both, (long) sweep.direction * units, (sweep.direction + 1L) * units);
    }

    /** One direction: n = tanh(x Wn + (r h) Un + bn), and h += z (n - h). */
    private static final class Sweep {
        private final Map<String, INDArray> params;
        private final int direction;
        private final INDArray x;
        private final Steps steps;
        private final INDArray r;
        private final INDArray z;
        private final INDArray n;
        private final INDArray states;

        Sweep(Map<String, INDArray> params, int direction, INDArray x, Steps steps) {
            this.params = params;
            this.direction = direction;
            this.x = x;
            this.steps = steps;
            r = Ops.affine(x, param("Wr"), param("br"));
            z = Ops.affine(x, param("Wz"), param("bz"));
            n = Ops.affine(x, param("Wn"), param("bn"));
            states = steps.clearPadding(Ops.blank(x, r.shape()));

            Running state = new Running();
            for (int turn = 0; turn < steps.count(); turn++) {
                int step = step(turn);
                INDArray h = state.at(step);
                INDArray reset = Transforms.sigmoid(addTimes(steps.at(step, r), h, param("Ur")), false);
                INDArray update = Transforms.sigmoid(addTimes(steps.at(step, z), h, param("Uz")), false);
                INDArray next = reset.muli(h, steps.at(step, states));
                INDArray memory = Transforms.tanh(addTimes(steps.at(step, n), next, param("Un")), false);
                h.assign(memory.subi(h, next).muli(update).addi(h));
            }
        }

        /** Adds the gradient of the items to dx. */
        void backward(INDArray dStates, Map<String, INDArray> gradients, INDArray dx) {
            INDArray before = steps.shift(states, direction == 0 ? -1 : 1);
            INDArray kept = r.mul(before);
            INDArray keep = z.rsub(1);
            // Each starts as a slope, worked out for all steps at once, and the loop multiplies it by what flows back.
            INDArray dn = steps.clearPadding(Ops.tanhSlope(n).muli(z));
            INDArray dz = states.sub(before).muli(keep);
            INDArray dr = r.rsub(1).muli(kept);

            Running carried = new Running();
            for (int turn = steps.count() - 1; turn >= 0; turn--) {
                int step = step(turn);
                INDArray spare = steps.at(step, dStates);
                INDArray dh = carried.at(step).addi(spare);
                INDArray dUpdate = steps.at(step, dz).muli(dh);
                INDArray dKept = Nd4j.gemm(steps.at(step, dn).muli(dh), param("Un"), spare, false, true, 1, 0);
                INDArray dReset = steps.at(step, dr).muli(dKept);
                dh.muli(steps.at(step, keep)).addi(dKept.muli(steps.at(step, r)));
                addTimesTransposed(addTimesTransposed(dh, dReset, param("Ur")), dUpdate, param("Uz"));
            }

            List<INDArray> deltas = List.of(dr, dz, dn);
            List<INDArray> recurrent = List.of(before, before, kept);
            for (int gate = 0; gate < GATES.size(); gate++) {
                String key = GATES.get(gate) + direction;
                Ops.weightGradient(gradients.get("W" + key), x, deltas.get(gate));
                Ops.weightGradient(gradients.get("U" + key), recurrent.get(gate), deltas.get(gate));
                Ops.biasGradient(gradients.get("b" + key), deltas.get(gate));
                addTimesTransposed(dx, deltas.get(gate), named(params, "W" + key));
            }
        }

        private INDArray param(String name) {
            return named(params, name + direction);
        }

        private int step(int turn) {
            return direction == 0 ? turn : steps.count() - 1 - turn;
        }

        /** A row for each sequence, which is 0 until the sequence's first turn. */
        private final class Running {
            private final INDArray all = Nd4j.create(x.dataType(), steps.size(0), r.columns());
            private INDArray active = all;

            INDArray at(int step) {
                if (active.rows() != steps.size(step)) {
                    active = Ops.rows(all, 0, steps.size(step));
                }
                return active;
            }
        }
    }
}
