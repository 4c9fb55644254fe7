package dev.precis.networks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OpsTest {
    @ParameterizedTest
    @ValueSource(ints = {5, 5_000})
    void tanhIsRightForFewCellsAndForMany(int cells) {
        float[] values = new float[cells];
        float[] expected = new float[cells];
        for (int cell = 0; cell < cells; cell++) {
            values[cell] = (float) Math.pow(10f * cell / cells - 5, 3);
            expected[cell] = (float) Math.tanh(values[cell]);
        }

        assertThat(Weights.floats(Ops.tanh(Setup.forUse().array(values, cells, 1))))
                .containsExactly(expected, within(1e-6f));
    }
}
