package dev.precis.jobs;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** One attempt at a job of a {@link JobType}. Files travel to and from the server in pieces, checked by their hash. */
public interface JobRun {
    JobData request();

    /** Returns an empty folder, which is deleted when the attempt ends. */
    Path folder();

    /** Waits until so much of the heap is free, and holds it until the attempt ends. Throws where the heap is too small. */
    void reserve(long bytes);

    /** Fetches one of the order's inputs. */
    Path input(String name) throws IOException, InterruptedException;

    /** Fetches the last checkpoint of an earlier attempt, which may have run on another worker. */
    Optional<Path> lastCheckpoint() throws IOException, InterruptedException;

    /**
     * Says how far the work has come. It never blocks, so any thread may call it often.
     *
     * @param share from 0 to 1; the time left is estimated from it
     * @param stage a few words, such as "Epoch 2 of 10"
     */
    void progress(double share, String stage);

    /** Adds a point to the job's curve, which keeps the first 20,000 finite ones. It never blocks. */
    void plot(Job.Point point);

    /**
     * Replaces the checkpoint, and returns once it is on the server's disk. A later attempt starts with the progress and
     * the curve as they are now. The caller keeps the file.
     */
    void checkpoint(Path file) throws IOException, InterruptedException;

    /** Stores a file with the job's result, and returns once it is on the server's disk. The caller keeps the file. */
    void output(String name, Path file) throws IOException, InterruptedException;
}
