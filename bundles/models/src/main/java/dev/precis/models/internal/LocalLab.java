package dev.precis.models.internal;

import dev.precis.api.ErrorCode;
import dev.precis.api.Option;
import dev.precis.api.Options;
import dev.precis.api.PrecisException;
import dev.precis.api.training.ModelLabel;
import dev.precis.api.training.Trainer;
import dev.precis.engine.Engine;
import dev.precis.engine.SummaryOptions;
import dev.precis.engine.Workshop;
import dev.precis.intake.Intake;
import dev.precis.intake.Progress;
import dev.precis.intake.Row;
import dev.precis.intake.Source;
import dev.precis.intake.TableOptions;
import dev.precis.jobs.JobOrder;
import dev.precis.models.Contest;
import dev.precis.models.Corpora;
import dev.precis.models.Corpus;
import dev.precis.models.Evaluation;
import dev.precis.models.Lab;
import dev.precis.models.ModelInfo;
import dev.precis.models.Models;
import dev.precis.models.Monitor;
import dev.precis.models.Recipe;
import dev.precis.models.Split;
import dev.precis.models.internal.corpus.CorpusFile;
import dev.precis.models.internal.rouge.Bootstrap;
import dev.precis.models.internal.rouge.Rouge;
import dev.precis.models.internal.rouge.Units;
import dev.precis.runtime.Sha256;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The lab. */
@Component(service = Lab.class)
public final class LocalLab implements Lab {
    private static final int MOST_CANDIDATES = 30;

    private final Workshop workshop;
    private final Engine engine;
    private final Intake intake;
    private final Corpora corpora;
    private final Models models;
    private final Inventory inventory;

    @Activate
    public LocalLab(
            @Reference Workshop workshop,
            @Reference Engine engine,
            @Reference Intake intake,
            @Reference Corpora corpora,
            @Reference Models models) {
        this.workshop = workshop;
        this.engine = engine;
        this.intake = intake;
        this.corpora = corpora;
        this.models = models;
        inventory = new Inventory(workshop, engine);
    }

    @Override
    public List<TrainerInfo> trainers() {
        return workshop.trainers().stream()
                .map(trainer -> new TrainerInfo(
                        trainer.descriptor().id(),
                        trainer.descriptor().name(),
                        trainer.descriptor().description(),
                        engine.languages().stream()
                                .map(Engine.LanguageInfo::id)
                                .filter(language -> trainer.learnsFrom(workshop.pack(language)))
                                .toList(),
                        trainer.prefersGpu(),
                        trainer.descriptor().options()))
                .toList();
    }

    @Override
    public void check(Recipe recipe, boolean stored) {
        Options.check(workshop.trainer(recipe.algorithm()).descriptor().options(), recipe.options());
        ModelLabel.checkName("model", recipe.name());
        recipe.serves().stream().filter(code -> !code.equals(Recipe.ALL)).forEach(workshop::pack);
        if (!recipe.base().isEmpty()) {
            inventory.require(recipe.algorithm(), recipe.base());
        }
        if (stored) {
            inventory.checkFree(recipe.algorithm(), recipe.name());
        }
    }

    @Override
    public void check(Contest contest) {
        if (contest.candidates().isEmpty() || contest.candidates().size() > MOST_CANDIDATES) {
            throw new PrecisException(
                    ErrorCode.INVALID_VALUE,
                    "Name from 1 to " + MOST_CANDIDATES + " algorithms or models to evaluate.");
        }
        Set<String> unused = new TreeSet<>(contest.options().keySet());
        for (Contest.Candidate candidate : contest.candidates()) {
            SummaryOptions options = options(candidate, contest);
            engine.check(options);
            unused.removeAll(options.options().keySet());
            if (!candidate.model().isEmpty()) {
                inventory.require(workshop.modelsOf(candidate.algorithm()), candidate.model());
            }
        }
        if (!unused.isEmpty()) {
            throw new PrecisException(
                    ErrorCode.INVALID_VALUE,
                    "None of these algorithms has the option \""
                            + unused.iterator().next() + "\".");
        }
    }

    @Override
    public Trained train(Recipe recipe, Materials materials, Monitor monitor, Path file)
            throws IOException, InterruptedException {
        return new TrainingRun(workshop, engine, recipe, materials, monitor).run(file);
    }

    @Override
    public Evaluation evaluate(Contest contest, Corpus corpus, Progress progress, OutputStream rows)
            throws IOException {
        List<Entrant> entrants = contest.candidates().stream()
                .map(candidate -> Entrant.of(candidate.toString(), engine, options(candidate, contest)))
                .toList();
        Evaluation evaluation = judge(new Judge(workshop, contest, entrants), corpus, progress, rows);
        return evaluation.withTrainedOnRows(trainedOn(corpus, contest, evaluation));
    }

    @Override
    public Evaluation score(
            Contest contest, List<Source.File> summaries, Corpus corpus, Progress progress, OutputStream rows)
            throws IOException {
        List<Entrant> entrants = summaries.stream()
                .map(file -> Entrant.of(file.name(), byId(file)))
                .toList();
        return judge(new Judge(workshop, contest, entrants), corpus, progress, rows);
    }

    @Override
    public Map<String, Double> rouge(String summary, String reference, String language) {
        Units units = new Units(workshop.pack(language).language());
        double[] figures = new Rouge(units.of(summary)).against(List.of(new Rouge(units.of(reference))));
        return IntStream.range(0, Evaluation.METRICS.size())
                .boxed()
                .collect(Collectors.toMap(
                        Evaluation.METRICS::get,
                        metric -> Bootstrap.percent(figures[Entrant.column(metric, Contest.Measure.F1)])));
    }

    @Override
    public JobOrder trainingOrder(Recipe recipe, String corpusName, String devName, boolean activate) {
        check(recipe, true);
        Trainer trainer = workshop.trainer(recipe.algorithm());
        Corpus corpus = corpora.get(corpusName);
        TrainingRun.unsuited(
                        trainer, new Options(trainer.descriptor().options(), recipe.options()), corpus.info(), workshop)
                .ifPresent(refusal -> {
                    throw refusal;
                });
        return TrainingJob.order(
                recipe, corpus, devName.isEmpty() ? null : corpora.get(devName), activate, trainer.prefersGpu());
    }

    @Override
    public JobOrder evaluationOrder(Contest contest, String corpusName) {
        check(contest);
        Corpus corpus = corpora.get(corpusName);
        if (corpus.info().labelled() == 0) {
            throw unlabelled(corpus);
        }
        Set<String> ids =
                contest.candidates().stream().map(Contest.Candidate::algorithm).collect(Collectors.toSet());
        return EvaluationJob.order(
                contest,
                corpus,
                engine.algorithms().stream()
                        .anyMatch(algorithm -> algorithm.prefersGpu() && ids.contains(algorithm.id())));
    }

    @Override
    public List<Evaluation.Row> rows(Map<String, Path> outputs, int offset, int limit) {
        Path file = outputs.get(EvaluationJob.ROWS);
        if (file == null) {
            throw new PrecisException(ErrorCode.NOT_FOUND, "This job is no evaluation.");
        }
        return Disk.get("read the rows", () -> Json.readLines(file, Evaluation.Row.class, offset, limit));
    }

    private static Evaluation judge(Judge judge, Corpus corpus, Progress progress, OutputStream out)
            throws IOException {
        try (CorpusFile file = new CorpusFile(corpus.rows())) {
            Split split = judge.contest().heldOut();
            List<CorpusFile.Entry> entries = (split == null ? file.entries() : file.heldOut(split))
                    .stream().filter(CorpusFile.Entry::labelled).toList();
            if (entries.isEmpty()) {
                throw corpus.info().labelled() == 0
                        ? unlabelled(corpus)
                        : new PrecisException(
                                ErrorCode.EMPTY_INPUT,
                                corpus.info().id() + " is too small to have held-out rows. Evaluate on all of it.");
            }
            return judge.run(corpus.info().id(), file.view(entries, row -> row), progress, out);
        }
    }

    /** Returns the ids of the models that were scored on rows which they had learned from. */
    private List<String> trainedOn(Corpus corpus, Contest contest, Evaluation evaluation) throws IOException {
        Set<String> used = new HashSet<>();
        for (int index = 0; index < evaluation.entries().size(); index++) {
            String owner = workshop.modelsOf(contest.candidates().get(index).algorithm());
            evaluation.entries().get(index).models().forEach(name -> used.add(owner + "/" + name));
        }
        if (used.isEmpty()) {
            return List.of();
        }
        String sha256 = Sha256.of(corpus.rows());
        return models.list().stream()
                .filter(model -> used.contains(model.id())
                        && model.card() != null
                        && model.card().learnedFrom(corpus.info(), sha256, contest.heldOut()))
                .map(ModelInfo::id)
                .toList();
    }

    private SummaryOptions options(Contest.Candidate candidate, Contest contest) {
        Map<String, String> values = new HashMap<>(contest.options());
        values.keySet()
                .retainAll(engine.algorithms().stream()
                        .filter(algorithm -> algorithm.id().equals(candidate.algorithm()))
                        .flatMap(algorithm -> algorithm.options().stream().map(Option::key))
                        .toList());
        return new SummaryOptions(
                candidate.algorithm(),
                contest.language(),
                contest.length(),
                contest.query(),
                candidate.model(),
                values,
                false);
    }

    private Map<String, String> byId(Source.File file) {
        Map<String, String> summaries = new HashMap<>();
        try (Stream<Row> rows = intake.rows(file, new TableOptions("summary", "", false), SummaryOptions.DEFAULTS)) {
            rows.filter(row -> row.fields().texts().containsKey("summary")).forEach(row -> {
                String id = row.read().id().toString();
                if (summaries.put(id, String.join("\n", row.fields().texts().get("summary"))) != null) {
                    throw new PrecisException(
                            ErrorCode.INVALID_VALUE,
                            file.name() + " has two summaries with the id \"" + id + "\". Give each row its own.");
                }
            });
        }
        return summaries;
    }

    private static PrecisException unlabelled(Corpus corpus) {
        return new PrecisException(
                ErrorCode.EMPTY_INPUT,
                "No row of " + corpus.info().id()
                        + " has a summary to compare with. Give its rows \"references\", or name the column that holds them.");
    }
}
