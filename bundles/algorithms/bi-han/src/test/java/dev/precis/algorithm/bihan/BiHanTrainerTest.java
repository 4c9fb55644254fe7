package dev.precis.algorithm.bihan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precis.api.algorithm.Model;
import dev.precis.api.training.Example;
import dev.precis.api.training.Trainer;
import dev.precis.testkit.PlainLanguage;
import dev.precis.testkit.TestModels;
import dev.precis.testkit.TestTraining;
import dev.precis.testkit.TrainerContract;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BiHanTrainerTest extends TrainerContract {
    @Override
    protected Trainer trainer() {
        return new BiHanTrainer();
    }

    @Override
    protected Map<String, String> options() {
        return Map.of("epochs", "2", "embedding", "4", "word-units", "2", "sentence-units", "2");
    }

    @Test
    void adaptingKeepsTheWordsAndSizesOfTheBase() {
        Model base = TestModels.shipped(BiHan.class, "news");

        Model adapted = training().withBase(base).run();

        assertThat(adapted.words(Knowledge.WORDS)).isEqualTo(base.words(Knowledge.WORDS));
        assertThat(adapted.array("mix.W")).hasSameSizeAs(base.array("mix.W")).isNotEqualTo(base.array("mix.W"));
    }

    @Test
    void refusesRowsThatTeachNothing() {
        Example bare = TestTraining.example(new PlainLanguage(), List.of("The ferry closed.", "It rained."));

        assertThatThrownBy(new TestTraining(trainer(), List.of(bare), List.of())::run)
                .hasMessageContaining("4 reviews of one item");
    }
}
