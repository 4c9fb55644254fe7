package dev.precis.models;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * How to train a model.
 *
 * @param options the values of the trainer's settings
 * @param base the name of an installed model to adapt, or empty
 * @param serves codes of languages, or {@link #ALL}; empty leaves it to the corpus and the trainer
 */
public record Recipe(
        String algorithm,
        String name,
        Map<String, String> options,
        long seed,
        String base,
        List<String> serves,
        Split split) {
    public static final long DEFAULT_SEED = 1;
    public static final String ALL = "all";

    /** A stored job that lacks a field gets it from here. */
    public static final Recipe DEFAULTS = new Recipe("", "", Map.of(), DEFAULT_SEED, "", List.of(), Split.DEFAULT);

    public Recipe {
        algorithm = algorithm.strip().toLowerCase(Locale.ROOT);
        options = Map.copyOf(options);
        serves = serves.stream()
                .map(code -> code.strip().toLowerCase(Locale.ROOT))
                .toList();
    }
}
