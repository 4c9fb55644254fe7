package dev.precis.networks;

import dev.precis.dl4j.Dl4j;
import org.deeplearning4j.nn.conf.ComputationGraphConfiguration.GraphBuilder;
import org.deeplearning4j.nn.conf.GradientNormalization;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.graph.GraphVertex;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.deeplearning4j.nn.weights.WeightInit;
import org.nd4j.linalg.activations.Activation;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.learning.config.IUpdater;
import org.nd4j.linalg.learning.config.NoOp;

/**
 * The settings that a graph's stock layers and blocks share. Making one starts ND4J.
 *
 * @param clipNorm the longest that a layer's gradient may be; 0 for no limit
 * @param dropout the share of units to drop in training
 */
public record Setup(DataType type, IUpdater updater, double clipNorm, double dropout, long seed) {
    public Setup {
        Dl4j.start();
    }

    /** For a graph whose weights come from a model. */
    public static Setup forUse() {
        return new Setup(DataType.FLOAT, new NoOp(), 0, 0, 1);
    }

    /** For {@link NetworkChecks}: double precision, and nothing random. */
    public static Setup exact() {
        return new Setup(DataType.DOUBLE, new NoOp(), 0, 0, 1);
    }

    public GraphBuilder graph() {
        return new NeuralNetConfiguration.Builder()
                .seed(seed)
                .dataType(type)
                .updater(updater)
                .weightInit(WeightInit.XAVIER)
                .activation(Activation.IDENTITY)
                .gradientNormalization(clipping())
                .gradientNormalizationThreshold(clipNorm)
                .graphBuilder();
    }

    /** Makes a graph with random weights. */
    public static ComputationGraph build(GraphBuilder design) {
        ComputationGraph graph = new ComputationGraph(design.build()) {
            /** DL4J counts only stock layers, and silently skips training where those have no weights. */
            @Override
            public long numParams(boolean backwards) {
                return params().length();
            }
        };
        graph.init();
        return graph;
    }

    public GraphVertex vertex(Block block) {
        return new BlockConfiguration(block, this);
    }

    /** Returns values, given row by row, in the graph's precision. */
    public INDArray array(float[] values, long... shape) {
        return Ops.array(type, values, shape);
    }

    GradientNormalization clipping() {
        return clipNorm > 0 ? GradientNormalization.ClipL2PerLayer : GradientNormalization.None;
    }
}
