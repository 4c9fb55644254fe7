package dev.precis.algorithm.seq2seq;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.precis.api.algorithm.Model;
import dev.precis.api.training.Example;
import dev.precis.api.training.Trainer;
import dev.precis.testkit.TestModels;
import dev.precis.testkit.TestTraining;
import dev.precis.testkit.TrainerContract;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class Seq2SeqTrainerTest extends TrainerContract {
    @Override
    protected Trainer trainer() {
        return new Seq2SeqTrainer();
    }

    @Override
    protected Map<String, String> options() {
        return Map.of("width", "4", "epochs", "2");
    }

    @Test
    void neverLearnsToWriteANameANumberOrANegation() {
        Example example = TestTraining.example(
                Samples.ENGLISH,
                List.of("The ferry sank at the pier.", "A guard says that two men of Oslo did not see 3 boats."),
                "Ferry sank at pier, says Oslo: not two or 3");
        Model model = new TestTraining(trainer(), Collections.nCopies(3, example), List.of())
                .withOptions(Map.of("width", "4", "epochs", "1"))
                .run();
        assertThat(model.words("written")).containsExactlyInAnyOrder(",", ":", "or", "says");
    }

    @Test
    void adaptingKeepsTheWordsOfTheBaseAndChangesItsWeights() {
        Model base = TestModels.shipped(Seq2Seq.class, "english");
        Model adapted = new TestTraining(trainer(), corpus().subList(0, 2), List.of())
                .withOptions(Map.of("epochs", "1"))
                .withBase(base)
                .run();
        assertThat(adapted.words("read")).isEqualTo(base.words("read"));
        assertThat(adapted.array("pointer.W-gate"))
                .isNotEqualTo(base.array("pointer.W-gate"))
                .containsExactly(base.array("pointer.W-gate"), within(0.02f));
    }

    @Test
    void refusesReferencesThatHaveNothingToDoWithTheirDocuments() {
        Example example = TestTraining.example(Samples.ENGLISH, List.of("The ferry sank."), "Prices rise");
        assertThatThrownBy(new TestTraining(trainer(), List.of(example), List.of())::run)
                .hasMessageContaining("overlap");
    }
}
