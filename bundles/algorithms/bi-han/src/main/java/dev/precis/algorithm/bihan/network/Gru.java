package dev.precis.algorithm.bihan.network;

import dev.precis.networks.Block;
import dev.precis.networks.Ops;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.indexing.NDArrayIndex;

/**
 * A GRU in one or both directions (Eq. 1 to 7), since DL4J's own has wrong gradients. It takes items and their {@link
 * Steps}, and returns each item's states side by side.
 *
 * <p>A step costs a dozen ND4J calls however wide it is, so both directions run as one {@link Sweep} of twice the width,
 * whose right half reads each sequence from its end.
 */
record Gru(int inputs, int units, int directions) implements Block {
    @Override
    public List<Param> params() {
        List<Param> params = new ArrayList<>();
        for (int direction = 0; direction < directions; direction++) {
            for (String gate : Sweep.GATES) {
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
        UnaryOperator<INDArray> turn = directions == 1 ? items -> items : steps::reverseRightHalves;
        Sweep sweep = new Sweep(
                steps,
                gate -> turn.apply(Ops.affine(x, joined(params, "W" + gate), joined(params, "b" + gate))),
                gate -> joined(params, "U" + gate));

        return new Pass(turn.apply(sweep.states()), (dOutput, gradients) -> {
            INDArray dx = Nd4j.create(x.dataType(), x.shape());
            for (Sweep.Gradients of : sweep.backward(turn.apply(dOutput))) {
                String gate = of.gate();
                INDArray delta = turn.apply(of.input());
                split(Ops.transposedTimes(x, delta), gradients, "W" + gate);
                split(of.weights(), gradients, "U" + gate);
                split(Ops.fold(delta, 1), gradients, "b" + gate);
                Ops.addTimesTransposed(dx, delta, joined(params, "W" + gate));
            }
            return new INDArray[] {dx};
        });
    }

    /** Returns the directions' matrices of one name as one. */
    private INDArray joined(Map<String, INDArray> params, String name) {
        INDArray first = Ops.named(params, name + 0);
        long width = (long) directions * units;
        INDArray joined = Nd4j.create(first.dataType(), isRecurrent(name) ? width : first.rows(), width);
        for (int direction = 0; direction < directions; direction++) {
            part(joined, name, direction).assign(Ops.named(params, name + direction));
        }
        return joined;
    }

    private void split(INDArray joined, Map<String, INDArray> gradients, String name) {
        for (int direction = 0; direction < directions; direction++) {
            Ops.named(gradients, name + direction).assign(part(joined, name, direction));
        }
    }

    /** The parts lie side by side, or along the diagonal where each must see only its own direction's state. */
    private INDArray part(INDArray joined, String name, int direction) {
        int from = direction * units;
        return joined.get(
                isRecurrent(name) ? NDArrayIndex.interval(from, from + units) : NDArrayIndex.all(),
                NDArrayIndex.interval(from, from + units));
    }

    private static boolean isRecurrent(String name) {
        return name.startsWith("U");
    }
}
