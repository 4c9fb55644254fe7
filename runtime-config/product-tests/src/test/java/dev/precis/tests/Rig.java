package dev.precis.tests;

import dev.precis.api.Warning;
import dev.precis.api.algorithm.Algorithm;
import dev.precis.api.algorithm.Descriptor;
import dev.precis.api.algorithm.SentenceRater;
import dev.precis.api.algorithm.Task;
import dev.precis.intake.Source;
import dev.precis.intake.Submission;
import dev.precis.jobs.Job;
import dev.precis.jobs.JobOrder;
import dev.precis.jobs.JobRun;
import dev.precis.jobs.JobType;
import dev.precis.jobs.Mirror;
import dev.precis.runtime.Device;
import dev.precis.runtime.Sha256;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Stream;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;

/**
 * A bundle for tests of the cluster: a device that is a GPU on a worker named "gpu", an algorithm and a type of job that
 * prefer one, and a mirrored file. It is a single class file, which {@link TestJar} packs.
 */
public final class Rig implements BundleActivator, Device, SentenceRater, JobType, Mirror {
    static final String IMPORTS = TestJar.IMPORTS + ",dev.precis.jobs,dev.precis.intake,dev.precis.runtime";

    private final String name = String.valueOf(System.getenv("RIG_NAME"));
    private final Path model = Path.of("model");
    private volatile String ownHash = "";
    private volatile String followedHash = "";

    @Override
    public void start(BundleContext context) throws IOException {
        ownHash = Sha256.of(model);
        String[] types = Stream.of(Device.class, Algorithm.class, JobType.class, Mirror.class)
                .map(Class::getName)
                .toArray(String[]::new);
        context.registerService(types, this, FrameworkUtil.asDictionary(Map.of(Constants.SERVICE_RANKING, 1)));
    }

    @Override
    public void stop(BundleContext context) {}

    @Override
    public Optional<String> whyNoGpu() {
        return name.equals("gpu") ? Optional.empty() : Optional.of("The rig has no card.");
    }

    @Override
    public Descriptor descriptor() {
        return new Descriptor("rig", "Rig", "Says where it ran.");
    }

    @Override
    public boolean prefersGpu() {
        return true;
    }

    @Override
    public boolean readsQuery() {
        return true;
    }

    /** Waits for the file that the query names. */
    @Override
    public double[] rate(Task task) {
        task.query().ifPresent(gate -> {
            System.err.println("Waiting for " + gate);
            while (Files.notExists(Path.of(gate))) {
                LockSupport.parkNanos(10_000_000);
            }
        });
        task.warn(new Warning("made_by", name));
        return new double[task.text().sentences().size()];
    }

    @Override
    public String id() {
        return "rig";
    }

    @Override
    public JobOrder order(Submission submission) {
        Path corpus = ((Source.File) submission.sources().get(0)).path();
        return new JobOrder("rig", "A long job", "rig", true, "", Map.of("corpus", corpus));
    }

    /** The first attempt makes a checkpoint of its input, and hangs. */
    @Override
    public Object run(JobRun run) throws IOException, InterruptedException {
        Optional<Path> checkpoint = run.lastCheckpoint();
        if (checkpoint.isEmpty()) {
            run.plot(new Job.Point("loss", 1, 0.5));
            run.checkpoint(run.input("corpus"));
            run.progress(0.5, "Saved");
            new CountDownLatch(1).await();
        }
        return Map.of("checkpoint", Sha256.of(checkpoint.orElseThrow()), "model", followedHash);
    }

    @Override
    public String snapshot() {
        return ownHash;
    }

    @Override
    public Optional<Path> file(String sha256) {
        return Optional.of(model).filter(file -> sha256.equals(ownHash));
    }

    @Override
    public void follow(String snapshot, Function<String, Path> fetch) throws IOException {
        followedHash = Sha256.of(fetch.apply(snapshot));
    }
}
