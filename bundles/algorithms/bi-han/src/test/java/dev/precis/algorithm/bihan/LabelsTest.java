package dev.precis.algorithm.bihan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.precis.algorithm.bihan.network.Design;
import dev.precis.algorithm.bihan.network.Lesson;
import dev.precis.algorithm.bihan.network.Window;
import dev.precis.api.training.Example;
import dev.precis.testkit.PlainLanguage;
import dev.precis.testkit.TestTask;
import dev.precis.testkit.TestTraining;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class LabelsTest {
    /** The first has ROUGE-2 2 / (1 + 5), and the second has 4 / (2 + 5) and is what greedy ROUGE picks. */
    private final Example example =
            TestTraining.example(new PlainLanguage(), List.of("b c.", "d e f.", "c z."), "b c x d e f.");

    @Test
    void mixesGreedyRougeWithEachSentencesOwn() {
        assertThat(lesson(example, 0.25).sentences()).containsExactly(new float[] {0.5f, 1, 0}, within(1e-6f));
    }

    @Test
    void saysOfEachWordWhetherTheReferenceHasItAndItsPair() {
        byte yes = Window.trait(1);

        assertThat(lesson(example, 0).words())
                .containsExactly(yes, 0, yes, yes, yes, 0, yes, yes, yes, yes, yes, 0, 0, 0);
    }

    @Test
    void ticksAloneCount() {
        Example ticked = new Example("", example.text(), example.references(), Optional.empty(), List.of(2));

        assertThat(lesson(ticked, 0).sentences()).containsExactly(0, 0, 1);
    }

    @Test
    void reviewsWithoutASummaryAreLabelledByTheOthers() {
        List<List<String>> reviews = List.of(
                List.of("Staff friendly."),
                List.of("We drove.", "Staff friendly."),
                List.of("It rained."),
                List.of("Staff friendly."));

        assertThat(Agreement.of(unlabelled(reviews.subList(0, 3)))).isEmpty();
        assertThat(lesson(Agreement.of(unlabelled(reviews)).orElseThrow(), 0.3).sentences())
                .containsExactly(0, 1, 0);
    }

    private static Example unlabelled(List<List<String>> documents) {
        return new Example(
                "", new TestTask(new PlainLanguage(), documents).text(), List.of(), Optional.empty(), List.of());
    }

    private static Lesson lesson(Example example, double greedyShare) {
        Reading reading = new Reading(example.text(), new Design(1, 1, 2, 2, 2, true, true, 9, 9));
        Window window = reading.encode(term -> 0, new int[0], true).toList().get(0);
        return new Labels(example, greedyShare).lesson(window, reading.pieces().get(0));
    }
}
