package dev.precis.cli;

import dev.precis.api.PrecisException;
import dev.precis.engine.AspectOptions;
import dev.precis.engine.Engine;
import dev.precis.engine.Length;
import dev.precis.engine.SummaryOptions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that say how to summarize. */
final class SummaryFlags {
    private final List<Length> lengths = new ArrayList<>();

    @Spec(Spec.Target.MIXEE)
    @SuppressWarnings("NullAway.Init") // picocli sets it before any option.
    private CommandSpec command;

    @Option(
            names = "--algorithm",
            paramLabel = "ID",
            description = "auto (the default), or another such as lead, textrank or tg-smr.")
    private String algorithm = SummaryOptions.AUTO;

    @Option(
            names = "--language",
            paramLabel = "CODE",
            description = "en, hi, ja, or one that you installed. Default: detect it.")
    private String language = SummaryOptions.AUTO;

    @Option(names = "--query", paramLabel = "TEXT", description = "A question or topic to focus on.")
    private String query = "";

    @Option(names = "--model", paramLabel = "NAME", description = "The algorithm's model, where it has several.")
    private String model = "";

    @Option(
            names = "--option",
            paramLabel = "KEY=VALUE",
            description = "Sets an option of the algorithm. May be repeated.")
    private Map<String, String> options = new HashMap<>();

    @Option(names = "--explain", description = "Adds the algorithm's explanations to JSON output.")
    private boolean explain;

    @Option(names = "--key-phrases", paramLabel = "N", description = "Adds up to this many key phrases, such as 10.")
    private int keyPhrases;

    @Option(
            names = "--aspects",
            paramLabel = "N|NAMES",
            description = "Adds what reviews say of this many aspects, or of named ones: \"room, service/staff\".")
    private String aspects = "";

    @Option(names = "--sentences", paramLabel = "N", description = "Exactly this many sentences. Default: 3.")
    void sentences(int amount) {
        length(Length.Unit.SENTENCES, amount);
    }

    @Option(names = "--words", paramLabel = "N", description = "At most this many words.")
    void words(int amount) {
        length(Length.Unit.WORDS, amount);
    }

    @Option(names = "--characters", paramLabel = "N", description = "At most this many characters.")
    void characters(int amount) {
        length(Length.Unit.CHARACTERS, amount);
    }

    @Option(names = "--ratio", paramLabel = "R", description = "This share of the input, such as 0.2.")
    void ratio(double amount) {
        length(Length.Unit.RATIO, amount);
    }

    SummaryOptions options() {
        return new SummaryOptions(
                algorithm,
                language,
                lengths.isEmpty() ? Length.DEFAULT : lengths.get(0),
                query,
                model,
                options,
                explain);
    }

    /** Returns the options once the engine has checked them, so that wrong use shows before any input is read. */
    SummaryOptions checkedBy(Engine engine) {
        SummaryOptions request = options();
        return asUsage(() -> {
            engine.check(request);
            return request.withKeyPhrases(keyPhrases).withAspects(AspectOptions.parse(aspects));
        });
    }

    /** Runs a check whose refusal means that the command was used wrongly. */
    <T> T asUsage(Supplier<T> check) {
        try {
            return check.get();
        } catch (PrecisException e) {
            throw wrongUse(e.getMessage());
        }
    }

    ParameterException wrongUse(String message) {
        return new ParameterException(command.commandLine(), message);
    }

    private void length(Length.Unit unit, double amount) {
        if (!lengths.isEmpty()) {
            throw wrongUse("Give only one of --sentences, --words, --characters and --ratio.");
        }
        lengths.add(asUsage(() -> new Length(unit, amount)));
    }
}
