package dev.precis.models;

import dev.precis.api.Option;
import dev.precis.api.algorithm.Model;
import dev.precis.intake.Progress;
import dev.precis.intake.Source;
import dev.precis.jobs.JobOrder;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Trains and evaluates, on the calling thread or as a job. */
public interface Lab {
    /** The type of a job that trains. Its result is a {@link Trained}. */
    String TRAINING = "training";

    /** The type of a job that evaluates. Its result is an {@link Evaluation}. */
    String EVALUATION = "evaluation";

    /** A trainer, whose id is its algorithm's. */
    record TrainerInfo(
            String id,
            String name,
            String description,
            List<String> languages,
            boolean prefersGpu,
            List<Option> options) {}

    /**
     * What a training run learns from.
     *
     * @param dev null to split some rows off the corpus
     * @param base a model to adapt that is not installed, in the place of the recipe's
     * @param compare whether to score the algorithm as it serves now too
     */
    record Materials(
            Corpus corpus, @Nullable Corpus dev, @Nullable Model base, boolean compare) {}

    /** What a training run made. */
    record Trained(String algorithm, String name, List<String> languages, Card card) {
        /** Returns the languages that it both learned from and serves. */
        public List<String> learnedLanguages() {
            List<String> learned = card.data().get(0).languages().stream()
                    .filter(language -> languages.isEmpty() || languages.contains(language))
                    .toList();
            return learned.isEmpty() ? languages : learned;
        }
    }

    List<TrainerInfo> trainers();

    /** Throws where a recipe could suit no corpus, or where it is to be stored and its name is taken. */
    void check(Recipe recipe, boolean stored);

    /** Throws where a contest could suit no corpus. */
    void check(Contest contest);

    /** Trains, scores the model on the dev rows, and writes its file. */
    Trained train(Recipe recipe, Materials materials, Monitor monitor, Path file)
            throws IOException, InterruptedException;

    /**
     * Summarizes and scores each row that has references.
     *
     * @param rows takes each {@link Evaluation.Row} as a line of JSON
     */
    Evaluation evaluate(Contest contest, Corpus corpus, Progress progress, OutputStream rows) throws IOException;

    /** Does the same for summaries made elsewhere. Each file has lines of JSON with an {@code id} and a {@code summary}. */
    Evaluation score(Contest contest, List<Source.File> summaries, Corpus corpus, Progress progress, OutputStream rows)
            throws IOException;

    /** Returns the F1 of one summary in each of {@link Evaluation#METRICS}, from 0 to 100. */
    Map<String, Double> rouge(String summary, String reference, String language);

    /**
     * Returns a job that trains on stored corpora and stores the model.
     *
     * @param dev empty to split some rows off the corpus
     */
    JobOrder trainingOrder(Recipe recipe, String corpus, String dev, boolean activate);

    JobOrder evaluationOrder(Contest contest, String corpus);

    /** Reads some rows from the outputs of an evaluation job. */
    List<Evaluation.Row> rows(Map<String, Path> outputs, int offset, int limit);
}
