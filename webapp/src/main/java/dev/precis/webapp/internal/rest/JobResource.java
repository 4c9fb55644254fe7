package dev.precis.webapp.internal.rest;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.intake.Progress;
import dev.precis.intake.Submission;
import dev.precis.jobs.Job;
import dev.precis.jobs.Jobs;
import dev.precis.webapp.internal.JobRoles;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.export.BatchFormat;
import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;

/** {@code /jobs}. A caller sees only their own. */
final class JobResource {
    private static final int DEFAULT_LIMIT = 1_000;

    private final Services services;
    private final Jobs jobs;

    /** Its items are made while it is written. */
    private record JobList(int total, Iterator<JobReply> items) {}

    JobResource(Services services) {
        this.services = services;
        jobs = services.jobs();
    }

    JobReply submit(Context call) throws IOException {
        try (RequestBody body = new RequestBody(call, services)) {
            Submission submission = body.read();
            Caller.require(call, JobRoles.leastFor(submission.type()));
            String key = Objects.requireNonNullElse(call.header("Idempotency-Key"), "");
            Job job = jobs.submit(Caller.name(call), submission, key, Progress.NONE);
            call.status(202).header("Location", address(call, job));
            return reply(call, job);
        }
    }

    Object list(Context call) {
        List<Job> page = jobs.list(Caller.name(call), Query.offset(call), Query.number(call, "limit", DEFAULT_LIMIT));
        jobs.expectResults(
                Caller.name(call),
                page.stream()
                        .filter(job -> job.state() == Job.State.SUCCEEDED
                                && !job.type().equals(Jobs.BATCH))
                        .map(Job::id)
                        .toList());
        return new JobList(
                jobs.count(Caller.name(call)),
                page.stream().map(job -> reply(call, job)).iterator());
    }

    JobReply get(Context call) {
        return reply(call, jobs.get(Caller.name(call), id(call)));
    }

    JobReply cancel(Context call) {
        return reply(call, jobs.cancel(Caller.name(call), id(call)));
    }

    JobReply retry(Context call) {
        Caller.require(
                call, JobRoles.leastFor(jobs.get(Caller.name(call), id(call)).type()));
        return reply(call, jobs.retry(Caller.name(call), id(call)));
    }

    /** Cancels a job that is queued or running, and erases one that has ended. */
    JobReply delete(Context call) {
        Job job = jobs.get(Caller.name(call), id(call));
        if (!job.state().hasEnded()) {
            return cancel(call);
        }
        jobs.delete(Caller.name(call), job.id());
        return new JobReply(job, null);
    }

    Items curve(Context call) {
        return new Items(jobs.curve(Caller.name(call), id(call)));
    }

    void result(Context call) throws IOException {
        Job job = jobs.get(Caller.name(call), id(call));
        BatchFormat format = BatchFormat.of(Objects.requireNonNullElse(call.queryParam("format"), "jsonl"));
        if (format != BatchFormat.JSONL && !(job.type().equals(Jobs.BATCH) && job.state() == Job.State.SUCCEEDED)) {
            throw new PrecisException(ErrorCode.CONFLICT, "Only a batch that has succeeded has a result as a table.");
        }
        call.contentType(format.mediaType()).header("Cache-Control", "no-store");
        format.write(
                out -> jobs.writeResult(Caller.name(call), job.id(), out),
                call.res().getOutputStream());
    }

    private JobReply reply(Context call, Job job) {
        if (job.state() != Job.State.SUCCEEDED) {
            return new JobReply(job, null);
        }
        if (job.type().equals(Jobs.BATCH)) {
            return new JobReply(job, "{\"url\":\"" + address(call, job) + "/result\"}");
        }
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try {
            jobs.writeResult(Caller.name(call), job.id(), line);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (PrecisException e) {
            if (e.code() != ErrorCode.NOT_FOUND) {
                throw e;
            }
            return new JobReply(job, null); // It was deleted just now, which must not cut a list short.
        }
        return new JobReply(job, line.toString(StandardCharsets.UTF_8).strip());
    }

    private static String address(Context call, Job job) {
        return call.contextPath() + "/api/v1/jobs/" + job.id();
    }

    private static String id(Context call) {
        return call.pathParam("id");
    }
}
