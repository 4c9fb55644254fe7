package dev.precis.algorithm.bihan.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.precis.networks.Block;
import dev.precis.networks.Setup;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.nd4j.linalg.api.ndarray.INDArray;

/** The paper's formulas on one sequence of the two items 1 and -2, with every weight 0.5 and every bias 0. */
class LayersTest {
    private final Setup setup = Setup.exact();
    private final INDArray items = column(1, -2);
    private final INDArray steps = new Steps(1, 1).toInput(setup);

    /**
     * Forward: z = σ(0.5) and h = z tanh(0.5) = 0.28765. Then r = z = σ(-1 + 0.14382) = 0.29814, n = tanh(-1 + 0.5 r h) =
     * -0.74299, and h + z (n - h) = -0.01962. Backward: σ(-1) tanh(-1) = -0.20482; then z = 0.59811, n = 0.41268 and h = 0.16451.
     */
    @Test
    void theGruRunsBothWays() {
        assertThat(run(new Gru(1, 1, 2), items, steps))
                .containsExactly(new double[] {0.28765, 0.16451, -0.01962, -0.20482, 0, 0, 0, 0}, within(5e-5));
    }

    /** With the aspect 1, the scores are 0.5 tanh(1) = 0.38080 and 0.5 tanh(-0.5) = -0.23106. */
    @Test
    void attentionIsASoftmaxOverTheSequence() {
        assertThat(run(new Attention(1, 1, 1), items, column(1, 1), column(0.5f, 0.5f), steps))
                .containsExactly(new double[] {0.64836, 0.35164, 0, 0}, within(5e-5));
    }

    @Test
    void poolingIsAWeightedSum() {
        assertThat(run(new Pool(true), items, column(0.75f, 0.25f), steps)).containsExactly(0.25, 0, 0, 0);
    }

    private double[] run(Block block, INDArray... inputs) {
        Map<String, INDArray> params = block.params().stream()
                .collect(Collectors.toMap(
                        Block.Param::name,
                        param -> setup.array(new float[] {param.name().startsWith("b") ? 0 : 0.5f}, 1, 1)));
        return block.forward(params, inputs, false).output().data().asDouble();
    }

    private INDArray column(float first, float second) {
        return setup.array(new float[] {first, second, 0, 0}, 4, 1);
    }
}
