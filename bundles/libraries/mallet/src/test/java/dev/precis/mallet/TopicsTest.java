package dev.precis.mallet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.precis.api.text.TermMatrix;
import dev.precis.api.text.Text;
import dev.precis.testkit.PlainLanguage;
import dev.precis.testkit.TestTask;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TopicsTest {
    private static final Map<String, float[]> CHANCES = Map.of(
            "ferry", new float[] {0.45f, 0.05f}, "ramp", new float[] {0.45f, 0.05f}, "wheat", new float[] {0.1f, 0.9f});

    private final Text text =
            TestTask.of("Ferry.", "Wheat.", "Ramp.", "Nothing known.").text();

    /** Ferry and ramp belong to the first topic at odds of 9 to 1, and wheat to the second. */
    private final Topics topics = new Topics(
            text.matrix(),
            new TopicWords(
                    2,
                    IntStream.range(0, text.termCount())
                            .mapToObj(term -> CHANCES.get(text.term(term)))
                            .toArray(float[][]::new)));

    /** From 0.5, each step takes r = 9p / (9p + 1 - p) and p = (r + 0.3) / 1.6: 0.75, 0.79018, 0.79459. */
    @Test
    void infersASmoothedDistribution() {
        assertThat(topics.share(0, 0)).isCloseTo(0.79459, within(1e-5));
        assertThat(topics.share(1, 0)).isCloseTo(1 - 0.79459, within(1e-5));
        assertThat(topics.share(3, 0)).isEqualTo(0.5);
    }

    /** The first topic gets 0.97134 of ferry and of ramp, and 0.02866 of wheat: (1.97134 + 0.3) / 3.6. */
    @Test
    void theWholeInputSumsItsSentences() {
        assertThat(topics.share(0)).isCloseTo(0.63093, within(1e-5));
    }

    /** KL = (0.79459 - 0.20541) ln(0.79459 / 0.20541) = 0.79705. */
    @Test
    void similarityFallsWithRelativeEntropy() {
        assertThat(topics.similarity(0, topics.logs(1))).isCloseTo(Math.exp(-0.79705), within(1e-4));
        assertThat(topics.similarity(0, topics.logs(2))).isCloseTo(1, within(1e-9));
    }

    /** KL = 0.79459 ln(0.79459 / 0.63093) + 0.20541 ln(0.20541 / 0.36907) = 0.06289; the other way round, 0.07076. */
    @Test
    void closenessRunsFromTheSentenceToTheWhole() {
        assertThat(topics.closeness(0)).isCloseTo(Math.exp(-0.06289), within(1e-4));
    }

    @Test
    void onlyATopicAboveAnEvenShareLeads() {
        assertThat(topics.leading(1, 2)).containsExactly(1);
        assertThat(topics.leading(3, 2)).isEmpty();
    }

    @Test
    void fittingToAnInputTellsItsSubjectsApart() {
        Random random = new Random(1);
        List<List<String>> documents = List.of(about("sea", random), about("farm", random));
        TermMatrix matrix = new TestTask(new PlainLanguage(), documents).text().matrix();

        Topics fitted = new Topics(matrix, TopicWords.fit(matrix, 2));

        int sea = fitted.leading(0, 1)[0];
        assertThat(IntStream.range(0, 60).filter(sentence -> fitted.share(sentence, sea) > 0.5))
                .containsExactlyElementsOf(IntStream.range(0, 30).boxed().toList());
    }

    private static List<String> about(String subject, Random random) {
        return Stream.generate(() ->
                        random.ints(8, 0, 12).mapToObj(word -> subject + word).collect(Collectors.joining(" ")))
                .limit(30)
                .toList();
    }
}
