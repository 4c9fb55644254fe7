package dev.precis.models.internal;

import dev.precis.api.ErrorCode;
import dev.precis.api.Options;
import dev.precis.api.PrecisException;
import dev.precis.api.algorithm.Model;
import dev.precis.api.algorithm.ModelContents;
import dev.precis.api.training.Example;
import dev.precis.api.training.LabelledModel;
import dev.precis.api.training.ModelFile;
import dev.precis.api.training.ModelLabel;
import dev.precis.api.training.Trainer;
import dev.precis.engine.Engine;
import dev.precis.engine.Workshop;
import dev.precis.models.Card;
import dev.precis.models.Corpus;
import dev.precis.models.CorpusInfo;
import dev.precis.models.CorpusRow;
import dev.precis.models.Lab;
import dev.precis.models.Monitor;
import dev.precis.models.Recipe;
import dev.precis.models.internal.corpus.CorpusFile;
import dev.precis.runtime.Sha256;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One run of a trainer, from the corpus to the model's file. */
final class TrainingRun {
    private final Workshop workshop;
    private final Engine engine;
    private final Recipe recipe;
    private final Lab.Materials materials;
    private final Monitor monitor;
    private final Inventory inventory;
    private final Trainer trainer;
    private final Options options;

    /** A model that has no file yet. */
    private record Fresh(ModelLabel label, ModelContents contents) implements LabelledModel {}

    TrainingRun(Workshop workshop, Engine engine, Recipe recipe, Lab.Materials materials, Monitor monitor) {
        this.workshop = workshop;
        this.engine = engine;
        this.recipe = recipe;
        this.materials = materials;
        this.monitor = monitor;
        inventory = new Inventory(workshop, engine);
        trainer = workshop.trainer(recipe.algorithm());
        options = new Options(trainer.descriptor().options(), recipe.options());
    }

    Lab.Trained run(Path out) throws IOException, InterruptedException {
        monitor.progress(0, "Reading the corpus");
        Corpus devCorpus = materials.dev();
        try (CorpusFile file = new CorpusFile(materials.corpus().rows());
                CorpusFile devFile = devCorpus == null ? null : new CorpusFile(devCorpus.rows())) {
            if (devCorpus != null && devFile != null) {
                return run(
                        usable(materials.corpus(), file, file.entries()),
                        usable(devCorpus, devFile, devFile.entries()),
                        out);
            }
            List<CorpusFile.Entry> held = file.heldOut(recipe.split());
            List<CorpusFile.Entry> rest = file.entries().stream()
                    .filter(Predicate.not(Set.copyOf(held)::contains))
                    .toList();
            return run(usable(materials.corpus(), file, rest), usable(materials.corpus(), file, held), out);
        }
    }

    private Lab.Trained run(CorpusPart train, CorpusPart dev, Path out) throws IOException, InterruptedException {
        if (train.entries().isEmpty()) {
            throw unsuited(trainer, options, materials.corpus().info(), workshop)
                    .orElseGet(() -> new PrecisException(
                            ErrorCode.EMPTY_INPUT,
                            "No row is left for " + recipe.algorithm() + " to learn from. Give it more."));
        }
        ModelLabel label = new ModelLabel(recipe.name(), recipe.algorithm(), served(train));
        Optional<Model> base = base(train.languages());
        String trainHash = Sha256.of(train.corpus().rows());
        String devHash =
                materials.dev() == null ? trainHash : Sha256.of(dev.corpus().rows());
        List<Card.Data> data = List.of(train.describe("train", trainHash), dev.describe("dev", devHash));
        Map<String, String> settings = new LinkedHashMap<>();
        trainer.descriptor().options().forEach(option -> settings.put(option.key(), options.text(option)));
        Journal journal = new Journal(
                monitor,
                Json.write(List.of(
                        version(),
                        data,
                        settings,
                        recipe.seed(),
                        recipe.split(),
                        base.map(model -> Cards.fingerprint(model.contents())).orElse(""))),
                label);

        Model model = new Fresh(label, learn(train, dev, base, journal));

        Card card = new Card(
                Cards.now(),
                version(),
                data,
                terms(base),
                settings,
                recipe.seed(),
                materials.dev() == null ? recipe.split() : null,
                base.map(Model::name).orElse(null),
                false,
                journal.seconds(),
                journal.scores(),
                journal.curves(),
                new DevScoring(workshop, engine, monitor, materials.compare()).score(model, dev),
                Cards.fingerprint(model.contents()));
        ModelFile.write(Files.newOutputStream(out), label, Json.write(card), model.contents());
        return new Lab.Trained(label.algorithm(), label.name(), label.languages(), card);
    }

    /** Returns why a trainer could take no row of a corpus. */
    static Optional<PrecisException> unsuited(Trainer trainer, Options options, CorpusInfo corpus, Workshop workshop) {
        String id = trainer.descriptor().id();
        if (corpus.languages().keySet().stream().map(workshop::pack).noneMatch(trainer::learnsFrom)) {
            return Optional.of(new PrecisException(
                    ErrorCode.LANGUAGE_UNAVAILABLE,
                    id + " cannot learn from the languages of " + corpus.id() + ": "
                            + String.join(", ", corpus.languages().keySet()) + "."));
        }
        if (corpus.labelled() == 0 && trainer.needsReferences(options)) {
            return Optional.of(new PrecisException(
                    ErrorCode.EMPTY_INPUT,
                    id + " learns from summaries, and " + corpus.id()
                            + " has none. Give its rows \"references\", or tick sentences on the Corpora page."));
        }
        return Optional.empty();
    }

    private ModelContents learn(CorpusPart train, CorpusPart dev, Optional<Model> base, Journal journal)
            throws IOException, InterruptedException {
        Thread runner = Thread.currentThread();
        Examples examples = new Examples(workshop);
        Function<CorpusRow, Example> analyse = row -> {
            Lesson.checkCancelled(runner);
            return examples.of(row);
        };
        Optional<ModelContents> resumed = journal.resume();
        resumed.ifPresent(state -> monitor.resumed());
        ModelContents contents = workshop.train(
                recipe.algorithm(),
                new Lesson(
                        train.file().view(train.entries(), analyse),
                        dev.file().view(dev.entries(), analyse),
                        recipe.seed(),
                        options,
                        base,
                        resumed,
                        monitor,
                        journal,
                        runner));
        Cards.notFinite(contents).ifPresent(key -> {
            throw new PrecisException(
                    ErrorCode.INVALID_VALUE,
                    "Training diverged: \"" + key
                            + "\" holds values that are no numbers. Try other settings, such as a lower learning rate.");
        });
        return contents;
    }

    private CorpusPart usable(Corpus corpus, CorpusFile file, List<CorpusFile.Entry> entries) {
        Set<String> languages = corpus.info().languages().keySet().stream()
                .filter(language -> trainer.learnsFrom(workshop.pack(language)))
                .collect(Collectors.toSet());
        boolean needsReferences = trainer.needsReferences(options);
        return new CorpusPart(
                corpus,
                file,
                entries.stream()
                        .filter(entry -> languages.contains(entry.language()) && (entry.labelled() || !needsReferences))
                        .toList());
    }

    private List<String> served(CorpusPart train) {
        if (recipe.serves().isEmpty()) {
            return trainer.isLanguageNeutral() ? List.of() : train.languages();
        }
        return recipe.serves().contains(Recipe.ALL) ? List.of() : recipe.serves();
    }

    private Optional<Model> base(List<String> languages) {
        Model given = materials.base();
        if (given != null && !given.algorithm().equals(recipe.algorithm())) {
            throw new PrecisException(
                    ErrorCode.INVALID_VALUE,
                    "The base is a model of " + given.algorithm() + ", not of " + recipe.algorithm() + ".");
        }
        if (given != null) {
            return Optional.of(given);
        }
        if (!recipe.base().isEmpty()) {
            return Optional.of(inventory.require(recipe.algorithm(), recipe.base()));
        }
        if (!trainer.extendsActiveModel()) {
            return Optional.empty();
        }
        return languages.stream()
                .flatMap(language -> workshop.inUse(recipe.algorithm(), language).stream())
                .findFirst();
    }

    /** An adapted model is bound by the terms of what its base learned from, too. */
    private String terms(Optional<Model> base) {
        return Stream.of(
                        Stream.of(materials.corpus().info().terms()),
                        Stream.ofNullable(materials.dev()).map(dev -> dev.info().terms()),
                        base.stream()
                                .flatMap(model -> Cards.of(inventory.fileOf(model))
                                        .terms()
                                        .lines()))
                .flatMap(terms -> terms)
                .filter(terms -> !terms.isBlank())
                .distinct()
                .collect(Collectors.joining("\n"));
    }

    private String version() {
        return engine.algorithms().stream()
                .filter(algorithm -> algorithm.id().equals(recipe.algorithm()))
                .map(Engine.AlgorithmInfo::version)
                .findFirst()
                .orElse("");
    }
}
