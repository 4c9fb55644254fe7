package dev.precis.algorithm.bihan.network;

import dev.precis.api.algorithm.ModelContents;
import dev.precis.networks.Block;
import dev.precis.networks.Dropout;
import dev.precis.networks.Scratch;
import dev.precis.networks.Setup;
import dev.precis.networks.Weights;
import java.util.List;
import org.deeplearning4j.nn.conf.ComputationGraphConfiguration.GraphBuilder;
import org.deeplearning4j.nn.conf.distribution.NormalDistribution;
import org.deeplearning4j.nn.conf.graph.MergeVertex;
import org.deeplearning4j.nn.conf.graph.ScaleVertex;
import org.deeplearning4j.nn.conf.layers.ActivationLayer;
import org.deeplearning4j.nn.conf.layers.DenseLayer;
import org.deeplearning4j.nn.conf.layers.EmbeddingLayer;
import org.deeplearning4j.nn.conf.layers.LossLayer;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.nd4j.linalg.activations.Activation;
import org.nd4j.linalg.api.memory.MemoryWorkspace;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.dataset.MultiDataSet;

/** The sentence encoder, the document encoder and the selector as one graph, for one thread at a time. */
public final class Network {
    /** Few words are in a summary, so their mean chances are scaled up to the size of the other inputs. */
    private static final double FORECAST_GAIN = 6;

    /** Few sentences are, either. */
    private static final double FIRST_BIAS = -2;

    private final Setup setup;
    private final Design design;
    private final GraphBuilder builder;
    private final ComputationGraph graph;

    private Network(Setup setup, Design design, int words, boolean learns) {
        this.setup = setup;
        this.design = design;
        builder = setup.graph().addInputs(Batch.INPUTS).allowDisconnected(true);
        String wordWeights = addSentenceEncoder(words);
        String sentenceWeights = addDocumentEncoder();
        addSelector();
        if (learns) {
            add("logits", new Column(), "sentenceLogits", "wordLogits");
            builder.addLayer("loss", new LossLayer.Builder(new WeightedCrossEntropy()).build(), "logits")
                    .setOutputs("loss");
        } else {
            builder.addLayer("chances", new ActivationLayer(Activation.SIGMOID), "sentenceLogits")
                    .addVertex("sentenceWeights", new ScaleVertex(1), sentenceWeights)
                    .addVertex("wordWeights", new ScaleVertex(1), wordWeights)
                    .setOutputs("chances", "sentenceWeights", "wordWeights");
        }
        graph = Setup.build(builder);
    }

    /** Makes a network with random weights, for so many word ids. */
    public static Network toTrain(Setup setup, Design design, int words) {
        return new Network(setup, design, words, true);
    }

    /** Makes a network that can {@link #judge}, once it has {@link #load}ed its weights. */
    public static Network toUse(Design design, int words) {
        return new Network(Setup.forUse(), design, words, false);
    }

    public Network load(ModelContents contents) {
        Weights.load(graph, contents);
        return this;
    }

    public ComputationGraph graph() {
        return graph;
    }

    /** Returns the weights that hold a row for each word id. */
    public INDArray embeddings() {
        return graph.getLayer("words").getParam("W");
    }

    public MultiDataSet encode(List<Lesson> lessons) {
        return new Batch(setup, design, lessons.stream().map(Lesson::window).toList()).toLearn(lessons, embeddings());
    }

    public List<Verdict> judge(List<Window> windows) {
        Batch batch = new Batch(setup, design, windows);
        try (MemoryWorkspace scope = Scratch.open()) {
            INDArray[] outputs = graph.output(false, scope, batch.inputs(embeddings()));
            return batch.verdicts(Weights.floats(outputs[0]), Weights.floats(outputs[1]), Weights.floats(outputs[2]));
        }
    }

    /** Returns the name of the words' weights. */
    private String addSentenceEncoder(int words) {
        int both = 2 * design.wordUnits();
        builder.addLayer(
                "words",
                new EmbeddingLayer.Builder()
                        .nIn(words)
                        .nOut(design.width())
                        .weightInit(new NormalDistribution(0, 0.1))
                        .build(),
                "wordIds");
        add("wordInput", new WordInput(design.wordTraits(), design.width()), "words", "wordAspects", "wordTraits");
        add("wordGru", new Gru(design.width(), design.wordUnits(), 2), dropped("wordInput"), "wordSteps");
        String weights = addPool("word", design.wordUnits(), design.wordAttention());

        // Ours: each word also forecasts whether a summary has it, which gives twenty times the labels to learn from.
        builder.addLayer("wordLogits", dense(both, 2).biasInit(FIRST_BIAS).build(), "wordGru")
                .addLayer("wordChances", new ActivationLayer(Activation.SIGMOID), "wordLogits");
        add("meanChances", new Pool(false), "wordChances", "wordShares", "wordSteps");
        builder.addVertex("forecast", new ScaleVertex(FORECAST_GAIN), "meanChances")
                .addVertex("byLength", new MergeVertex(), dropped("wordPool"), "forecast");
        add("inOrder", new Reorder(), "byLength", "sentenceOrder");
        builder.addVertex("sentences", new MergeVertex(), "inOrder", "sentenceTraits");
        return weights;
    }

    /** Returns the name of the sentences' weights. */
    private String addDocumentEncoder() {
        add("sentenceGru", new Gru(sentenceWidth(), design.sentenceUnits(), 2), "sentences", "sentenceSteps");
        return addPool("sentence", design.sentenceUnits(), design.sentenceAttention());
    }

    /** Eq. 17 and 18. */
    private void addSelector() {
        int units = design.sentenceUnits();
        add("context", new Spread(), "sentencePool", "sentenceSteps");
        builder.addVertex("inContext", new MergeVertex(), "sentenceGru", "context");
        add("selector", new Gru(4 * units, units, 1), "inContext", "sentenceSteps");
        builder.addVertex("states", new MergeVertex(), "sentenceGru", "selector")
                .addLayer(
                        "mix",
                        dense(sentenceWidth() + 3 * units, units)
                                .activation(Activation.TANH)
                                .build(),
                        "sentences",
                        dropped("states"))
                .addLayer("sentenceLogits", dense(units, 1).biasInit(FIRST_BIAS).build(), "mix");
    }

    /** Pools the GRU of the word or the sentence level, and returns the name of the weights that it does so by. */
    private String addPool(String level, int units, boolean attends) {
        String weights = level + (attends ? "Attention" : "Shares");
        if (attends) {
            Attention attention = new Attention(2 * units, design.width(), units);
            add(weights, attention, level + "Gru", level + "Aspects", level + "Shares", level + "Steps");
        }
        add(level + "Pool", new Pool(attends), level + "Gru", weights, level + "Steps");
        return weights;
    }

    private int sentenceWidth() {
        return 2 * design.wordUnits() + 2 + design.sentenceTraits();
    }

    /** Returns the name of a vertex after dropout. */
    private String dropped(String name) {
        if (setup.dropout() == 0) {
            return name;
        }
        add(name + "Dropout", new Dropout(setup.dropout()), name);
        return name + "Dropout";
    }

    private void add(String name, Block block, String... inputs) {
        builder.addVertex(name, setup.vertex(block), inputs);
    }

    private static DenseLayer.Builder dense(int inputs, int outputs) {
        return new DenseLayer.Builder().nIn(inputs).nOut(outputs);
    }
}
