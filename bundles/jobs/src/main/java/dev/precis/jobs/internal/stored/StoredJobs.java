package dev.precis.jobs.internal.stored;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.intake.Intake;
import dev.precis.intake.Progress;
import dev.precis.intake.Submission;
import dev.precis.jobs.Job;
import dev.precis.jobs.JobData;
import dev.precis.jobs.JobOrder;
import dev.precis.jobs.Jobs;
import dev.precis.jobs.internal.Coordinator;
import dev.precis.jobs.internal.Meters;
import dev.precis.jobs.internal.protocol.Faults;
import dev.precis.jobs.internal.protocol.Installation;
import dev.precis.jobs.internal.protocol.Wire;
import dev.precis.jobs.internal.types.RowType;
import dev.precis.runtime.FileErrors;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import dev.precis.runtime.TextRoom;
import dev.precis.store.Database;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.BiConsumer;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Jobs in the data folder's database. */
@Component(service = Jobs.class, immediate = true)
public final class StoredJobs implements Jobs, AutoCloseable {
    private static final Duration BETWEEN_SWEEPS = Duration.ofSeconds(2);

    private final Installation installation;
    private final Storage storage;
    private final Backlog backlog;
    private final Reception reception;
    private final Sweeper sweeper;
    private final ScheduledExecutorService sweeps =
            Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "precis-sweeper"));

    @Activate
    public StoredJobs(
            @Reference Settings settings,
            @Reference Intake intake,
            @Reference Database database,
            @Reference Coordinator coordinator,
            @Reference Meters meters) {
        this(settings, intake, database, coordinator, meters, Clock.systemUTC());
    }

    StoredJobs(
            Settings settings, Intake intake, Database database, Coordinator coordinator, Meters meters, Clock clock) {
        installation = coordinator.installation();
        storage = new Storage(database, new Ledger(database), new JobFiles(settings.dataFolder()), clock);
        backlog = new Backlog(storage, coordinator, meters, settings.get(Setting.JOB_ATTEMPTS));
        reception = new Reception(settings, intake, storage, backlog);
        sweeper = new Sweeper(storage, Duration.ofDays(settings.get(Setting.JOB_DAYS)));
        backlog.recover();
        meters.countJobs(state -> storage.read(jobs -> jobs.count(state)));
        Faults.repeat(sweeps, BETWEEN_SWEEPS, "Old jobs could not be erased.", sweeper::sweep);
    }

    @Override
    public Job submit(String owner, Submission submission, String idempotencyKey, Progress reading) {
        String implied = submission.table().splits() ? BATCH : SUMMARY;
        String type = submission.type().isEmpty() ? implied : submission.type();
        Optional<RowType> rows = RowType.named(type);
        try {
            if (rows.isEmpty()) {
                return reception.receive(owner, installation.jobType(type), submission, idempotencyKey);
            }
            installation.engine().check(submission.options());
            return reception.receive(owner, type, rows.get(), submission, idempotencyKey, reading);
        } catch (IOException e) {
            throw notStored(e);
        }
    }

    @Override
    public Job submit(String owner, JobOrder order, String idempotencyKey) {
        installation.jobType(order.type());
        try {
            return reception.receive(owner, order, idempotencyKey);
        } catch (IOException e) {
            throw notStored(e);
        }
    }

    @Override
    public Job get(String owner, String id) {
        return storage.read(jobs -> jobs.get(owner, id));
    }

    @Override
    public List<Job> list(String owner, int offset, int limit) {
        return storage.read(jobs -> jobs.list(owner, offset, limit));
    }

    @Override
    public List<Job> latest(String owner, String type, int limit) {
        return storage.read(jobs -> jobs.latest(owner, type, limit));
    }

    @Override
    public int count(String owner) {
        return storage.read(jobs -> jobs.count(owner));
    }

    @Override
    public Job cancel(String owner, String id) {
        stop(owner, id, (jobs, run) -> {
            if (jobs.isCurrent(run)) {
                jobs.end(run, Job.State.CANCELLED, Optional.empty());
            }
        });
        return get(owner, id);
    }

    @Override
    public void delete(String owner, String id) {
        stop(owner, id, (jobs, run) -> jobs.discard(run.job()));
    }

    @Override
    public Job retry(String owner, String id) {
        List<Piece> left = storage.ledger().writeNow(sql -> {
            JobTable jobs = storage.jobs(sql);
            Job.State state = jobs.get(owner, id).state();
            if (state != Job.State.FAILED && state != Job.State.CANCELLED) {
                throw new PrecisException(
                        ErrorCode.CONFLICT, "Only a job that has failed or was cancelled can be retried.");
            }
            reception.checkRoom(jobs, owner);
            Run run = jobs.runOf(owner, id);
            jobs.reopen(run);
            PieceTable pieces = new PieceTable(sql);
            pieces.forgetAttempts(run);
            return pieces.of(run);
        });
        left.forEach(backlog::queue);
        return get(owner, id);
    }

    @Override
    public void expectResults(String owner, List<String> ids) {
        long largest = storage.database()
                .read(sql -> ids.stream()
                        .mapToLong(id -> new PieceTable(sql).largestResult(owner, id))
                        .max()
                        .orElse(0));
        TextRoom.expect(Wire.characters(largest));
    }

    @Override
    public void writeResult(String owner, String id, OutputStream out) throws IOException {
        long rows = get(owner, id).rows();
        Run run = succeeded(owner, id);
        expectResults(owner, List.of(id));
        // Piece by piece, so that a slow download holds neither the connection nor much memory.
        for (long row = 0; row < rows; ) {
            PieceTable.Result result = resultAt(run, row);
            out.write(result.lines().array());
            row += result.rows();
        }
    }

    @Override
    public JobData result(String owner, String id) {
        expectResults(owner, List.of(id));
        return Wire.data(resultAt(succeeded(owner, id), 0).lines());
    }

    @Override
    public Map<String, Path> outputs(String owner, String id) {
        return storage.outputs(succeeded(owner, id));
    }

    @Override
    public List<Job.Point> curve(String owner, String id) {
        return storage.read(
                jobs -> new LongJobTable(jobs.sql(), jobs.runOf(owner, id).job()).curve());
    }

    @Deactivate
    @Override
    public void close() {
        sweeps.shutdownNow();
        backlog.stop();
        storage.ledger().close();
    }

    void sweep() throws IOException {
        sweeper.sweep();
    }

    /** Makes a change that ends a job's run, and then interrupts that run's work. */
    private void stop(String owner, String id, BiConsumer<JobTable, Run> ending) {
        backlog.withdraw(storage.ledger().writeNow(sql -> {
            JobTable jobs = storage.jobs(sql);
            Run run = jobs.runOf(owner, id);
            ending.accept(jobs, run);
            return run;
        }));
    }

    private Run succeeded(String owner, String id) {
        if (get(owner, id).state() != Job.State.SUCCEEDED) {
            throw new PrecisException(ErrorCode.CONFLICT, "The job has a result only once it has succeeded.");
        }
        return storage.read(jobs -> jobs.runOf(owner, id));
    }

    private PieceTable.Result resultAt(Run run, long firstRow) {
        return storage.database()
                .read(sql -> new PieceTable(sql).result(run.job(), firstRow))
                .orElseThrow(JobTable::noSuchJob);
    }

    private static PrecisException notStored(IOException failure) {
        return new PrecisException(
                ErrorCode.BAD_SETUP, "The job could not be stored: " + FileErrors.reason(failure) + ".", failure);
    }
}
