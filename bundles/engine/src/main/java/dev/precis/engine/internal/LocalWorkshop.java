package dev.precis.engine.internal;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.api.algorithm.Model;
import dev.precis.api.algorithm.ModelContents;
import dev.precis.api.language.LanguagePack;
import dev.precis.api.text.Text;
import dev.precis.api.training.Trainer;
import dev.precis.api.training.Training;
import dev.precis.engine.Analysis;
import dev.precis.engine.Document;
import dev.precis.engine.ModelShelf;
import dev.precis.engine.Summarizer;
import dev.precis.engine.Summary;
import dev.precis.engine.SummaryOptions;
import dev.precis.engine.Workshop;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The workshop, over whatever is installed when each call begins. */
@Component(service = Workshop.class)
public final class LocalWorkshop implements Workshop {
    private final Settings settings;
    private final Generations generations;
    private final Duration deadline;

    @Activate
    public LocalWorkshop(@Reference Settings settings, @Reference Registry registry) {
        this(settings, registry.generations());
    }

    LocalWorkshop(Settings settings, Generations generations) {
        this.settings = settings;
        this.generations = generations;
        deadline = Duration.ofSeconds(settings.get(Setting.PLUGIN_SECONDS));
    }

    @Override
    public List<Trainer> trainers() {
        return generations.catalog().trainers().values().stream()
                .filter(trainer ->
                        trainer.affirms(service -> service.descriptor().id().equals(trainer.id())))
                .map(Installed::service)
                .toList();
    }

    @Override
    public Trainer trainer(String algorithm) {
        return installedTrainer(generations.catalog(), algorithm).service();
    }

    /** Training takes as long as it takes, so it has no deadline. It ends on the plug-ins that it began with. */
    @Override
    public ModelContents train(String algorithm, Training training) {
        return generations.hold(generation -> {
            Installed<Trainer> trainer = installedTrainer(generation.catalog(), algorithm);
            return trainer.timed(() -> trainer.service().train(training));
        });
    }

    @Override
    public LanguagePack pack(String language) {
        return generations
                .catalog()
                .pack(language)
                .orElseThrow(() -> new PrecisException(
                        ErrorCode.LANGUAGE_UNAVAILABLE,
                        "\"" + language + "\" names no language. Give a code such as en."))
                .service();
    }

    @Override
    public String languageOf(List<Document> documents, String language) {
        return generations.run(
                catalog -> {
                    Input.check(documents, settings);
                    Input input = new Input(
                            documents,
                            new LanguageDetector(catalog).packsFor(documents, language, new HashSet<>()),
                            List.of());
                    return input.mainLanguage();
                },
                deadline);
    }

    @Override
    public Text analyse(List<Document> documents, String language) {
        return generations.run(
                catalog -> Part.of(Input.read(documents, language, catalog, settings, new HashSet<>()))
                        .get(0)
                        .text(),
                deadline);
    }

    @Override
    public String modelsOf(String algorithm) {
        return generations.catalog().algorithm(algorithm).profile().modelsOf();
    }

    @Override
    public List<Model> shipped() {
        return generations.catalog().models().shipped();
    }

    @Override
    public ModelShelf shelf() {
        return generations.shelf();
    }

    @Override
    public Optional<Model> inUse(String algorithm, String language) {
        return generations.catalog().models().defaults(algorithm, language).stream()
                .findFirst();
    }

    @Override
    public Summarizer with(Model model) {
        return new Summarizer() {
            @Override
            public Summary summarize(List<Document> documents, SummaryOptions options) {
                return generations.run(
                        catalog -> new Summarizing(documents, options, catalog.withGuest(model)).run(settings),
                        deadline);
            }

            @Override
            public Analysis analyse(List<Document> documents, String language) {
                return generations.run(catalog -> Analysing.run(documents, language, catalog, settings), deadline);
            }
        };
    }

    @Override
    public void tryOut(Model model) {
        generations.run(catalog -> Trial.tryModel(model, catalog, settings), deadline);
    }

    private static Installed<Trainer> installedTrainer(Catalog catalog, String algorithm) {
        Map<String, Installed<Trainer>> trainers = catalog.trainers();
        Installed<Trainer> trainer = trainers.get(algorithm);
        if (trainer == null) {
            throw new PrecisException(
                    ErrorCode.UNKNOWN_ALGORITHM,
                    "There is no trainer for \"" + algorithm + "\". "
                            + (trainers.isEmpty()
                                    ? "No installed algorithm has one."
                                    : "These can be trained: " + String.join(", ", trainers.keySet()) + "."));
        }
        return trainer;
    }
}
