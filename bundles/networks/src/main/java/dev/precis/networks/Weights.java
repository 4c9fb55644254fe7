package dev.precis.networks;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.api.algorithm.ModelContents;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.nd4j.linalg.api.memory.MemoryWorkspace;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/** Moves a graph's weights to and from a model, as one array for each matrix, named {@code LAYER.MATRIX}. */
public final class Weights {
    /** Eight bits of precision change no result that matters, and the zeros halve the model's file. */
    private static final int DROPPED_BITS = 16;

    private Weights() {}

    public static ModelContents addTo(ModelContents contents, ComputationGraph graph) {
        ModelContents more = contents;
        for (Map.Entry<String, INDArray> matrix : matrices(graph).entrySet()) {
            more = more.with(matrix.getKey(), rounded(floats(matrix.getValue())));
        }
        return more;
    }

    /** Throws where the model lacks a matrix or has one of another size. */
    public static void load(ComputationGraph graph, ModelContents contents) {
        matrices(graph).forEach((key, matrix) -> assign(matrix, read(contents, key, matrix.length())));
    }

    /** Returns an array of a model, which anyone may have made, and throws where it has another length. */
    public static float[] read(ModelContents contents, String key, long length) {
        float[] values = contents.array(key);
        if (values.length != length) {
            throw new PrecisException(
                    ErrorCode.MODEL_UNAVAILABLE,
                    "The model has " + values.length + " weights in \"" + key + "\", and its network takes " + length
                            + ".");
        }
        return values;
    }

    /** Returns a copy at the precision that models keep. */
    public static float[] rounded(float[] values) {
        float[] rounded = new float[values.length];
        for (int index = 0; index < values.length; index++) {
            int bits = Float.floatToIntBits(values[index]) + (1 << (DROPPED_BITS - 1));
            rounded[index] = Float.intBitsToFloat(bits & (-1 << DROPPED_BITS));
        }
        return rounded;
    }

    /** Overwrites an array with values that are given row by row. */
    public static void assign(INDArray array, float[] values) {
        try (MemoryWorkspace none = Nd4j.getMemoryManager().scopeOutOfWorkspaces();
                INDArray copy = Nd4j.create(values, array.shape(), 'c')) {
            array.assign(copy);
        }
    }

    /** Returns an array's values row by row. */
    public static float[] floats(INDArray array) {
        INDArray dense = array.isView() || array.ordering() != 'c' ? array.dup('c') : array;
        return dense.data().asFloat();
    }

    private static Map<String, INDArray> matrices(ComputationGraph graph) {
        Map<String, INDArray> matrices = new LinkedHashMap<>();
        Stream.of(graph.getVertices())
                .forEach(vertex -> vertex.paramTable(false)
                        .forEach((name, matrix) -> matrices.put(vertex.getVertexName() + "." + name, matrix)));
        return matrices;
    }
}
