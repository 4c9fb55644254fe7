package dev.precis.models.internal;

import dev.precis.api.ErrorCode;
import dev.precis.api.Options;
import dev.precis.api.PrecisException;
import dev.precis.api.training.ModelLabel;
import dev.precis.api.training.Trainer;
import dev.precis.engine.Engine;
import dev.precis.engine.Workshop;
import dev.precis.intake.Intake;
import dev.precis.intake.Progress;
import dev.precis.intake.Source;
import dev.precis.jobs.JobOrder;
import dev.precis.models.Contest;
import dev.precis.models.Corpora;
import dev.precis.models.Corpus;
import dev.precis.models.Evaluation;
import dev.precis.models.Lab;
import dev.precis.models.Models;
import dev.precis.models.Monitor;
import dev.precis.models.Recipe;
import dev.precis.models.internal.rouge.Bootstrap;
import dev.precis.models.internal.rouge.Rouge;
import dev.precis.models.internal.rouge.Units;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Checks and orders training and evaluation, and hands each to a run of its own. */
@Component(service = Lab.class)
public final class LocalLab implements Lab {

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
        evaluation(contest).check();
    }

    @Override
    public Trained train(Recipe recipe, Materials materials, Monitor monitor, Path file)
            throws IOException, InterruptedException {
        return new TrainingRun(workshop, engine, recipe, materials, monitor).run(file);
    }

    @Override
    public Evaluation evaluate(Contest contest, Corpus corpus, Progress progress, OutputStream rows)
            throws IOException {
        return evaluation(contest).ofCandidates(corpus, progress, rows);
    }

    @Override
    public Evaluation score(
            Contest contest, List<Source.File> summaries, Corpus corpus, Progress progress, OutputStream rows)
            throws IOException {
        return evaluation(contest).ofFiles(summaries, corpus, progress, rows);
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
            throw EvaluationRun.unlabelled(corpus);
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

    private EvaluationRun evaluation(Contest contest) {
        return new EvaluationRun(workshop, engine, intake, models, contest);
    }
}
