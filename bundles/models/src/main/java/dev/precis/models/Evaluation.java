package dev.precis.models;

import dev.precis.engine.Length;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The result of a {@link Contest}. Scores run from 0 to 100.
 *
 * @param rows how many were scored
 * @param entries in the order of the candidates
 * @param trainedOnRows the models that learned from rows which they were scored on
 */
public record Evaluation(
        String corpus,
        int rows,
        Length length,
        Contest.Measure measure,
        List<Entry> entries,
        List<String> trainedOnRows) {
    /** The kinds of ROUGE, as {@link Entry#scores} names them. */
    public static final List<String> METRICS = List.of("rouge1", "rouge2", "rouge3", "rougeL", "rougeSU4");

    private static final int FEWEST_TELLING_ROWS = 30;

    /** Returns what a reader must be told beside the scores. */
    public List<String> cautions() {
        List<String> cautions = new ArrayList<>();
        trainedOnRows.forEach(
                model -> cautions.add(
                        model + " learned from " + corpus
                                + ", and scores too well on rows that it has seen. Evaluate on its held-out rows, or on other documents."));
        if (rows < FEWEST_TELLING_ROWS) {
            cautions.add(
                    "With fewer than " + FEWEST_TELLING_ROWS + " rows, the intervals and verdicts are only rough.");
        }
        return cautions;
    }

    public Evaluation withTrainedOnRows(List<String> models) {
        return new Evaluation(corpus, rows, length, measure, entries, models);
    }

    /** Returns a metric's name as people write it. */
    public static String label(String metric) {
        return metric.replace("rouge", "ROUGE-");
    }

    /**
     * How one candidate did.
     *
     * @param name its algorithm, and the model if it named one
     * @param models those that made its summaries
     * @param gain its ROUGE-2 less that of the first entry, row by row; null for the first
     * @param failed how many rows it refused or failed on, which score 0
     * @param error the first such failure
     * @param fallbacks how many of its summaries its own method, or its model, did not make
     */
    public record Entry(
            String name,
            List<String> models,
            Map<String, Scores> scores,
            @Nullable Estimate gain,
            double millisPerRow,
            int failed,
            @Nullable String error,
            int fallbacks) {
        public Estimate score(String metric, Contest.Measure measure) {
            Scores found = Objects.requireNonNull(scores.get(metric));
            return switch (measure) {
                case PRECISION -> found.precision();
                case RECALL -> found.recall();
                case F1 -> found.f1();
            };
        }
    }

    /** One kind of ROUGE. */
    public record Scores(Estimate precision, Estimate recall, Estimate f1) {}

    /** A mean over rows, with its 95% bootstrap interval. */
    public record Estimate(double mean, double low, double high) {
        /** Says what this means as an {@link Entry#gain}. */
        public Verdict verdict() {
            return low > 0 ? Verdict.BETTER : high < 0 ? Verdict.WORSE : Verdict.NO_CLEAR_DIFFERENCE;
        }

        public String asGain() {
            String verdict = verdict().name().toLowerCase(Locale.ROOT).replace('_', ' ');
            return String.format(Locale.ROOT, "%+.2f (%+.2f to %+.2f): %s", mean, low, high, verdict);
        }
    }

    /** How a candidate did against the first. */
    public enum Verdict {
        BETTER,
        WORSE,
        NO_CLEAR_DIFFERENCE
    }

    /** One row, with what each candidate made of it. */
    public record Row(String id, String language, List<String> references, List<Output> outputs) {}

    /** One summary and its scores in the measure, or else an empty one and why. */
    public record Output(
            String name,
            String summary,
            double rouge1,
            double rouge2,
            @Nullable String error) {}
}
