package dev.precis.algorithm.tgsmr;

import dev.precis.api.algorithm.Descriptor;
import dev.precis.api.algorithm.SentenceRater;
import dev.precis.api.algorithm.Task;
import dev.precis.mallet.Topics;

/** A baseline that rates sentences by their topics alone. It runs on TG-SMR's models. */
abstract class TopicRater implements SentenceRater {
    private final Descriptor descriptor;

    TopicRater(String id, String name, String description) {
        descriptor = new Descriptor(id, name, description, TopicSource.TOPICS);
    }

    abstract double[] rate(Topics topics, int sentenceCount);

    @Override
    public final Descriptor descriptor() {
        return descriptor;
    }

    @Override
    public final String modelsOf() {
        return TopicSource.MODELS_OF;
    }

    @Override
    public final double[] rate(Task task) {
        Topics topics = TopicSource.of(task);
        task.explain(new Explainer(task.text(), topics)::topicShares);
        return rate(topics, task.text().sentences().size());
    }
}
