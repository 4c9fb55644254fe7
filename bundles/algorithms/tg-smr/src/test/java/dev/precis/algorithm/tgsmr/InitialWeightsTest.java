package dev.precis.algorithm.tgsmr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.precis.algorithm.tgsmr.lda.Planted;
import dev.precis.api.Options;
import dev.precis.api.text.Text;
import dev.precis.api.text.TextBuilder;
import dev.precis.mallet.Topics;
import dev.precis.testkit.PlainLanguage;
import dev.precis.testkit.TestTask;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class InitialWeightsTest {
    private final Text text =
            TestTask.of("Ferry ferry ramp.", "Ferry.", "The wheat is in barns.").text();

    /** ferry: 3 ln(4 / 2.5) = 1.41001; every other term: ln(4 / 1.5) = 0.98083. */
    @Test
    void tfIdfSumsOverASentence() {
        assertThat(InitialWeights.tfIdf(text.matrix()))
                .containsExactly(new double[] {1, 1.41001 / 2.39084, 1.96166 / 2.39084}, within(1e-5));
    }

    @Test
    void positionStartsAnewInEachParagraphAndDocument() {
        TextBuilder builder = new TextBuilder(new PlainLanguage());
        builder.startDocument("");
        IntStream.of(0, 0, 0, 0, 1, 1).forEach(paragraph -> builder.addSentence(paragraph, "Ferry."));
        builder.startDocument("");
        builder.addSentence(1, "Ferry.");

        assertThat(InitialWeights.positions(builder.build().sentences()))
                .containsExactly(1, 0.75, 0.5, 0.25, 1, 0.5, 1);
    }

    /** The lengths 3, 1 and 5 have a mean of 3 and a variance of 8/3. */
    @Test
    void lengthIsAGaussian() {
        assertThat(InitialWeights.lengths(text))
                .containsExactly(new double[] {1, Math.exp(-0.75), Math.exp(-0.75)}, within(1e-9));
    }

    /** The second sentence: (0.2 x 0.58976 + 0.6 x 2/3 + 0.4 x 0.47237 + closeness) / 2. */
    @Test
    void thePartsAreMixedAndFallWithThePlaceInTheDocument() {
        Topics topics = Planted.ferriesAndWheat(text);
        Options options = new Options(
                new TgSmr().descriptor().options(),
                Map.of(
                        "tf-idf-weight",
                        "0.2",
                        "position-weight",
                        "0.6",
                        "length-weight",
                        "0.4",
                        "closeness-weight",
                        "1"));

        assertThat(InitialWeights.of(text, topics, options)[1])
                .isCloseTo((0.70690 + topics.closeness(1)) / 2, within(1e-5));
    }
}
