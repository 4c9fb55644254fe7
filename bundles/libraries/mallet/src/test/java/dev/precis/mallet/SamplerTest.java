package dev.precis.mallet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SamplerTest {
    /** With one topic and priors of 1, the counts 2 and 1 give the two words the chances 3/5 and 2/5. */
    @Test
    void givesTheLikelihoodOfHeldOutWords() {
        Sampler sampler = new Sampler(List.of(new int[] {0, 0, 1}), 2, 1, 1, 1, 7);
        sampler.sweep();

        assertThat(sampler.logLikelihood(List.of(new int[] {0, 1}))).isCloseTo(Math.log(0.24), within(1e-9));
    }

    @Test
    void theChancesOfAllWordsSumToOne() {
        Sampler sampler = new Sampler(List.of(new int[] {0, 0, 1}, new int[] {2, 1}), 3, 5, 0.2, 0.1, 7);
        sampler.sweep();

        assertThat(IntStream.range(0, 3)
                        .mapToDouble(word -> Math.exp(sampler.logLikelihood(List.of(new int[] {word}))))
                        .sum())
                .isCloseTo(1, within(1e-9));
    }

    @Test
    void keepsEveryWordInExactlyOneTopic() {
        Sampler sampler =
                new Sampler(List.of(new int[] {0, 0, 1}, new int[] {}, new int[] {2}, new int[] {0, 2}), 3, 5, 1, 1, 7);
        for (int sweep = 0; sweep < 50; sweep++) {
            sampler.sweep();
        }
        int[] totals = new int[3];
        sampler.forEachCount((word, topic, count) -> totals[word] += count);

        assertThat(totals).containsExactly(3, 1, 2);
    }
}
