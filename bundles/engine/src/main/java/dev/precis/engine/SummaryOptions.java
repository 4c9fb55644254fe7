package dev.precis.engine;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import java.util.Locale;
import java.util.Map;

/**
 * All of a request but its documents.
 *
 * @param language a language's code, or {@link #AUTO}. A tag such as {@code en-GB} counts as its language.
 * @param query empty where there is none
 * @param model empty for the algorithm's default
 * @param options the values of the algorithm's own options
 * @param explain whether the reply should carry the algorithm's explanations
 * @param keyPhrases how many key phrases the reply should carry at most
 */
public record SummaryOptions(
        String algorithm,
        String language,
        Length length,
        String query,
        String model,
        Map<String, String> options,
        boolean explain,
        int keyPhrases,
        AspectOptions aspects) {
    public static final String AUTO = "auto";
    /** How many key phrases a reader gets who asks for them without a number. */
    public static final int USUAL_KEY_PHRASES = 10;

    private static final int MOST_KEY_PHRASES = 100;
    public static final SummaryOptions DEFAULTS =
            new SummaryOptions(AUTO, AUTO, Length.DEFAULT, "", "", Map.of(), false);

    public SummaryOptions {
        algorithm = algorithm.isBlank() ? AUTO : algorithm.strip().toLowerCase(Locale.ROOT);
        query = query.strip();
        model = model.strip();
        options = Map.copyOf(options);
        if (keyPhrases < 0 || keyPhrases > MOST_KEY_PHRASES) {
            throw new PrecisException(
                    ErrorCode.INVALID_VALUE, "The number of key phrases must be from 0 to " + MOST_KEY_PHRASES + ".");
        }
    }

    /** Asks for no key phrases or aspects. */
    public SummaryOptions(
            String algorithm,
            String language,
            Length length,
            String query,
            String model,
            Map<String, String> options,
            boolean explain) {
        this(algorithm, language, length, query, model, options, explain, 0, AspectOptions.NONE);
    }

    public SummaryOptions withKeyPhrases(int most) {
        return new SummaryOptions(algorithm, language, length, query, model, options, explain, most, aspects);
    }

    public SummaryOptions withAspects(AspectOptions aspects) {
        return new SummaryOptions(algorithm, language, length, query, model, options, explain, keyPhrases, aspects);
    }

    public SummaryOptions withAlgorithm(String algorithm) {
        return new SummaryOptions(algorithm, language, length, query, model, options, explain, keyPhrases, aspects);
    }

    public SummaryOptions withLanguage(String language) {
        return new SummaryOptions(algorithm, language, length, query, model, options, explain, keyPhrases, aspects);
    }

    public SummaryOptions withLength(Length length) {
        return new SummaryOptions(algorithm, language, length, query, model, options, explain, keyPhrases, aspects);
    }

    public SummaryOptions explained() {
        return new SummaryOptions(algorithm, language, length, query, model, options, true, keyPhrases, aspects);
    }

    public SummaryOptions withModel(String model) {
        return new SummaryOptions(algorithm, language, length, query, model, options, explain, keyPhrases, aspects);
    }

    public SummaryOptions withQuery(String query) {
        return new SummaryOptions(algorithm, language, length, query, model, options, explain, keyPhrases, aspects);
    }
}
