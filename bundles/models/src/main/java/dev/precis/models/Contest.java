package dev.precis.models;

import dev.precis.engine.Length;
import dev.precis.engine.SummaryOptions;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What to compare on a corpus, and how.
 *
 * @param options values for those of the algorithms that have an option of that name
 * @param measure what the entries are compared by
 * @param cutReferences whether references are cut to a word or character budget too, as DUC does
 * @param language what every row is read as, or {@code auto} for each row's own
 * @param query for the rows that have none
 * @param heldOut null for every row, or how the dev rows were split off, for those alone
 */
public record Contest(
        List<Candidate> candidates,
        Length length,
        Map<String, String> options,
        Measure measure,
        boolean cutReferences,
        @Nullable Split heldOut,
        String language,
        String query) {
    /** A stored job that lacks a field gets it from here. */
    public static final Contest DEFAULTS = new Contest(List.of(), Length.DEFAULT, Map.of(), Measure.F1, false, null);

    /** Takes each row as it is. */
    public Contest(
            List<Candidate> candidates,
            Length length,
            Map<String, String> options,
            Measure measure,
            boolean cutReferences,
            @Nullable Split heldOut) {
        this(candidates, length, options, measure, cutReferences, heldOut, SummaryOptions.AUTO, "");
    }

    /** The three figures of each kind of ROUGE. */
    public enum Measure {
        PRECISION,
        RECALL,
        F1;

        public String label() {
            return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
        }
    }

    /** An algorithm, with the name of a model or else an empty one. */
    public record Candidate(String algorithm, String model) {
        /** Reads a list such as {@code lead,backprop:mine}. Each of the models goes with each that names none. */
        public static List<Candidate> parse(String algorithms, String models) {
            return Stream.of(algorithms.split(","))
                    .map(item -> item.split(":", 2))
                    .flatMap(item -> Stream.of((item.length == 2 ? item[1] : models).split(",", -1))
                            .map(model -> new Candidate(item[0].strip().toLowerCase(Locale.ROOT), model.strip())))
                    .filter(candidate -> !candidate.algorithm().isEmpty())
                    .distinct()
                    .toList();
        }

        @Override
        public String toString() {
            return model.isEmpty() ? algorithm : algorithm + ":" + model;
        }
    }
}
