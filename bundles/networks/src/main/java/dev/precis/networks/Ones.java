package dev.precis.networks;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.memory.MemoryWorkspace;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/** Columns of ones, with which {@link Ops} sums and tiles. All threads share them, so they must never be written to. */
final class Ones {
    private static final Map<DataType, INDArray> LONGEST = new ConcurrentHashMap<>();

    private Ones() {}

    static INDArray column(DataType type, long rows) {
        INDArray longest = LONGEST.get(type);
        if (longest == null || longest.rows() < rows) {
            try (MemoryWorkspace none = Nd4j.getMemoryManager().scopeOutOfWorkspaces()) {
                longest = Nd4j.ones(type, 2 * rows, 1);
            }
            LONGEST.put(type, longest);
        }
        return Ops.rows(longest, 0, rows);
    }
}
