package dev.precis.algorithm.tgsmr.lda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.precis.api.algorithm.Model;
import dev.precis.api.text.Text;
import dev.precis.api.training.Example;
import dev.precis.api.training.Trainer;
import dev.precis.mallet.Topics;
import dev.precis.testkit.PlainLanguage;
import dev.precis.testkit.TestTask;
import dev.precis.testkit.TestTraining;
import dev.precis.testkit.TrainerContract;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TopicTrainerTest extends TrainerContract {
    @Override
    protected Trainer trainer() {
        return new TopicTrainer();
    }

    @Override
    protected Map<String, String> options() {
        return Map.of("min-topics", "2", "max-topics", "10", "step", "2", "sweeps", "40");
    }

    @Override
    protected List<Example> corpus() {
        Random random = new Random(1);
        return IntStream.range(0, 64)
                .mapToObj(row -> Planted.sentences(Planted.SUBJECTS.get(row % 4), 8, random))
                .map(sentences -> TestTraining.example(new PlainLanguage(), sentences))
                .toList();
    }

    @Test
    void choosesTheTopicCountThatFitsBestAndKeepsTheCurve() {
        TestTraining training = training();
        Model model = training.run();

        List<Double> curve = training.curves().get("Fit (ln P per word)");
        assertThat(curve).hasSize(5);
        assertThat(curve.indexOf(Collections.max(curve))).isEqualTo(1);
        assertThat(training.scores()).containsEntry("Topics", 4.0);
        // Each word is one of its subject's twelve.
        assertThat(curve.get(1)).isCloseTo(Math.log(1.0 / 12), within(0.2));

        Text text = TestTask.of("sea1 sea2.", "sea3 sea4.", "farm1 farm2.").text();
        Topics topics = new Topics(text.matrix(), new TopicModel(model.contents()).topicsOf(text, 4));
        assertThat(topics.leading(0, 1)).isEqualTo(topics.leading(1, 1)).isNotEqualTo(topics.leading(2, 1));
    }

    @Test
    void anotherSeedGivesAnotherModel() {
        assertThat(training().withSeed(2).run().contents())
                .isNotEqualTo(training().run().contents());
    }

    @Test
    void readsNoMoreWordsThanAsked() {
        Model model = training()
                .withOptions(Map.of("max-words", "40", "max-topics", "2"))
                .run();

        assertThat(model.words("words"))
                .extracting(word -> word.replaceAll("\\d", ""))
                .containsOnly(model.words("words").get(0).replaceAll("\\d", ""));
    }

    @Test
    void refusesACorpusInWhichNoWordRepeats() {
        List<Example> corpus = List.of(TestTraining.example(new PlainLanguage(), List.of("The ferry is the last.")));

        assertThatThrownBy(new TestTraining(trainer(), corpus, List.of())::run)
                .hasMessageContaining("No content word occurs twice");
    }
}
