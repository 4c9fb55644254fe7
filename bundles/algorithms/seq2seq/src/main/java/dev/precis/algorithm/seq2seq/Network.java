package dev.precis.algorithm.seq2seq;

import dev.precis.api.algorithm.ModelContents;
import dev.precis.networks.Dropout;
import dev.precis.networks.Ops;
import dev.precis.networks.Scratch;
import dev.precis.networks.Setup;
import dev.precis.networks.Weights;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.deeplearning4j.nn.conf.graph.ElementWiseVertex;
import org.deeplearning4j.nn.conf.layers.LossLayer;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.nd4j.linalg.activations.Activation;
import org.nd4j.linalg.api.memory.MemoryWorkspace;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.dataset.MultiDataSet;
import org.nd4j.linalg.lossfunctions.LossFunctions;
import org.nd4j.linalg.ops.transforms.Transforms;

/** The encoder, the decoder and the attention between them. Decoding only reads the weights, so threads may share it. */
final class Network {
    private final Setup setup;
    private final Glossary glossary;
    private final int width;
    private final Lstm forwards;
    private final Lstm backwards;
    private final Feed feed;
    private final Lstm decoder;
    private final Pointer pointer;
    private final ComputationGraph graph;

    /** The chances of each row's next word: of copying each source word, and of writing each word of the glossary. */
    @SuppressWarnings("ArrayRecordComponent")
    record Chances(float[] attention, int places, float[] words, int vocabulary, float[] writing) {
        float[] attention(int row) {
            return Arrays.copyOfRange(attention, row * places, (row + 1) * places);
        }

        double copying(int row, int place) {
            return (1.0 - writing[row]) * attention[row * places + place];
        }

        double writing(int row, int id) {
            return (double) writing[row] * words[row * vocabulary + id];
        }
    }

    /** Starts with random weights. */
    Network(Setup setup, Glossary glossary, int width) {
        this.setup = setup;
        this.glossary = glossary;
        this.width = width;
        forwards = new Lstm(glossary.width() + Inputs.SOURCE_FIGURES, width, false, true);
        backwards = new Lstm(forwards.nIn(), width, true, true);
        feed = new Feed(glossary.width() + Inputs.WORD_FIGURES, width);
        decoder = new Lstm(width, width, false, false);
        pointer = new Pointer(width, glossary.written().size());
        Dropout dropout = new Dropout(setup.dropout());
        graph = Setup.build(setup.graph()
                .addInputs(
                        "source",
                        "sourceMask",
                        "word",
                        "reading",
                        "targetMask",
                        "cues",
                        "rowMask",
                        "rightWord",
                        "rightPlaces")
                .addVertex("forwards", setup.vertex(forwards), "source", "sourceMask")
                .addVertex("backwards", setup.vertex(backwards), "source", "sourceMask")
                .addVertex("both", new ElementWiseVertex(ElementWiseVertex.Op.Add), "forwards", "backwards")
                .addVertex("encoded", setup.vertex(dropout), "both")
                .addVertex("feed", setup.vertex(feed), "encoded", "word", "reading")
                .addVertex("fed", setup.vertex(dropout), "feed")
                .addVertex("decoder", setup.vertex(decoder), "fed", "targetMask")
                .addVertex("decoded", setup.vertex(dropout), "decoder")
                .addVertex(
                        "pointer",
                        setup.vertex(pointer),
                        "decoded",
                        "encoded",
                        "cues",
                        "rowMask",
                        "rightWord",
                        "rightPlaces")
                .addLayer(
                        "loss",
                        new LossLayer.Builder(LossFunctions.LossFunction.MCXENT)
                                .activation(Activation.IDENTITY)
                                .build(),
                        "pointer")
                .validateOutputLayerConfig(false)
                .setOutputs("loss"));
    }

    static Network of(Setup setup, Glossary glossary, ModelContents contents) {
        // The size of a square matrix bounds the width by the size of the file.
        Network network =
                new Network(setup, glossary, Math.max(1, (int) Math.sqrt(contents.array("pointer.W-query").length)));
        Weights.load(network.graph, contents);
        return network;
    }

    ComputationGraph graph() {
        return graph;
    }

    Glossary glossary() {
        return glossary;
    }

    MultiDataSet lesson(List<Pair> pairs) {
        return Inputs.forced(setup, glossary, pairs, setup.dropout());
    }

    /** Returns for each pair the logarithm of each word's chance, that of the end included. */
    List<float[]> logChances(List<Pair> pairs) {
        try (MemoryWorkspace scope = Scratch.open()) {
            float[] chances = Weights.floats(Transforms.log(graph.output(
                            false,
                            scope,
                            Inputs.forced(setup, glossary, pairs, 0).getFeatures())[0]));
            int steps = chances.length / pairs.size();
            return IntStream.range(0, pairs.size())
                    .mapToObj(at -> Arrays.copyOfRange(
                            chances,
                            at * steps,
                            at * steps + pairs.get(at).target().size() + 1))
                    .toList();
        }
    }

    /** Encodes the sources, and prepares so many rows for each. */
    Decoding start(List<Source> sources, int rowsEach) {
        return new Decoding(new Inputs(setup, glossary, sources), sources.size() * rowsEach);
    }

    private Map<String, INDArray> weights(String vertex) {
        return graph.getVertex(vertex).paramTable(false);
    }

    /** Runs the graph's own blocks a word at a time. */
    final class Decoding {
        private final Inputs inputs;
        private final INDArray encoded;
        private Lstm.State state;

        private Decoding(Inputs inputs, int rows) {
            this.inputs = inputs;
            INDArray[] source = {inputs.words(0), inputs.mask(1)};
            encoded = forwards.forward(weights("forwards"), source, false)
                    .output()
                    .addi(backwards.forward(weights("backwards"), source, false).output());
            INDArray zeros = Ops.blank(encoded, rows, width).assign(0);
            state = new Lstm.State(zeros, zeros);
        }

        /** Takes each row's trail, and the row of the step before that it goes on from. */
        Chances next(List<Trail> trails, int[] parents) {
            Inputs.Steps steps = inputs.steps(trails);
            INDArray fed = feed.forward(
                            weights("feed"), new INDArray[] {encoded, steps.words(), steps.reading()}, false)
                    .output();
            state = decoder.step(
                    weights("decoder"),
                    fed,
                    new Lstm.State(Ops.pick(state.output(), parents), Ops.pick(state.cell(), parents)));
            Pointer.Forecast made =
                    pointer.forecast(weights("pointer"), state.output(), encoded, steps.cues(), steps.mask());
            return new Chances(
                    Weights.floats(made.attention()),
                    inputs.width(),
                    Weights.floats(made.words()),
                    pointer.nWords(),
                    Weights.floats(made.writing()));
        }
    }
}
