package dev.precis.networks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precis.api.algorithm.Descriptor;
import dev.precis.api.algorithm.ModelContents;
import dev.precis.api.training.Trainer;
import dev.precis.api.training.Training;
import dev.precis.testkit.TestTraining;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.deeplearning4j.nn.conf.layers.LossLayer;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.junit.jupiter.api.Test;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.dataset.MultiDataSet;
import org.nd4j.linalg.learning.config.Adam;
import org.nd4j.linalg.lossfunctions.LossFunctions;

class TrainingLoopTest {
    private static final List<Integer> NUMBERS =
            IntStream.range(-20, 20).boxed().toList();

    /** A dense layer, whose backward pass is right where the factor is 1. */
    private record Line(int factor) implements Block {
        @Override
        public List<Param> params() {
            return List.of(new Param("W", 2, 2), new Param("b", 1, 2));
        }

        @Override
        public Pass forward(Map<String, INDArray> params, INDArray[] inputs, boolean training) {
            return new Pass(Ops.affine(inputs[0], params.get("W"), params.get("b")), (delta, gradients) -> {
                Ops.weightGradient(gradients.get("W"), inputs[0], delta.mul(factor));
                Ops.biasGradient(gradients.get("b"), delta);
                return new INDArray[] {Ops.timesTransposed(delta, params.get("W"))};
            });
        }
    }

    private record Teacher(ToDoubleFunction<ComputationGraph> judge) implements Trainer {
        @Override
        public Descriptor descriptor() {
            return new Descriptor("line", "Line", "Fits a line.");
        }

        @Override
        public ModelContents train(Training training) {
            Setup setup = new Setup(DataType.FLOAT, new Adam(0.1), 2, 0.02, training.seed());
            ComputationGraph graph = graph(setup, 1);
            new TrainingLoop<>(
                            training,
                            graph,
                            new Schedule(12, 4, 7, 3, 20),
                            NUMBERS,
                            Math::abs,
                            part -> batch(setup, part))
                    .run(0, ModelContents.EMPTY, "Fit", () -> judge.applyAsDouble(graph));
            return Weights.addTo(ModelContents.EMPTY, graph);
        }

        TestTraining training() {
            return new TestTraining(this, List.of(), List.of());
        }
    }

    @Test
    void learnsAndEndsTheSameAfterResuming() {
        Teacher teacher = new Teacher(graph -> -loss(graph));
        TestTraining first = teacher.training();
        ModelContents learned = first.run().contents();
        ComputationGraph loaded = graph(Setup.forUse(), 1);
        assertThat(loss(loaded)).isGreaterThan(0.5);
        Weights.load(loaded, learned);
        assertThat(loss(loaded)).isLessThan(0.05);
        assertThat(teacher.training().resuming(first.checkpoints().get(1)).run().contents())
                .isEqualTo(learned);
    }

    @Test
    void stopsOnceTheScoreNoLongerRises() {
        Iterator<Integer> scores = List.of(1, 3, 2, 3, 1).iterator();
        TestTraining training = new Teacher(graph -> scores.next()).training();
        training.run();
        assertThat(training.scores()).containsEntry("Best epoch", 1.4).containsEntry("Epochs", 3.5);
    }

    @Test
    void refusesWeightsOfAnotherSize() {
        ComputationGraph graph = graph(Setup.forUse(), 1);
        ModelContents contents = Weights.addTo(ModelContents.EMPTY, graph).with("first.W", 1f);
        assertThatThrownBy(() -> Weights.load(graph, contents)).hasMessageContaining("first.W");
    }

    @Test
    void theChecksTellRightFromWrong() {
        Setup setup = Setup.exact();
        assertThat(NetworkChecks.gradients(graph(setup, 1), batch(setup, NUMBERS)))
                .isTrue();
        assertThat(NetworkChecks.gradients(graph(setup, 2), batch(setup, NUMBERS)))
                .isFalse();
        assertThat(NetworkChecks.padding(
                        NUMBERS,
                        part -> part.stream()
                                .map(number -> new float[] {number})
                                .toList()))
                .isTrue();
        assertThat(NetworkChecks.padding(
                        NUMBERS,
                        part -> part.stream()
                                .map(number -> new float[] {part.size()})
                                .toList()))
                .isFalse();
    }

    private static double loss(ComputationGraph graph) {
        return graph.score(batch(Setup.forUse(), NUMBERS));
    }

    private static ComputationGraph graph(Setup setup, int factor) {
        return Setup.build(setup.graph()
                .addInputs("x")
                .addVertex("first", setup.vertex(new Line(factor)), "x")
                .addVertex("dropout", setup.vertex(new Dropout(setup.dropout())), "first")
                .addVertex("second", setup.vertex(new Line(1)), "dropout")
                .addLayer("loss", new LossLayer.Builder(LossFunctions.LossFunction.MSE).build(), "second")
                .setOutputs("loss"));
    }

    private static MultiDataSet batch(Setup setup, List<Integer> numbers) {
        float[] values = new float[2 * numbers.size()];
        for (int row = 0; row < numbers.size(); row++) {
            values[2 * row] = numbers.get(row) / 10f;
            values[2 * row + 1] = numbers.get(row) % 3;
        }
        INDArray x = setup.array(values, numbers.size(), 2);
        return new MultiDataSet(x, x.rsub(1));
    }
}
