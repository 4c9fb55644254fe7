package dev.precis.algorithm.auto;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NetworkFitterTest {
    private static final int SENTENCES = 10;

    /** The references hold the sentences in which just one of two traits is high, which no weighted sum can tell. */
    private static Lesson lesson(Random random) {
        float[] traits = new float[SENTENCES * Traits.WIDTH];
        float[] forecast = new float[SENTENCES];
        float[] held = new float[SENTENCES];
        Arrays.fill(forecast, 1);
        for (int sentence = 0; sentence < SENTENCES; sentence++) {
            int row = sentence * Traits.WIDTH;
            for (int trait = 0; trait < 6; trait++) {
                traits[row + trait] = random.nextInt(2);
            }
            held[sentence] = Math.abs(traits[row + 1] - traits[row + 4]);
        }
        return new Lesson(traits, forecast, held);
    }

    @Test
    void learnsARuleOfTwoTraitsThatHoldsOnNewRows() {
        Random random = new Random(7);
        NetworkFitter fitter = new NetworkFitter(
                new float[0], Stream.generate(() -> lesson(random)).limit(400).toList(), 1);
        IntStream.range(0, 8).forEach(pass -> fitter.pass(pass, 8));

        Lesson fresh = lesson(random);
        float[] inputs = Network.standardize(fitter.network(), fresh.traits());
        float[] powers = new float[SENTENCES];
        for (int sentence = 0; sentence < SENTENCES; sentence++) {
            powers[sentence] = Network.run(fitter.network(), inputs, sentence, new float[Network.UNITS], 0);
        }

        float[] errors = fresh.errors(powers);
        assertThat(IntStream.range(0, SENTENCES)).allMatch(sentence -> Math.abs(errors[sentence]) < 0.3);
    }
}
