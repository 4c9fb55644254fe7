package dev.precis.engine.internal;

import dev.precis.api.Options;
import dev.precis.api.Warning;
import dev.precis.api.algorithm.Algorithm;
import dev.precis.api.algorithm.Budget;
import dev.precis.api.algorithm.Explanation;
import dev.precis.api.algorithm.Model;
import dev.precis.api.algorithm.TextGenerator;
import dev.precis.engine.Aspect;
import dev.precis.engine.AspectOptions;
import dev.precis.engine.Document;
import dev.precis.engine.ExtractedText;
import dev.precis.engine.Length;
import dev.precis.engine.Summary;
import dev.precis.engine.SummaryOptions;
import dev.precis.engine.internal.selection.Shortener;
import dev.precis.runtime.Settings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Makes the summary of one request. */
final class Summarizing {
    private final List<Document> documents;
    private final SummaryOptions request;
    private final Catalog catalog;
    private final Set<Warning> warnings = new LinkedHashSet<>();
    /** By language, as chosen for the whole input. */
    private final Map<String, Optional<Model>> models = new LinkedHashMap<>();

    Summarizing(List<Document> documents, SummaryOptions request, Catalog catalog) {
        this.documents = documents;
        this.request = request;
        this.catalog = catalog;
    }

    Summary run(Settings settings) {
        List<Part> parts = Part.of(Input.read(documents, request.language(), catalog, settings, warnings));
        Part largest = parts.get(0);
        Installed<Algorithm> algorithm = catalog.algorithm(request.algorithm());
        List<Draft> drafts = drafts(parts, request, budget(() -> Input.characters(documents)));
        List<Explanation> explanations = new ArrayList<>();
        for (Draft draft : drafts) {
            warnings.addAll(draft.warnings());
            explanations.addAll(draft.explanations());
        }
        List<SummaryLine> lines = lines(drafts, warnings::add);
        Set<String> modelNames = new LinkedHashSet<>();
        models.values().forEach(model -> model.map(Model::name).ifPresent(modelNames::add));
        List<Aspect> aspects = request.aspects().equals(AspectOptions.NONE)
                ? null
                : new Digest(parts, documents, this::linesOfAspect).of(request.aspects());
        return new Summary(
                SummaryLine.printed(lines),
                largest.pack().id(),
                new Summary.AlgorithmVersion(algorithm.id(), algorithm.version()),
                drafts.get(0).reason(),
                modelNames.isEmpty() ? null : String.join(", ", modelNames),
                algorithm.service() instanceof TextGenerator,
                List.copyOf(warnings),
                SummaryLine.excerpts(lines, documents),
                request.keyPhrases() == 0 ? null : KeyPhrases.of(parts, documents, request.keyPhrases()),
                aspects,
                ExtractedText.of(documents),
                List.copyOf(explanations));
    }

    private List<Draft> drafts(List<Part> parts, SummaryOptions asked, Budget budget) {
        Installed<Algorithm> algorithm = catalog.algorithm(asked.algorithm());
        Options options = new Options(algorithm.profile().options(), asked.options());
        List<Draft> drafts = new ArrayList<>();
        for (Part part : parts) {
            Optional<Model> model = models.computeIfAbsent(
                    part.pack().id(), language -> catalog.modelFor(algorithm, part, asked.model()));
            drafts.add(algorithm.timed(
                    () -> new AlgorithmRun(part, budget, asked, options, model).run(algorithm.service())));
        }
        return drafts;
    }

    private List<SummaryLine> lines(List<Draft> drafts, Consumer<Warning> warn) {
        List<SummaryLine> lines = Draft.merge(drafts);
        return lines.isEmpty() ? List.of(lastResort(drafts.get(0), warn)) : lines;
    }

    /** The aspect stands in for the query, and a ratio is one of the sentences on it. Warnings are the main summary's. */
    private List<SummaryLine> linesOfAspect(List<Part> parts) {
        SummaryOptions plain = new SummaryOptions(
                request.algorithm(),
                request.language(),
                request.length(),
                "",
                request.model(),
                request.options(),
                false);
        return lines(
                drafts(
                        parts,
                        plain,
                        budget(() -> parts.stream()
                                .flatMap(part -> part.segments().stream())
                                .mapToLong(segment -> segment.text()
                                        .codePointCount(0, segment.text().length()))
                                .sum())),
                warning -> {});
    }

    static double rounded(double score) {
        return Math.rint(score * 1e4) / 1e4;
    }

    private Budget budget(LongSupplier characters) {
        double amount = request.length().amount();
        return switch (request.length().unit()) {
            case SENTENCES -> new Budget(Budget.Unit.SENTENCES, (int) amount);
            case WORDS -> new Budget(Budget.Unit.WORDS, (int) amount);
            case CHARACTERS -> new Budget(Budget.Unit.CHARACTERS, (int) amount);
            // All of a text must fit, although its sentences gain line breaks.
            case RATIO ->
                new Budget(
                        Budget.Unit.CHARACTERS,
                        amount == 1 ? Integer.MAX_VALUE : (int) (amount * characters.getAsLong()));
        };
    }

    /** Returns the line to give where none fits. A ratio is a wish, so it gets a whole sentence; the rest are limits. */
    private SummaryLine lastResort(Draft draft, Consumer<Warning> warn) {
        SummaryLine best = draft.best();
        if (request.length().unit() == Length.Unit.RATIO) {
            warn.accept(new Warning(
                    "over_ratio", "No sentence is as short as the ratio asks, so the best one is given whole."));
            return best;
        }
        warn.accept(new Warning("shortened", "No whole sentence fits the length, so the best one was shortened."));
        return best.shortenedTo(Shortener.keptLength(best.text(), draft.meter()));
    }
}
