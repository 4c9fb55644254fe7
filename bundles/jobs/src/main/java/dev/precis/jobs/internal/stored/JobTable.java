package dev.precis.jobs.internal.stored;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.engine.Problem;
import dev.precis.jobs.Job;
import dev.precis.jobs.internal.protocol.Answer;
import dev.precis.jobs.internal.scheduling.Needs;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.RowMapper;

/** The SQL of whole jobs. Beside the states that users see, a job is {@code RECEIVING} first and {@code ERASING} last. */
record JobTable(Handle sql, Clock clock) {
    static final String OPEN = "state IN ('QUEUED', 'RUNNING')";
    private static final String VISIBLE = "state NOT IN ('RECEIVING', 'ERASING')";

    /** What is known of a job before its rows are read. */
    record Draft(String id, String owner, String type, String name, Needs needs) {}

    /** A job that was submitted under an idempotency key, and the hash of that submission. */
    record Keyed(String id, String fingerprint) {}

    Run create(Draft job) {
        long key = sql.select(
                        """
                        INSERT INTO jobs (id, owner, type, name, algorithm, language, prefers_gpu, state, created)
                        VALUES (?, ?, ?, ?, ?, ?, ?, 'RECEIVING', ?) RETURNING job""",
                        job.id(),
                        job.owner(),
                        job.type(),
                        job.name(),
                        job.needs().algorithm(),
                        job.needs().language(),
                        job.needs().gpu(),
                        clock.millis())
                .mapTo(long.class)
                .one();
        return new Run(key, 0, job.id(), job.owner(), job.type(), job.needs());
    }

    void accept(Run run, long rows, String idempotencyKey, String fingerprint) {
        sql.execute(
                "UPDATE jobs SET state = 'QUEUED', row_count = ?, idempotency_key = nullif(?, ''), fingerprint = ? WHERE job = ?",
                rows,
                idempotencyKey,
                fingerprint,
                run.job());
    }

    Optional<Keyed> withKey(String owner, String idempotencyKey) {
        return sql.select(
                        "SELECT id, fingerprint FROM jobs WHERE owner = ? AND idempotency_key = ?",
                        owner,
                        idempotencyKey)
                .map((row, context) -> new Keyed(row.getString("id"), row.getString("fingerprint")))
                .findOne();
    }

    Job get(String owner, String id) {
        return one(owner, id, (row, context) -> job(row));
    }

    /** Returns its current run, or for a job that has ended, the one that a retry would start. */
    Run runOf(String owner, String id) {
        return one(owner, id, (row, context) -> run(row));
    }

    List<Job> list(String owner, int offset, int limit) {
        return sql.select(
                        "SELECT * FROM jobs WHERE owner = ? AND " + VISIBLE + " ORDER BY job DESC LIMIT ? OFFSET ?",
                        owner,
                        limit,
                        offset)
                .map((row, context) -> job(row))
                .list();
    }

    List<Job> latest(String owner, String type, int limit) {
        return sql.select(
                        "SELECT * FROM jobs WHERE owner = ? AND type = ? AND " + VISIBLE + " ORDER BY job DESC LIMIT ?",
                        owner,
                        type,
                        limit)
                .map((row, context) -> job(row))
                .list();
    }

    int count(String owner) {
        return sql.select("SELECT count(*) FROM jobs WHERE owner = ? AND " + VISIBLE, owner)
                .mapTo(int.class)
                .one();
    }

    int countQueued(String owner) {
        return sql.select("SELECT count(*) FROM jobs WHERE owner = ? AND state = 'QUEUED'", owner)
                .mapTo(int.class)
                .one();
    }

    long count(Job.State state) {
        return sql.select("SELECT jobs FROM job_counts WHERE state = ?", state.name())
                .mapTo(long.class)
                .findOne()
                .orElse(0L);
    }

    boolean isCurrent(Run run) {
        return sql.select("SELECT 1 FROM jobs WHERE job = ? AND run = ? AND " + OPEN, run.job(), run.number())
                .mapTo(int.class)
                .findOne()
                .isPresent();
    }

    void started(Run run, String worker, int attempts) {
        sql.execute("""
                UPDATE jobs SET worker = ?, attempts = iif(row_count = 1, attempts + 1, max(attempts, ?)), state = 'RUNNING',
                    started = iif(state = 'QUEUED', ?, started), progress_at_start = iif(state = 'QUEUED', progress, progress_at_start)
                WHERE job = ?""", worker, attempts, clock.millis(), run.job());
    }

    /** A job with other rows to do counts as running still. */
    void paused(Piece piece) {
        sql.execute(
                "UPDATE jobs SET state = 'QUEUED' WHERE job = ? AND row_count - done_rows = ?",
                piece.run().job(),
                piece.rows());
    }

    /** Counts a piece's results, and says whether those were the last. */
    boolean advanced(Piece piece, int failedRows) {
        return sql.select(
                        """
                        UPDATE jobs SET done_rows = done_rows + ?, failed_rows = failed_rows + ?, progress = 1.0 * (done_rows + ?) / row_count
                        WHERE job = ? RETURNING done_rows = row_count""", piece.rows(), failedRows, piece.rows(), piece.run().job())
                .mapTo(boolean.class)
                .one();
    }

    /** Ends a run, and returns the job's age. */
    Duration end(Run run, Job.State state, Optional<Answer.Refused> error) {
        return Duration.ofMillis(sql.select(
                        """
                        UPDATE jobs SET state = ?, run = run + 1, stage = '', finished = ?, error_code = nullif(?, ''), error_detail = ?
                        WHERE job = ? RETURNING finished - created""",
                        state.name(),
                        clock.millis(),
                        error.map(refused -> refused.code().name()).orElse(""),
                        error.map(Answer.Refused::detail).orElse(""),
                        run.job())
                .mapTo(long.class)
                .one());
    }

    void reopen(Run run) {
        sql.execute(
                "UPDATE jobs SET state = 'QUEUED', attempts = 0, finished = NULL, error_code = NULL, error_detail = '' WHERE job = ?",
                run.job());
    }

    /** Hides a job, and leaves its rows to the {@link Sweeper}. */
    int discard(long job) {
        return sql.execute("UPDATE jobs SET state = 'ERASING', idempotency_key = NULL WHERE job = ?", job);
    }

    /** After a start nothing runs, and no upload goes on. */
    void recover() {
        sql.execute("UPDATE jobs SET state = 'QUEUED' WHERE state = 'RUNNING'");
        sql.execute("UPDATE jobs SET state = 'ERASING' WHERE state = 'RECEIVING'");
    }

    static Run run(ResultSet row) throws SQLException {
        return new Run(
                row.getLong("job"),
                row.getInt("run"),
                row.getString("id"),
                row.getString("owner"),
                row.getString("type"),
                new Needs(
                        row.getString("algorithm"),
                        row.getString("language"),
                        row.getObject("prefers_gpu") == null ? null : row.getBoolean("prefers_gpu")));
    }

    static PrecisException noSuchJob() {
        return new PrecisException(
                ErrorCode.NOT_FOUND, "You have no job with this id. It may have been deleted, or have expired.");
    }

    private <T> T one(String owner, String id, RowMapper<T> mapper) {
        return sql.select("SELECT * FROM jobs WHERE id = ? AND owner = ? AND " + VISIBLE, id, owner)
                .map(mapper)
                .findOne()
                .orElseThrow(JobTable::noSuchJob);
    }

    private Job job(ResultSet row) throws SQLException {
        Job.State state = Job.State.valueOf(row.getString("state"));
        double progress = row.getDouble("progress");
        double gained = progress - row.getDouble("progress_at_start");
        long elapsed = Math.max(0, clock.millis() - row.getLong("started"));
        String errorCode = row.getString("error_code");
        return new Job(
                row.getString("id"),
                row.getString("type"),
                row.getString("name"),
                row.getString("algorithm"),
                state,
                progress,
                row.getString("stage"),
                row.getLong("row_count"),
                row.getLong("done_rows"),
                row.getLong("failed_rows"),
                row.getString("worker"),
                row.getInt("attempts"),
                Instant.ofEpochMilli(row.getLong("created")),
                state.hasEnded() ? Instant.ofEpochMilli(row.getLong("finished")) : null,
                state == Job.State.RUNNING && gained > 0
                        ? Duration.ofMillis(Math.round(elapsed * (1 - progress) / gained))
                        : null,
                errorCode == null
                        ? null
                        : Problem.of(new PrecisException(ErrorCode.valueOf(errorCode), row.getString("error_detail"))));
    }
}
