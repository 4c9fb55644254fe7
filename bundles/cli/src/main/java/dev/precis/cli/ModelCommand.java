package dev.precis.cli;

import dev.precis.api.training.ModelFile;
import dev.precis.models.Lab;
import dev.precis.models.ModelInfo;
import dev.precis.models.Models;
import dev.precis.models.Recipe;
import dev.precis.runtime.BundleGroup;
import dev.precis.runtime.Platform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "model", description = "Manages models, with or without a running server.")
final class ModelCommand {
    private final Platform platform;

    /** The two words that name a model. */
    static final class Named {
        @Parameters(index = "0", paramLabel = "ALGORITHM", description = "The algorithm's id.")
        private String algorithm = "";

        @Parameters(index = "1", paramLabel = "NAME", description = "The model's name.")
        private String name = "";
    }

    /** The languages that a change is for. */
    static final class Languages {
        @Option(names = "--language", split = ",", paramLabel = "CODE", description = "Default: all of the model's.")
        private List<String> codes = new ArrayList<>();
    }

    ModelCommand(Platform platform) {
        this.platform = platform;
    }

    @Command(
            name = "list",
            description =
                    "Prints each model's algorithm, name, origin, languages, active languages and bytes, with tabs between.")
    void list(@Mixin DataOption data) throws IOException {
        Terminal.print(reading(data).list().stream().map(ModelCommand::line).toList());
    }

    @Command(name = "show", description = "Prints a model with its card, as JSON.")
    void show(@Mixin Named model, @Mixin DataOption data) throws IOException {
        Terminal.printJson(reading(data).get(model.algorithm, model.name));
    }

    @Command(name = "trainers", description = "Prints the algorithms that can be trained, and their options.")
    void trainers(@Mixin DataOption data) throws IOException {
        platform.start(data.settings(), BundleGroup.ENGINE);
        List<String> lines = new ArrayList<>();
        for (Lab.TrainerInfo trainer : platform.service(Lab.class).trainers()) {
            lines.add(trainer.id() + " (" + String.join(", ", trainer.languages()) + "): " + trainer.description());
            trainer.options()
                    .forEach(option ->
                            lines.add("  " + option.key() + "=" + option.defaultValue() + "  " + option.description()));
        }
        Terminal.print(lines);
    }

    @Command(name = "activate", description = "Makes a model the one that requests get when they name none.")
    void activate(@Mixin Named model, @Mixin Languages languages, @Mixin DataOption data) throws IOException {
        print(changing(data).activate(Administration.actor(), model.algorithm, model.name, languages.codes));
    }

    @Command(
            name = "rollback",
            description = "Undoes a model's activation, so that what served before it serves again.")
    void rollBack(@Mixin Named model, @Mixin Languages languages, @Mixin DataOption data) throws IOException {
        print(changing(data).rollBack(Administration.actor(), model.algorithm, model.name, languages.codes));
    }

    @Command(name = "export", description = "Writes a model to a new file.")
    void export(
            @Mixin Named model,
            @Option(names = "--out", paramLabel = "FILE", description = "Default: NAME.model.") @Nullable Path file,
            @Mixin DataOption data)
            throws IOException {
        Models models = changing(data);
        Path target = file == null ? Path.of(model.name + ModelFile.EXTENSION) : file;
        ModelInfo found = models.get(model.algorithm, model.name);
        try (NewFile out = new NewFile(target)) {
            models.export(Administration.actor(), found.algorithm(), found.name(), out.stream());
            out.keep();
        }
        Terminal.print(List.of(target.toString()));
    }

    @Command(name = "import", description = "Checks a model file and stores it, without activating it.")
    void importFile(
            @Parameters(paramLabel = "FILE", description = "An exported model.") String file,
            @Option(
                            names = "--name",
                            defaultValue = "",
                            paramLabel = "NAME",
                            description = "Default: the name in the file.")
                    String name,
            @Mixin DataOption data)
            throws IOException {
        print(changing(data)
                .importFile(Administration.actor(), Inputs.file(file).path(), name));
    }

    @Command(name = "delete", description = "Deletes a model that is neither shipped nor active.")
    void delete(@Mixin Named model, @Mixin DataOption data) {
        changing(data).delete(Administration.actor(), model.algorithm, model.name);
        Terminal.say("Deleted " + model.name + ".");
    }

    private Models reading(DataOption data) {
        platform.start(data.settings(), BundleGroup.ENGINE);
        return platform.service(Models.class);
    }

    private Models changing(DataOption data) {
        Administration.startEngine(platform, data);
        return platform.service(Models.class);
    }

    private static void print(ModelInfo model) throws IOException {
        Terminal.print(List.of(line(model)));
    }

    private static String line(ModelInfo model) {
        return String.join(
                "\t",
                model.algorithm(),
                model.name(),
                model.shipped() ? "shipped" : "stored",
                model.languages().isEmpty() ? Recipe.ALL : String.join(",", model.languages()),
                model.active().isEmpty() ? "-" : String.join(",", model.active()),
                String.valueOf(model.bytes()));
    }
}
