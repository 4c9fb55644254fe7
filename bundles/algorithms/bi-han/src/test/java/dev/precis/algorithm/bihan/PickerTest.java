package dev.precis.algorithm.bihan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precis.algorithm.bihan.network.Design;
import dev.precis.api.algorithm.Budget;
import dev.precis.api.text.Text;
import dev.precis.testkit.TestSelection;
import dev.precis.testkit.TestTask;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PickerTest {
    /** The second has 2 of the first's bigrams in its 5 words, and the third has its content words in another order. */
    private static final String[] SENTENCES = {
        "Ferry ramp broke badly.", "Ferry ramp broke last night.", "Ramp ferry.", "Bread ran short.", "Milk soured."
    };

    private static final float[] CHANCES = {0.9f, 0.8f, 0.5f, 0.4f, 0.1f};

    @Test
    void admitsASentenceWhileItsOverlapIsAtMostOneLessLambda() {
        assertThat(pick(2, 0.6, 0, "")).containsExactly(0, 1);
        assertThat(pick(2, 0.65, 0, "")).containsExactly(0, 2);
    }

    @Test
    void aRefusedSentenceStillMeetsASentenceCount() {
        assertThat(pick(5, 0.65, 0, "")).containsExactly(0, 2, 3, 4, 1);
    }

    @Test
    void noveltyMarksDownWordsThatTheSummaryHas() {
        assertThat(pick(2, 0.65, 0.5, "")).containsExactly(0, 3);
    }

    @Test
    void eachNamedAspectGetsASentenceBeforeAnyGetsTwo() {
        assertThat(pick(2, 0, 0, "ferry, milk")).containsExactly(0, 4);
    }

    private static Set<Integer> pick(int count, double lambda, double novelty, String query) {
        TestTask task = TestTask.of(SENTENCES).withBudget(new Budget(Budget.Unit.SENTENCES, count));
        Text text = task.text();
        TestSelection selection = new TestSelection(task);
        Reading reading = new Reading(text, new Design(1, 1, 2, 2, 2, true, true, 9, 9));
        new Picker(reading, CHANCES, task.budget(), selection, text.termsOf(query), novelty).pick(lambda);
        return selection.chosen().keySet();
    }
}
