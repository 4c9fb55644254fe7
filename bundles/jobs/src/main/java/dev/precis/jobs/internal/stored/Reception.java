package dev.precis.jobs.internal.stored;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.engine.SummaryOptions;
import dev.precis.intake.Intake;
import dev.precis.intake.Progress;
import dev.precis.intake.Source;
import dev.precis.intake.Submission;
import dev.precis.jobs.Job;
import dev.precis.jobs.JobOrder;
import dev.precis.jobs.JobType;
import dev.precis.jobs.internal.protocol.Chunks;
import dev.precis.jobs.internal.scheduling.Needs;
import dev.precis.jobs.internal.types.RowType;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import dev.precis.runtime.TextRoom;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** Turns a submission or an order into a queued job, or refuses it and leaves nothing behind. */
record Reception(Settings settings, Intake intake, Storage storage, Backlog backlog) {
    private static final int LONGEST_KEY = 200;
    private static final int LONGEST_NAME = 200;

    private record Accepted(Job job, List<Piece> pieces) {}

    /** Reads a job's content, and returns what else to store along with it. */
    private interface Content {
        BiConsumer<Handle, Run> read(Upload upload) throws IOException;
    }

    Job receive(String owner, String typeId, RowType type, Submission submission, String key, Progress reading)
            throws IOException {
        if (!type.streams(submission)) {
            checkSize(submission);
        }
        Needs needs = new Needs(submission.options().algorithm(), type.language(submission));
        JobTable.Draft draft = draft(owner, typeId, name(submission), needs);
        return accept(draft, key, key.isEmpty() ? "" : Fingerprint.of(typeId, submission), upload -> {
            try (Stream<?> rows = type.rows(submission, intake, reading)) {
                store(rows, upload, count -> reading.report(draft.name(), count, 0, "rows"));
            }
            return (sql, run) -> {};
        });
    }

    /** Looks for a repeat first, since the first job may have changed what its type accepts, as by taking a name. */
    Job receive(String owner, JobType type, Submission submission, String key) throws IOException {
        String fingerprint = key.isEmpty() ? "" : Fingerprint.of(type.id(), submission);
        Optional<Job> earlier = storage.read(jobs -> repeatOrRoom(jobs, owner, key, fingerprint));
        return earlier.isPresent() ? earlier.get() : receive(owner, type.order(submission), key, fingerprint);
    }

    Job receive(String owner, JobOrder order, String key) throws IOException {
        return receive(owner, order, key, key.isEmpty() ? "" : Fingerprint.of(order));
    }

    private Job receive(String owner, JobOrder order, String key, String fingerprint) throws IOException {
        Needs needs = new Needs(order.algorithm(), SummaryOptions.AUTO, order.prefersGpu());
        List<JobFiles.Draft> copies = new ArrayList<>();
        try {
            return accept(draft(owner, order.type(), order.name(), needs), key, fingerprint, upload -> {
                upload.add(order.request());
                Map<String, JobFiles.Stored> inputs = new HashMap<>();
                for (Map.Entry<String, Path> input : order.inputs().entrySet()) {
                    JobFiles.Draft copy = storage.files().new Draft();
                    copies.add(copy);
                    Chunks.copy(Chunks.of(input.getValue()), (offset, chunk) -> copy.append(chunk));
                    inputs.put(input.getKey(), copy.seal());
                }
                return (sql, run) -> inputs.forEach(
                        (name, file) -> new LongJobTable(sql, run.job()).keep(LongJobTable.Role.INPUT, name, file));
            });
        } finally {
            copies.forEach(JobFiles.Draft::close);
        }
    }

    /** Throws where the queue is full, or holds all that one user may put in it. */
    void checkRoom(JobTable jobs, String owner) {
        int share = settings.get(Setting.MAX_USER_JOBS);
        if (!owner.equals(Setting.ADMIN_TOKEN.key()) && jobs.countQueued(owner) >= share) {
            throw new PrecisException(
                    ErrorCode.RATE_LIMITED,
                    "You have as many jobs waiting as one user may (" + share
                            + "). Let some finish, send many documents as one batch, or have an administrator raise max-user-jobs.");
        }
        if (jobs.count(Job.State.QUEUED) >= settings.get(Setting.MAX_WAITING_JOBS)) {
            throw new PrecisException(
                    ErrorCode.BUSY,
                    "The queue of jobs is full. Try again later, or have an administrator raise max-waiting-jobs.");
        }
    }

    private Job accept(JobTable.Draft draft, String key, String fingerprint, Content content) throws IOException {
        if (key.length() > LONGEST_KEY) {
            throw new PrecisException(
                    ErrorCode.INVALID_VALUE, "An idempotency key has at most " + LONGEST_KEY + " characters.");
        }
        // The same checks come again with the commit. These spare a repeat or a refusal the reading.
        Optional<Job> earlier = storage.read(jobs -> repeatOrRoom(jobs, draft.owner(), key, fingerprint));
        if (earlier.isPresent()) {
            return earlier.get();
        }
        Upload upload = new Upload(storage, draft);
        Accepted accepted;
        try {
            BiConsumer<Handle, Run> extras = content.read(upload);
            accepted = upload.finish((sql, run) -> {
                JobTable jobs = storage.jobs(sql);
                Optional<Job> rival = repeatOrRoom(jobs, draft.owner(), key, fingerprint);
                if (rival.isPresent()) {
                    jobs.discard(run.job());
                    return new Accepted(rival.get(), List.of());
                }
                extras.accept(sql, run);
                jobs.accept(run, upload.rows(), key, fingerprint);
                return new Accepted(jobs.get(draft.owner(), draft.id()), new PieceTable(sql).of(run));
            });
        } catch (IOException | RuntimeException | Error failure) {
            upload.abandon();
            throw failure;
        }
        TextRoom.reuse();
        accepted.pieces().forEach(backlog::queue);
        return accepted.job();
    }

    private Optional<Job> repeatOrRoom(JobTable jobs, String owner, String key, String fingerprint) {
        Optional<JobTable.Keyed> earlier = key.isEmpty() ? Optional.empty() : jobs.withKey(owner, key);
        if (earlier.isEmpty()) {
            checkRoom(jobs, owner);
        } else if (!earlier.get().fingerprint().equals(fingerprint)) {
            throw new PrecisException(
                    ErrorCode.CONFLICT,
                    "This idempotency key was used for a different request. Give each request its own.");
        }
        return earlier.map(keyed -> jobs.get(owner, keyed.id()));
    }

    private void checkSize(Submission submission) throws IOException {
        long bytes = 0;
        for (Source source : submission.sources()) {
            bytes += source instanceof Source.File file ? Files.size(file.path()) : 0;
        }
        settings.checkLimit(Setting.MAX_REQUEST_BYTES, bytes, "bytes");
    }

    private void store(Stream<?> rows, Upload upload, LongConsumer progress) {
        rows.forEachOrdered(row -> {
            upload.add(row);
            progress.accept(upload.rows());
            settings.checkUnpacked(upload.bytes());
        });
        if (upload.rows() == 0) {
            throw new PrecisException(ErrorCode.EMPTY_INPUT, "The batch has no rows. Give a file with at least one.");
        }
    }

    private static JobTable.Draft draft(String owner, String type, String name, Needs needs) {
        String clipped = name.codePointCount(0, name.length()) <= LONGEST_NAME
                ? name
                : name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME - 1)) + "…";
        return new JobTable.Draft(UUID.randomUUID().toString(), owner, type, clipped, needs);
    }

    private static String name(Submission submission) {
        Source first = submission.sources().stream().findFirst().orElse(new Source.Pasted("", ""));
        if (first instanceof Source.File file) {
            return file.name();
        }
        return first instanceof Source.Link link ? link.url() : ((Source.Pasted) first).title();
    }
}
