package dev.precis.jobs.internal;

import dev.precis.api.ErrorCode;
import dev.precis.jobs.Job;
import dev.precis.jobs.Metrics;
import dev.precis.jobs.Workers;
import dev.precis.jobs.internal.scheduling.Scheduler;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Every figure that {@code /metrics} gives, and the counts behind {@link dev.precis.jobs.Usage}. */
@Component(service = {Meters.class, Metrics.class})
public final class Meters implements Metrics {
    private static final Duration[] BUCKETS = LongStream.of(5, 25, 100, 500, 2_500, 10_000, 60_000, 600_000, 3_600_000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final Tally tally = new Tally(InstantSource.system());
    private final Timer requests = timer("precis.request.duration", "From a request's turn in the queue to its answer");
    private final Timer jobs = timer("precis.job.duration", "From a job's submission to its success or failure");
    private final Counter failedRows = Counter.builder("precis.failed.rows")
            .description("Rows of batches whose result is an error")
            .register(registry);
    private final Counter lostAttempts = Counter.builder("precis.lost.attempts")
            .description("Requests and pieces whose worker fell silent")
            .register(registry);

    @Activate
    public Meters(@Reference Coordinator coordinator) {
        Scheduler scheduler = coordinator.scheduler();
        gauge("precis.queue.depth", "kind", "request", scheduler::waitingRequests);
        gauge("precis.queue.depth", "kind", "piece", scheduler::waitingPieces);
        for (String device : List.of("cpu", "gpu")) {
            Supplier<Stream<Workers.WorkerInfo>> workers = () -> scheduler.workers().stream()
                    .filter(worker -> worker.device().equals(device));
            gauge("precis.workers", "device", device, () -> workers.get().count());
            gauge(
                    "precis.free.slots",
                    "device",
                    device,
                    () -> workers.get().mapToInt(Workers.WorkerInfo::freeSlots).sum());
        }
    }

    @Override
    public String scrape() {
        return registry.scrape();
    }

    public void countJobs(Function<Job.State, Number> count) {
        for (Job.State state : Job.State.values()) {
            gauge("precis.jobs", "state", state.name().toLowerCase(Locale.ROOT), () -> count.apply(state));
        }
    }

    Tally tally() {
        return tally;
    }

    void requestEnded(Duration taken) {
        requests.record(taken);
        tally.request(taken);
    }

    public void jobEnded(Duration taken) {
        jobs.record(taken);
        tally.add(Tally.Kind.JOB, "");
    }

    /** Counts a failure of a "request" or a "job". */
    public void failed(String kind, ErrorCode code) {
        registry.counter("precis.failures", "kind", kind, "code", code.id()).increment();
        tally.add(Tally.Kind.FAILURE, code.id());
    }

    public void rowsFailed(int rows) {
        failedRows.increment(rows);
    }

    public void attemptLost() {
        lostAttempts.increment();
    }

    private Timer timer(String name, String description) {
        return Timer.builder(name)
                .description(description)
                .serviceLevelObjectives(BUCKETS)
                .register(registry);
    }

    private void gauge(String name, String tag, String value, Supplier<Number> reading) {
        Gauge.builder(name, reading).tag(tag, value).register(registry);
    }
}
