package dev.precis.jobs;

import dev.precis.intake.Progress;
import dev.precis.intake.Submission;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Work that outlives its request, a restart and a lost worker. Each job runs at least once and stores one result.
 *
 * <p>An {@code owner} is a user's name. To anyone else, an administrator included, a job does not exist: every call that
 * takes an id then throws with {@link dev.precis.api.ErrorCode#NOT_FOUND}.
 */
public interface Jobs {
    /** The type of a job that makes one summary. */
    String SUMMARY = "summary";

    /** The type of a job that makes a summary of each row, group or document. */
    String BATCH = "batch";

    /**
     * Reads the submission's files and links, and returns once the job is on disk. The caller may then delete the files.
     * A submission that names no type is a batch if it asks for several summaries, and otherwise a summary.
     *
     * @param idempotencyKey empty, or a key under which a repeat of this submission returns the first one's job
     */
    Job submit(String owner, Submission submission, String idempotencyKey, Progress reading);

    /** Does the same for a job of a {@link JobType} that the caller has put together itself. */
    Job submit(String owner, JobOrder order, String idempotencyKey);

    Job get(String owner, String id);

    /** Returns some of a user's jobs, the newest first. */
    List<Job> list(String owner, int offset, int limit);

    /** Returns a user's newest jobs of one type. */
    List<Job> latest(String owner, String type, int limit);

    int count(String owner);

    /** Interrupts a job that is queued or running. One that has ended stays as it is. */
    Job cancel(String owner, String id);

    /** Queues again what a failed or cancelled job has left to do. */
    Job retry(String owner, String id);

    /** Cancels a job, and erases its input and its result. */
    void delete(String owner, String id);

    /**
     * Claims, in this thread's {@link dev.precis.runtime.TextRoom}, the memory for writing any of these jobs' results. A
     * refusal then comes before the first byte of a reply, and cannot cut it short.
     */
    void expectResults(String owner, List<String> ids);

    /** Writes the result of a job that has succeeded: a line of JSON for each row, in order. Leaves the stream open. */
    void writeResult(String owner, String id, OutputStream out) throws IOException;

    /** Returns what the {@link JobType#run} of a job that has succeeded returned. */
    JobData result(String owner, String id);

    /** Returns the files that a job which has succeeded stored with {@link JobRun#output}, by name. Only read them. */
    Map<String, Path> outputs(String owner, String id);

    /** Returns the points that a job has plotted so far, in that order. */
    List<Job.Point> curve(String owner, String id);
}
