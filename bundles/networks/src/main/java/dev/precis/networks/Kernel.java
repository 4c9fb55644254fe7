package dev.precis.networks;

import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.api.ops.CustomOp;
import org.nd4j.linalg.api.ops.OpContext;
import org.nd4j.linalg.api.ops.impl.reduce.Mmul;
import org.nd4j.linalg.api.ops.impl.transforms.pairwise.arithmetic.AddOp;
import org.nd4j.linalg.api.ops.impl.transforms.pairwise.arithmetic.MulOp;
import org.nd4j.linalg.api.ops.impl.transforms.pairwise.arithmetic.SubOp;
import org.nd4j.linalg.factory.Nd4j;

/**
 * An operation on two arrays, with a context that each thread reuses. ND4J's methods make one for every call, which
 * costs more than a step of a recurrent layer, and leave it to the garbage collector, whose pauses then grow long.
 */
final class Kernel {
    static final Kernel PLUS = new Kernel(new AddOp());
    static final Kernel MINUS = new Kernel(new SubOp());
    static final Kernel CELL_PRODUCT = new Kernel(new MulOp());
    static final Kernel TIMES = product(false, false, 0);
    static final Kernel TIMES_TRANSPOSED = product(false, true, 0);
    static final Kernel TRANSPOSED_TIMES = product(true, false, 0);
    static final Kernel ADD_TIMES = product(false, false, 1);
    static final Kernel ADD_TIMES_TRANSPOSED = product(false, true, 1);

    private final CustomOp op;
    private final ThreadLocal<OpContext> contexts = ThreadLocal.withInitial(this::newContext);

    private Kernel(CustomOp op) {
        this.op = op;
    }

    /** Returns the result, which must be dense and of the right shape. */
    INDArray apply(INDArray a, INDArray b, INDArray result) {
        OpContext context = contexts.get();
        try {
            context.setInputArrays(a, b);
            context.setOutputArray(0, result);
            Nd4j.exec(op, context);
            return result;
        } finally {
            context.purge();
        }
    }

    private OpContext newContext() {
        OpContext context = Nd4j.getExecutioner().buildContext();
        context.setIArguments(op.iArgs());
        context.setTArguments(op.tArgs());
        context.shapeFunctionOverride(true);
        return context;
    }

    private static Kernel product(boolean transposeA, boolean transposeB, double kept) {
        Mmul op = new Mmul();
        op.addIArgument(transposeA ? 1 : 0, transposeB ? 1 : 0, 0);
        op.addTArgument(1, kept);
        return new Kernel(op);
    }
}
