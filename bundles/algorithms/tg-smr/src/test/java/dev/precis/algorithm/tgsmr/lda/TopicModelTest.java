package dev.precis.algorithm.tgsmr.lda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.precis.api.PrecisException;
import dev.precis.api.algorithm.Model;
import dev.precis.api.text.Text;
import dev.precis.mallet.TopicWords;
import dev.precis.testkit.TestTask;
import java.util.List;
import org.junit.jupiter.api.Test;

class TopicModelTest {
    private final Model planted = Planted.model(List.of(List.of("ferry", "ramp"), List.of("judge"), List.of("wheat")));
    private final TopicModel model = new TopicModel(planted.contents());
    private final Text text = TestTask.of("The wheat ferry.", "The ferry ramp.", "The ferry sank.")
            .text();

    @Test
    void coverageCountsContentWordsInEachSentence() {
        assertThat(model.coverage(text)).isEqualTo(5.0 / 6);
    }

    @Test
    void keepsTheTopicsThatATextHasMostOf() {
        TopicWords words = model.topicsOf(text, 2);

        assertThat(words.of(text.termsOf("ferry")[0])).containsExactly(new float[] {0.5f, 0}, within(1e-6f));
        assertThat(words.of(text.termsOf("wheat")[0])).containsExactly(new float[] {0, 1}, within(1e-6f));
        assertThat(words.of(text.termsOf("sank")[0])).isNull();
    }

    @Test
    void refusesCountsThatDoNotFitItsWords() {
        for (float[] counts :
                new float[][] {{}, {0, 0}, {4, 0, 1}, {0, -1, 1}, {0, 0, Float.NaN}, {1, 0, 1, 0, 0, 1}}) {
            assertThatThrownBy(() -> new TopicModel(planted.contents().with("counts", counts)))
                    .isInstanceOf(PrecisException.class)
                    .hasMessageContaining("not those of a topic model");
        }
    }
}
