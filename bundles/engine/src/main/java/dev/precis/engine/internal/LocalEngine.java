package dev.precis.engine.internal;

import dev.precis.api.ErrorCode;
import dev.precis.api.Options;
import dev.precis.api.PrecisException;
import dev.precis.api.algorithm.Algorithm;
import dev.precis.api.algorithm.Model;
import dev.precis.api.algorithm.TextGenerator;
import dev.precis.engine.Analysis;
import dev.precis.engine.Document;
import dev.precis.engine.Engine;
import dev.precis.engine.Summary;
import dev.precis.engine.SummaryOptions;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import java.time.Duration;
import java.util.List;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The engine, over whatever is installed when each call begins. */
@Component(service = Engine.class)
public final class LocalEngine implements Engine {
    private static final int LONGEST_QUERY = 10_000;

    private final Settings settings;
    private final Generations generations;
    private final Duration deadline;
    private final String version;

    @Activate
    public LocalEngine(@Reference Settings settings, @Reference Registry registry, BundleContext context) {
        this(settings, registry.generations(), context.getBundle().getVersion().toString());
    }

    LocalEngine(Settings settings, Generations generations, String version) {
        this.version = version;
        this.settings = settings;
        this.generations = generations;
        deadline = Duration.ofSeconds(settings.get(Setting.PLUGIN_SECONDS));
    }

    @Override
    public Summary summarize(List<Document> documents, SummaryOptions options) {
        return generations.run(
                catalog -> {
                    check(options, catalog);
                    return new Summarizing(documents, options, catalog).run(settings);
                },
                deadline);
    }

    @Override
    public Analysis analyse(List<Document> documents, String language) {
        return generations.run(catalog -> Analysing.run(documents, language, catalog, settings), deadline);
    }

    @Override
    public void check(SummaryOptions options) {
        check(options, generations.catalog());
    }

    private static void check(SummaryOptions options, Catalog catalog) {
        catalog.pack(options.language());
        if (options.query().length() > LONGEST_QUERY) {
            throw new PrecisException(
                    ErrorCode.LIMIT_EXCEEDED, "The query has more than " + LONGEST_QUERY + " characters. Shorten it.");
        }

        Options.check(catalog.algorithm(options.algorithm()).profile().options(), options.options());
    }

    @Override
    public String version() {
        return version;
    }

    @Override
    public List<AlgorithmInfo> algorithms() {
        Catalog catalog = generations.catalog();
        return catalog.algorithms().values().stream()
                .map(algorithm -> describe(algorithm, catalog))
                .toList();
    }

    private static AlgorithmInfo describe(Installed<Algorithm> algorithm, Catalog catalog) {
        Profile profile = algorithm.profile();
        return new AlgorithmInfo(
                algorithm.id(),
                algorithm.version(),
                profile.name(),
                profile.description(),
                catalog.languagesOf(algorithm),
                algorithm.service() instanceof TextGenerator,
                profile.prefersGpu(),
                profile.batchesCalls(),
                profile.options(),
                catalog.packs().keySet().stream()
                        .flatMap(language -> catalog.models().all(profile.modelsOf(), language))
                        .map(Model::name)
                        .distinct()
                        .sorted()
                        .toList());
    }

    @Override
    public Runnable onChange(Runnable listener) {
        return generations.listen(listener);
    }

    @Override
    public List<LanguageInfo> languages() {
        return generations.catalog().packs().values().stream()
                .map(pack -> new LanguageInfo(
                        pack.id(), pack.version(), pack.profile().name()))
                .toList();
    }
}
