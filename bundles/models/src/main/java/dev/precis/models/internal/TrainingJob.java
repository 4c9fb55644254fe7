package dev.precis.models.internal;

import dev.precis.api.ErrorCode;
import dev.precis.api.Option;
import dev.precis.api.PrecisException;
import dev.precis.api.training.ModelFile;
import dev.precis.engine.SummaryOptions;
import dev.precis.intake.Submission;
import dev.precis.jobs.Job;
import dev.precis.jobs.JobData;
import dev.precis.jobs.JobOrder;
import dev.precis.jobs.JobRun;
import dev.precis.jobs.JobType;
import dev.precis.models.Corpus;
import dev.precis.models.CorpusInfo;
import dev.precis.models.Lab;
import dev.precis.models.ModelInfo;
import dev.precis.models.Models;
import dev.precis.models.Monitor;
import dev.precis.models.Recipe;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Trains on a worker, and stores the model on the server. */
@Component(service = JobType.class)
public final class TrainingJob implements JobType {
    private static final String CORPUS = "corpus";
    private static final String DEV = "dev";
    private static final String MODEL = "model";
    private static final Option SEED = Option.integer("seed", "", (int) Recipe.DEFAULT_SEED, 0, Integer.MAX_VALUE);

    private final Lab lab;
    private final Models models;

    /** What a job of this type stores. */
    public record Request(
            Recipe recipe, CorpusInfo corpus, @Nullable CorpusInfo dev, boolean activate) {}

    private record JobMonitor(JobRun run) implements Monitor {
        @Override
        public void progress(double share, String stage) {
            run.progress(share, stage);
        }

        @Override
        public void plot(String series, double x, double y) {
            run.plot(new Job.Point(series, x, y));
        }

        @Override
        public void checkpoint(Path file) throws IOException, InterruptedException {
            run.checkpoint(file);
        }

        @Override
        public Optional<Path> lastCheckpoint() throws IOException, InterruptedException {
            return run.lastCheckpoint();
        }
    }

    @Activate
    public TrainingJob(@Reference Lab lab, @Reference Models models) {
        this.lab = lab;
        this.models = models;
    }

    static JobOrder order(Recipe recipe, Corpus corpus, @Nullable Corpus dev, boolean activate, boolean prefersGpu) {
        return new JobOrder(
                Lab.TRAINING,
                recipe.name(),
                recipe.algorithm(),
                prefersGpu,
                new Request(recipe, corpus.info(), dev == null ? null : dev.info(), activate),
                dev == null ? Map.of(CORPUS, corpus.rows()) : Map.of(CORPUS, corpus.rows(), DEV, dev.rows()));
    }

    @Override
    public String id() {
        return Lab.TRAINING;
    }

    @Override
    public JobOrder order(Submission submission) {
        Parameters given = Parameters.of(submission, "name", CORPUS, DEV, SEED.key(), "base", "serves", "activate");
        if (!submission.options().language().equals(SummaryOptions.AUTO)
                || !submission.options().query().isEmpty()) {
            throw new PrecisException(
                    ErrorCode.INVALID_VALUE,
                    "Training takes each row's own \"language\" and \"query\". Give them in the corpus, and the model's languages in the parameter \"serves\".");
        }
        Recipe recipe = new Recipe(
                submission.options().algorithm(),
                given.required("name"),
                submission.options().options(),
                Long.parseLong(given.value(SEED)),
                given.text("base"),
                Stream.of(given.text("serves").split(","))
                        .filter(code -> !code.isBlank())
                        .toList(),
                given.split());
        return lab.trainingOrder(recipe, given.required(CORPUS), given.text(DEV), given.flag("activate"));
    }

    @Override
    public Object run(JobRun run) throws IOException, InterruptedException {
        Request request = run.request().as(Request.class);
        Lab.Materials materials = new Lab.Materials(
                new Corpus(request.corpus(), run.input(CORPUS)),
                request.dev() == null ? null : new Corpus(request.dev(), run.input(DEV)),
                null,
                true);
        run.reserve(Footprint.ofTraining(materials));
        Path file = run.folder().resolve("trained" + ModelFile.EXTENSION);
        Lab.Trained trained = lab.train(request.recipe(), materials, new JobMonitor(run), file);
        run.output(MODEL, file);
        return trained;
    }

    @Override
    public void finish(String owner, String jobId, JobData request, JobData result, Map<String, Path> outputs) {
        ModelInfo kept = models.keep(owner, Objects.requireNonNull(outputs.get(MODEL)));
        if (request.as(Request.class).activate()) {
            models.activate(
                    owner,
                    kept.algorithm(),
                    kept.name(),
                    result.as(Lab.Trained.class).learnedLanguages());
        }
    }
}
