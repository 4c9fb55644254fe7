package dev.precis.jobs.internal.worker;

import dev.precis.jobs.Job;
import dev.precis.jobs.JobData;
import dev.precis.jobs.JobRun;
import dev.precis.jobs.internal.protocol.Bytes;
import dev.precis.jobs.internal.protocol.Chunks;
import dev.precis.jobs.internal.protocol.Errand;
import dev.precis.jobs.internal.protocol.Wire;
import dev.precis.jobs.internal.protocol.Work;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The worker's side of one attempt at a long job. */
final class LongRun implements JobRun, AutoCloseable {
    private static final int MOST_POINTS = 20_000;

    private final Work.LongJob job;
    private final Server server;
    private final WorkFolder downloads;
    private final Path folder;
    private final Map<String, Path> fetched = new HashMap<>();
    /** Held while the server is told anything, which keeps reports and files in order. */
    private final Object sending = new Object();

    private final List<Job.Point> unsent = new ArrayList<>();
    private Runnable releaseMemory = () -> {};
    private int sentPoints;
    private double progress;
    private String stage = "";
    private boolean changed;

    /** Runs errands under the attempt's lease. */
    interface Server {
        Bytes ask(Errand errand) throws IOException;
    }

    LongRun(Work.LongJob job, Server server, WorkFolder downloads) throws IOException {
        this.job = job;
        this.server = server;
        this.downloads = downloads;
        folder = downloads.newFolder().path();
        sentPoints = job.points();
        progress = job.progress();
    }

    @Override
    public JobData request() {
        return Wire.data(job.request());
    }

    @Override
    public Path folder() {
        return folder;
    }

    @Override
    public Path input(String name) throws IOException {
        return fetch(Objects.requireNonNull(job.inputs().get(name), "The order has no input of this name"));
    }

    @Override
    public Optional<Path> lastCheckpoint() throws IOException {
        String sha256 = job.checkpoint();
        return sha256 == null ? Optional.empty() : Optional.of(fetch(sha256));
    }

    @Override
    public synchronized void progress(double share, String stage) {
        this.progress = share > 0 ? Math.min(share, 1) : 0;
        this.stage = stage;
        changed = true;
    }

    @Override
    public synchronized void plot(Job.Point point) {
        if (Double.isFinite(point.x()) && Double.isFinite(point.y()) && sentPoints + unsent.size() < MOST_POINTS) {
            unsent.add(point);
            changed = true;
        }
    }

    @Override
    public void checkpoint(Path file) throws IOException {
        synchronized (sending) {
            report();
            server.ask(new Errand.KeepCheckpoint(upload(file)));
        }
    }

    @Override
    public void output(String name, Path file) throws IOException {
        synchronized (sending) {
            server.ask(new Errand.KeepOutput(upload(file), name));
        }
    }

    @Override
    public void reserve(long bytes) {
        close();
        progress(job.progress(), "Waiting for memory");
        releaseMemory = Ration.OF_THIS_PROCESS.admitLongJob(bytes);
        progress(job.progress(), "");
    }

    @Override
    public void close() {
        releaseMemory.run();
        releaseMemory = () -> {};
    }

    /** Tells the server what has changed since it last did. */
    void report() throws IOException {
        synchronized (sending) {
            Optional<Errand.Report> news = news();
            if (news.isPresent()) {
                server.ask(news.get());
                reported(news.get());
            }
        }
    }

    private synchronized Optional<Errand.Report> news() {
        return changed
                ? Optional.of(new Errand.Report(progress, stage, sentPoints, List.copyOf(unsent)))
                : Optional.empty();
    }

    private synchronized void reported(Errand.Report report) {
        unsent.subList(0, report.points().size()).clear();
        sentPoints += report.points().size();
        changed = !unsent.isEmpty() || progress != report.progress() || !stage.equals(report.stage());
    }

    private String upload(Path file) throws IOException {
        return Chunks.copy(Chunks.of(file), (offset, chunk) -> server.ask(new Errand.Write(offset, chunk)));
    }

    private Path fetch(String sha256) throws IOException {
        synchronized (fetched) {
            Path file = fetched.get(sha256);
            if (file == null || Files.notExists(file)) {
                file = Chunks.download(
                        offset -> server.ask(new Errand.Read(sha256, offset)), sha256, downloads.newFile());
                fetched.put(sha256, file);
            }
            return file;
        }
    }
}
