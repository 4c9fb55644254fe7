package dev.precis.models.internal;

import dev.precis.api.Option;
import dev.precis.engine.SummaryOptions;
import dev.precis.intake.Submission;
import dev.precis.jobs.JobOrder;
import dev.precis.jobs.JobRun;
import dev.precis.jobs.JobType;
import dev.precis.models.Contest;
import dev.precis.models.Corpus;
import dev.precis.models.CorpusInfo;
import dev.precis.models.Evaluation;
import dev.precis.models.Lab;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Evaluates on a worker. */
@Component(service = JobType.class)
public final class EvaluationJob implements JobType {
    static final String ROWS = "rows";

    private static final String CORPUS = "corpus";
    private static final Option MEASURE = Option.choice("measure", "", "f1", "recall", "precision");

    private final Lab lab;

    /** What a job of this type stores. */
    public record Request(Contest contest, CorpusInfo corpus) {}

    @Activate
    public EvaluationJob(@Reference Lab lab) {
        this.lab = lab;
    }

    static JobOrder order(Contest contest, Corpus corpus, boolean prefersGpu) {
        return new JobOrder(
                Lab.EVALUATION,
                corpus.info().id(),
                contest.candidates().stream().map(Contest.Candidate::toString).collect(Collectors.joining(", ")),
                prefersGpu,
                new Request(contest, corpus.info()),
                Map.of(CORPUS, corpus.rows()));
    }

    @Override
    public String id() {
        return Lab.EVALUATION;
    }

    @Override
    public JobOrder order(Submission submission) {
        Parameters given = Parameters.of(submission, CORPUS, MEASURE.key(), "cutReferences", "heldOut");
        SummaryOptions options = submission.options();
        Contest contest = new Contest(
                Contest.Candidate.parse(options.algorithm(), options.model()),
                options.length(),
                options.options(),
                Contest.Measure.valueOf(given.value(MEASURE).toUpperCase(Locale.ROOT)),
                given.flag("cutReferences"),
                given.flag("heldOut") ? given.split() : null,
                options.language(),
                options.query());
        return lab.evaluationOrder(contest, given.required(CORPUS));
    }

    @Override
    public Object run(JobRun run) throws IOException, InterruptedException {
        Request request = run.request().as(Request.class);
        Corpus corpus = new Corpus(request.corpus(), run.input(CORPUS));
        run.reserve(Footprint.ofEvaluation(request.contest(), corpus));
        Path rows = run.folder().resolve("rows.jsonl");
        Evaluation evaluation;
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(rows))) {
            evaluation = lab.evaluate(
                    request.contest(),
                    corpus,
                    (source, done, total, unit) ->
                            run.progress((double) done / total, "Row " + (done + 1) + " of " + total),
                    out);
        }
        run.output(ROWS, rows);
        return evaluation;
    }
}
