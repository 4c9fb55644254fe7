package dev.precis.networks;

import java.util.List;
import org.deeplearning4j.nn.api.TrainingConfig;
import org.deeplearning4j.nn.conf.GradientNormalization;
import org.deeplearning4j.nn.conf.graph.GraphVertex;
import org.deeplearning4j.nn.conf.inputs.InputType;
import org.deeplearning4j.nn.conf.memory.MemoryReport;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.learning.config.IUpdater;
import org.nd4j.linalg.learning.regularization.Regularization;

/** A block as DL4J's builder and updater want it. They pass none of their own settings on to a custom vertex. */
final class BlockConfiguration extends GraphVertex {
    private final Block block;
    private final Setup setup;

    BlockConfiguration(Block block, Setup setup) {
        this.block = block;
        this.setup = setup;
    }

    @Override
    public BlockVertex instantiate(
            ComputationGraph graph, String name, int index, INDArray view, boolean initialize, DataType type) {
        BlockVertex vertex = new BlockVertex(block, new Updating(name, setup), graph, index, view, type);
        if (initialize) {
            vertex.drawWeights();
        }
        return vertex;
    }

    @Override
    public long numParams(boolean backprop) {
        return block.params().stream()
                .mapToLong(param -> (long) param.rows() * param.columns())
                .sum();
    }

    @Override
    public int minVertexInputs() {
        return 1;
    }

    @Override
    public int maxVertexInputs() {
        return Integer.MAX_VALUE;
    }

    @Override
    public InputType getOutputType(int index, InputType... types) {
        throw new UnsupportedOperationException("Give each layer its nIn instead of calling setInputTypes.");
    }

    @Override
    public MemoryReport getMemoryReport(InputType... types) {
        throw new UnsupportedOperationException("A block does not know the shapes of its inputs.");
    }

    @Override
    public GraphVertex clone() {
        return new BlockConfiguration(block, setup);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BlockConfiguration that && block.equals(that.block) && setup.equals(that.setup);
    }

    @Override
    public int hashCode() {
        return block.hashCode();
    }

    private record Updating(String name, Setup setup) implements TrainingConfig {
        @Override
        public String getLayerName() {
            return name;
        }

        @Override
        public List<Regularization> getRegularizationByParam(String param) {
            return List.of();
        }

        @Override
        public boolean isPretrainParam(String param) {
            return false;
        }

        @Override
        public IUpdater getUpdaterByParam(String param) {
            return setup.updater();
        }

        @Override
        public GradientNormalization getGradientNormalization() {
            return setup.clipping();
        }

        @Override
        public double getGradientNormalizationThreshold() {
            return setup.clipNorm();
        }

        @Override
        public void setDataType(DataType type) {}
    }
}
