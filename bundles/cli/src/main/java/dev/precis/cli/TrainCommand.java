package dev.precis.cli;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.api.algorithm.Model;
import dev.precis.api.training.ModelFile;
import dev.precis.engine.Engine;
import dev.precis.engine.SummaryOptions;
import dev.precis.models.Card;
import dev.precis.models.Corpora;
import dev.precis.models.Evaluation;
import dev.precis.models.Lab;
import dev.precis.models.ModelInfo;
import dev.precis.models.Models;
import dev.precis.models.Recipe;
import dev.precis.runtime.BundleGroup;
import dev.precis.runtime.DurableFiles;
import dev.precis.runtime.Platform;
import dev.precis.runtime.Scratch;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "train",
        description =
                "Trains a model for an algorithm, with or without a running server. Run it again to go on after an interruption.")
final class TrainCommand implements Callable<Integer> {
    private final Platform platform;

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it before the call.
    private CommandSpec command;

    @Parameters(paramLabel = "ALGORITHM", description = "\"precis model trainers\" lists them, with their options.")
    private String algorithm = "";

    @Option(
            names = "--corpus",
            required = true,
            paramLabel = "ROWS",
            description = "JSON Lines, a table, or a zip file or folder of documents. May be repeated.")
    private List<String> corpus = new ArrayList<>();

    @Option(
            names = "--dev",
            paramLabel = "ROWS",
            description = "Rows to check it on. Default: split some off the corpus.")
    private List<String> dev = new ArrayList<>();

    @Option(names = "--name", required = true, paramLabel = "NAME", description = "What to call the model.")
    private String name = "";

    @Option(
            names = "--option",
            paramLabel = "KEY=VALUE",
            description = "Sets an option of the trainer. May be repeated.")
    private Map<String, String> options = new HashMap<>();

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same corpus, options and seed give the same model. Default: 1.")
    private long seed = Recipe.DEFAULT_SEED;

    @Option(names = "--base", paramLabel = "MODEL", description = "A model to adapt: its name, or a .model file.")
    private String base = "";

    @Option(
            names = "--language",
            paramLabel = "CODE",
            description = "The language of rows that name none. Default: detect it.")
    private String language = SummaryOptions.AUTO;

    @Option(
            names = "--serves",
            split = ",",
            paramLabel = "CODE",
            description = "The model's languages, or all. Default: the corpus's.")
    private List<String> serves = new ArrayList<>();

    @Option(
            names = "--terms",
            paramLabel = "TEXT",
            description = "The data's source and terms of use, for the model's card.")
    private String terms = "";

    @Option(names = "--activate", description = "Makes it the default in the languages that it learned from.")
    private boolean activate;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Writes a .model file, and leaves the data folder as it is.")
    private @Nullable Path out;

    @Mixin
    private CorpusFlags flags = new CorpusFlags();

    @Mixin
    private DataOption data = new DataOption();

    TrainCommand(Platform platform) {
        this.platform = platform;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (out == null) {
            trainIntoDataFolder();
        } else {
            trainIntoFile(out);
        }
        return ExitCode.OK;
    }

    private void trainIntoDataFolder() throws IOException, InterruptedException {
        Administration.startEngine(platform, data);
        Recipe recipe = recipe();
        Path checkpoint = Files.createDirectories(data.folder().path().resolve("models"))
                .resolve(recipe.algorithm() + "." + name + ".checkpoint");
        Path draft = Scratch.folder().resolve("trained");
        Lab.Trained trained = train(recipe, checkpoint, draft);
        finish(store(draft, trained), trained.card(), checkpoint);
    }

    private void trainIntoFile(Path file) throws IOException, InterruptedException {
        checkOut(file);
        platform.start(data.settings(), BundleGroup.ENGINE);
        Path checkpoint = Path.of(file + ".checkpoint");
        Path draft = Path.of(file + ".part");
        Lab.Trained trained = train(recipe(), checkpoint, draft);
        DurableFiles.move(draft, file.toAbsolutePath());
        finish(file.toString(), trained.card(), checkpoint);
    }

    private Lab.Trained train(Recipe recipe, Path checkpoint, Path draft) throws IOException, InterruptedException {
        return platform.service(Lab.class).train(recipe, materials(), new TrainingLines(checkpoint), draft);
    }

    private void checkOut(Path file) throws IOException {
        if (activate || !file.toString().endsWith(ModelFile.EXTENSION)) {
            throw new ParameterException(
                    command.commandLine(),
                    "--out takes a name that ends in " + ModelFile.EXTENSION + ", and no --activate.");
        }
        if (baseIsFile()
                && Files.exists(file)
                && Files.exists(Path.of(base))
                && Files.isSameFile(file, Path.of(base))) {
            throw new ParameterException(command.commandLine(), "--out names the file of --base. Choose another.");
        }
        if (Files.isDirectory(file) || !Files.isWritable(file.toAbsolutePath().resolveSibling("."))) {
            throw new PrecisException(
                    ErrorCode.BAD_SETUP, "Cannot write " + file + ". Name a file in a folder that you can write to.");
        }
    }

    private Recipe recipe() {
        try {
            Recipe recipe = new Recipe(algorithm, name, options, seed, baseIsFile() ? "" : base, serves, flags.split());
            platform.service(Lab.class).check(recipe, out == null);
            platform.service(Engine.class).check(SummaryOptions.DEFAULTS.withLanguage(language));
            return recipe;
        } catch (PrecisException e) {
            throw new ParameterException(command.commandLine(), e.getMessage());
        }
    }

    private boolean baseIsFile() {
        return base.endsWith(ModelFile.EXTENSION);
    }

    private Lab.Materials materials() throws IOException {
        Model adapted = baseIsFile() ? ModelFile.open(() -> Files.newInputStream(Path.of(base))) : null;
        Corpora corpora = platform.service(Corpora.class);
        SummaryOptions defaults = SummaryOptions.DEFAULTS.withLanguage(language);
        return new Lab.Materials(
                flags.read(corpora, corpus, terms, defaults),
                dev.isEmpty() ? null : flags.read(corpora, dev, terms, defaults),
                adapted,
                out == null);
    }

    /** Returns the name that it was stored under. */
    private String store(Path file, Lab.Trained trained) {
        Models models = platform.service(Models.class);
        ModelInfo model = models.keep(Administration.actor(), file);
        if (activate) {
            model = models.activate(
                    Administration.actor(), model.algorithm(), model.name(), trained.learnedLanguages());
            Terminal.say("It is now active in: " + String.join(", ", model.active()) + ".");
        } else {
            Terminal.say("Use it with --model " + model.name() + ", or make it the default: precis model activate "
                    + model.algorithm() + " " + model.name());
        }
        return model.name();
    }

    /** Takes the name or the file under which the model is safe. */
    private static void finish(String model, Card card, Path checkpoint) throws IOException {
        Files.deleteIfExists(checkpoint);
        card.scores()
                .forEach((score, value) -> Terminal.say(score + ": "
                        + new BigDecimal(value, MathContext.DECIMAL32)
                                .stripTrailingZeros()
                                .toPlainString()));
        Evaluation scored = card.dev();
        if (scored != null) {
            ScoreTable.lines(scored).forEach(Terminal::say);
            ScoreTable.sayTrouble(scored);
        }
        Terminal.say("Trained in " + card.seconds() + " s. Fingerprint: " + card.fingerprint());
        Terminal.print(List.of(model));
    }
}
