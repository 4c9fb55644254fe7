package dev.precis.algorithm.tgsmr;

import dev.precis.algorithm.tgsmr.lda.TopicModel;
import dev.precis.api.Option;
import dev.precis.api.Warning;
import dev.precis.api.algorithm.Model;
import dev.precis.api.algorithm.ModelCache;
import dev.precis.api.algorithm.Task;
import dev.precis.api.text.TermMatrix;
import dev.precis.mallet.TopicWords;
import dev.precis.mallet.Topics;

/** Finds a task's topics: in its trained model where that knows the input's words, and otherwise in the input itself. */
final class TopicSource {
    static final String MODELS_OF = "tg-smr";

    static final Option TOPICS =
            Option.integer("topics", "How many topics to find in the input. With 0, its length decides.", 0, 0, 100);

    private static final double LEAST_COVERAGE = 0.7;
    private static final int MOST_TOPICS = 24;

    /** The three algorithms share their models. */
    private static final ModelCache<TopicModel> MODELS = new ModelCache<>(TopicModel::new);

    private TopicSource() {}

    static Topics of(Task task) {
        TermMatrix matrix = task.text().matrix();
        int asked = task.options().integer(TOPICS);
        int count = asked > 0 ? asked : countFor(matrix);
        TopicWords words = task.model()
                .filter(model -> covers(model, task))
                .map(model -> MODELS.get(model).topicsOf(task.text(), count))
                .orElseGet(() -> TopicWords.fit(matrix, count));
        return new Topics(matrix, words);
    }

    /** Gives a news article about 5 topics, and ten of them about 18. */
    private static int countFor(TermMatrix matrix) {
        return Math.max(2, Math.min(MOST_TOPICS, (int) Math.round(0.3 * Math.sqrt(matrix.entryCount()))));
    }

    private static boolean covers(Model model, Task task) {
        double coverage = MODELS.get(model).coverage(task.text());
        if (coverage < LEAST_COVERAGE) {
            task.warn(new Warning(
                    "model_unused",
                    "The model \"" + model.name() + "\" knows only " + (int) (100 * coverage)
                            + "% of this text's words, so topics were fitted to the text instead."));
        }
        return coverage >= LEAST_COVERAGE;
    }
}
