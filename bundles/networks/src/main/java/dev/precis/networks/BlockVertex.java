package dev.precis.networks;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.deeplearning4j.nn.api.Layer;
import org.deeplearning4j.nn.api.MaskState;
import org.deeplearning4j.nn.api.TrainingConfig;
import org.deeplearning4j.nn.gradient.DefaultGradient;
import org.deeplearning4j.nn.gradient.Gradient;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.deeplearning4j.nn.graph.vertex.BaseGraphVertex;
import org.deeplearning4j.nn.workspace.ArrayType;
import org.deeplearning4j.nn.workspace.LayerWorkspaceMgr;
import org.jspecify.annotations.Nullable;
import org.nd4j.common.primitives.Pair;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.memory.MemoryWorkspace;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.indexing.NDArrayIndex;

/** Runs a block in a graph, on views of the graph's weights and in its workspaces. */
@SuppressWarnings("overrides") // DL4J's base class drops the varargs of its interface.
final class BlockVertex extends BaseGraphVertex {
    private final Block block;
    private final TrainingConfig updating;
    private final INDArray flatParams;
    private final Map<String, INDArray> params;
    private @Nullable INDArray flatGradients;
    private Map<String, INDArray> gradients = Map.of();
    private Block.@Nullable Backward backward;

    BlockVertex(Block block, TrainingConfig updating, ComputationGraph graph, int index, INDArray view, DataType type) {
        super(graph, updating.getLayerName(), index, null, null, type);
        this.block = block;
        this.updating = updating;
        flatParams = view;
        params = split(view);
    }

    /** Glorot's normal distribution. */
    void drawWeights() {
        for (INDArray matrix : params.values()) {
            if (matrix.rows() > 1) {
                matrix.assign(
                        Nd4j.randn(dataType, matrix.shape()).muli(Math.sqrt(2.0 / (matrix.rows() + matrix.columns()))));
            }
        }
    }

    @Override
    public INDArray doForward(boolean training, LayerWorkspaceMgr workspaces) {
        // In training this workspace stays open until the backward pass, which reuses the arrays made here.
        try (MemoryWorkspace scope = workspaces.notifyScopeBorrowed(ArrayType.ACTIVATIONS)) {
            INDArray[] dense = Stream.of(inputs)
                    .map(input -> Ops.dense(input.castTo(dataType)))
                    .toArray(INDArray[]::new);
            Block.Pass pass = block.forward(params, dense, training);
            backward = training ? pass.backward() : null;
            return pass.output();
        }
    }

    @Override
    public Pair<Gradient, INDArray[]> doBackward(boolean truncated, LayerWorkspaceMgr workspaces) {
        try (MemoryWorkspace scope = workspaces.notifyScopeBorrowed(ArrayType.ACTIVATION_GRAD)) {
            INDArray[] ofInputs = Objects.requireNonNull(backward).apply(Ops.dense(epsilon), gradients);
            Gradient ofWeights = new DefaultGradient();
            gradients.forEach((name, view) -> ofWeights.setGradientFor(name, view, 'c'));
            return new Pair<>(ofWeights, Arrays.copyOf(ofInputs, inputs.length));
        }
    }

    @Override
    public void setBackpropGradientsViewArray(INDArray view) {
        flatGradients = view;
        gradients = split(view);
    }

    /** A block takes its masks as inputs. */
    @Override
    public Pair<INDArray, MaskState> feedForwardMaskArrays(INDArray[] masks, MaskState state, int batchSize) {
        return new Pair<>(null, state);
    }

    @Override
    public void clear() {
        super.clear();
        backward = null;
    }

    @Override
    public TrainingConfig getConfig() {
        return updating;
    }

    @Override
    public Map<String, INDArray> paramTable(boolean backpropOnly) {
        return params;
    }

    @Override
    public INDArray params() {
        return flatParams;
    }

    @Override
    public @Nullable INDArray getGradientsViewArray() {
        return flatGradients;
    }

    @Override
    public boolean hasLayer() {
        return false;
    }

    @Override
    public @Nullable Layer getLayer() {
        return null;
    }

    @Override
    public String toString() {
        return vertexName + ": " + block;
    }

    private Map<String, INDArray> split(INDArray flat) {
        Map<String, INDArray> views = new LinkedHashMap<>();
        long start = 0;
        for (Block.Param param : block.params()) {
            long end = start + (long) param.rows() * param.columns();
            views.put(
                    param.name(),
                    flat.get(NDArrayIndex.interval(start, end)).reshape('c', param.rows(), param.columns()));
            start = end;
        }
        return views;
    }
}
