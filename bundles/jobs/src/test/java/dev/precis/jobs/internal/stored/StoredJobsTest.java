package dev.precis.jobs.internal.stored;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.engine.Summary;
import dev.precis.engine.SummaryOptions;
import dev.precis.intake.Progress;
import dev.precis.intake.Source;
import dev.precis.intake.Submission;
import dev.precis.intake.TableOptions;
import dev.precis.intake.internal.LocalIntake;
import dev.precis.jobs.Job;
import dev.precis.jobs.JobData;
import dev.precis.jobs.JobOrder;
import dev.precis.jobs.JobRun;
import dev.precis.jobs.JobType;
import dev.precis.jobs.Jobs;
import dev.precis.jobs.internal.Coordinator;
import dev.precis.jobs.internal.Meters;
import dev.precis.jobs.internal.ScriptedEngine;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import dev.precis.store.internal.SqliteDatabase;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Jobs on a real database and bus. */
@Timeout(60)
class StoredJobsTest {
    private static final String OWNER = "ann";
    private static final String SECRET = "a-secret-of-the-owner";

    private final ScriptedEngine engine = new ScriptedEngine();
    private final Counting counting = new Counting();
    private SqliteDatabase database;
    private Coordinator coordinator;
    private Meters meters;
    private StoredJobs jobs;

    @TempDir
    Path data;

    @TempDir
    Path uploads;

    @AfterEach
    void stop() {
        if (jobs != null) {
            jobs.close();
            coordinator.close();
            database.close();
        }
    }

    @Test
    void aJobWaitsThroughARestartForAWorker() {
        start(Map.of(Setting.LOCAL_WORKERS, "0"));
        Job job = submit("text", "");
        assertThat(job.state()).isEqualTo(Job.State.QUEUED);

        start(Map.of());

        assertThat(ended(job).attempts()).isOne();
        assertThat(jobs.result(OWNER, job.id()).as(Summary.class).summary()).isEqualTo("text");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "2"})
    void aBatchKeepsItsOrderAndGivesUpOnlyTheRowThatIsToBlame(String attempts) throws IOException {
        start(Map.of(Setting.JOB_ATTEMPTS, attempts));
        List<String> texts = IntStream.range(0, 500)
                .mapToObj(row -> row == 400 ? "bug" : row == 7 ? "refuse" : "row " + row)
                .toList();

        Job job = ended(batch(texts));

        assertThat(job)
                .extracting(Job::state, Job::doneRows, Job::failedRows)
                .containsExactly(Job.State.SUCCEEDED, 500L, 2L);
        List<String> lines = resultLines(job);
        assertThat(lines).hasSize(500);
        until(() -> meters.scrape().contains("precis_failed_rows_total 2.0"));
        for (int row = 0; row < lines.size(); row++) {
            String expected = row == 400 ? "worker_failed" : row == 7 ? "empty_input" : "\"row " + row + "\"";
            assertThat(lines.get(row)).startsWith("{\"id\":" + (row + 1) + ",").contains(expected);
        }
    }

    @Test
    void aRefusalFailsAJobAtOnceAndAFaultAfterItsAttempts() {
        start(Map.of(Setting.JOB_ATTEMPTS, "2"));

        Job refused = ended(submit("refuse", ""));
        Job faulty = ended(submit("bug", ""));

        assertThat(refused).extracting(Job::attempts, job -> job.error().code()).containsExactly(1, "empty_input");
        assertThat(faulty).extracting(Job::attempts, job -> job.error().code()).containsExactly(2, "worker_failed");
    }

    @Test
    void cancellingInterruptsAndRetryingGoesOn() throws IOException, InterruptedException {
        start(Map.of(Setting.LOCAL_WORKERS, "1"));
        Job job = batch(List.of("one", "wait", "three"));
        engine.waiting.acquire();

        assertThat(jobs.cancel(OWNER, job.id()))
                .extracting(Job::state, Job::doneRows)
                .containsExactly(Job.State.CANCELLED, 1L);
        engine.interrupted.acquire();
        engine.released.countDown();
        jobs.retry(OWNER, job.id());

        assertThat(resultLines(ended(job))).hasSize(3).noneMatch(line -> line.contains("error"));
        assertThatThrownBy(() -> jobs.retry(OWNER, job.id())).hasMessageContaining("Only a job that has failed");
    }

    @Test
    void aKeyGivesOneJobEvenToRivalsAndAFullQueue() {
        start(Map.of(Setting.LOCAL_WORKERS, "0", Setting.MAX_WAITING_JOBS, "1"));

        Set<String> ids = IntStream.range(0, 16)
                .parallel()
                .mapToObj(rival -> submit("text", "key").id())
                .collect(Collectors.toSet());

        assertThat(ids).hasSize(1);
        assertThat(jobs.count(OWNER)).isOne();
        assertThatThrownBy(() -> submit("other", "key")).hasMessageContaining("different request");
        assertThatThrownBy(() -> submit("text", "")).hasMessageContaining("queue of jobs is full");
    }

    @Test
    void oneUserCannotFillTheQueue() {
        start(Map.of(Setting.LOCAL_WORKERS, "0", Setting.MAX_USER_JOBS, "1"));
        Job first = submit("first", "key");

        assertThatThrownBy(() -> submit("second", "")).hasMessageContaining("max-user-jobs");
        assertThat(submit("first", "key").id()).isEqualTo(first.id());
        for (String other : List.of("other", "admin-token", "admin-token")) {
            jobs.submit(other, submission(List.of(new Source.Pasted("", "text")), ""), "", Progress.NONE);
        }
        jobs.cancel(OWNER, first.id());
        submit("second", "");
        assertThatThrownBy(() -> jobs.retry(OWNER, first.id())).hasMessageContaining("max-user-jobs");
    }

    @Test
    void aKeyGivesBackALongJobWhoseTypeWouldNowRefuseIt() {
        start(Map.of(Setting.LOCAL_WORKERS, "0"));
        Function<String, Job> named = name -> jobs.submit(
                OWNER,
                new Submission(
                        List.of(), TableOptions.DEFAULTS, SummaryOptions.DEFAULTS, "counting", Map.of("name", name)),
                "key",
                Progress.NONE);

        assertThat(named.apply("mine").id()).isEqualTo(named.apply("mine").id());
        assertThatThrownBy(() -> named.apply("other")).hasMessageContaining("different request");
    }

    @Test
    void noFileHoldsAnInputThatHasSucceededOrAJobThatHasExpired() throws IOException {
        start(Map.of(Setting.LOCAL_WORKERS, "0"));
        Job job = jobs.submit(
                OWNER,
                submission(List.of(new Source.Pasted("", "the-result"), new Source.Pasted("", SECRET)), ""),
                "",
                Progress.NONE);
        assertThat(allFiles()).contains(SECRET);

        start(Map.of());
        ended(job);
        jobs.sweep();
        assertThat(allFiles()).doesNotContain(SECRET).contains("the-result");

        start(Map.of(), Duration.ofDays(6));
        jobs.sweep();
        assertThat(jobs.count(OWNER)).isOne();
        start(Map.of(), Duration.ofDays(7));
        jobs.sweep();
        assertThat(jobs.count(OWNER)).isZero();
        assertThat(allFiles()).doesNotContain("the-result");
    }

    @Test
    void aLongJobGoesOnFromItsCheckpointAfterARestart() throws IOException, InterruptedException {
        start(Map.of());
        Path corpus = Files.writeString(uploads.resolve("corpus"), SECRET.repeat(60_000));
        Job job = jobs.submit(OWNER, new JobOrder("counting", "", "auto", false, 4, Map.of("corpus", corpus)), "");
        Files.delete(corpus);
        counting.halfway.await();
        until(() -> jobs.curve(OWNER, job.id()).size() == 3);
        assertThat(jobs.get(OWNER, job.id()))
                .extracting(Job::progress, Job::stage)
                .containsExactly(0.75, "Step 3");
        assertThat(jobs.get(OWNER, job.id()).timeLeft()).isNotNull();

        start(Map.of());

        assertThat(ended(job).state()).isEqualTo(Job.State.SUCCEEDED);
        assertThat(jobs.result(OWNER, job.id()).as(Integer.class))
                .as("the step that it went on from")
                .isEqualTo(2);
        assertThat(jobs.curve(OWNER, job.id())).extracting(Job.Point::x).containsExactly(1.0, 2.0, 3.0, 4.0);
        assertThat(jobs.outputs(OWNER, job.id()).get("size")).hasContent("" + SECRET.length() * 60_000);
        assertThat(counting.finished).containsExactly(job.id());
        jobs.sweep();
        assertThat(allFiles().contains(SECRET)).isFalse();

        jobs.delete(OWNER, job.id());
        jobs.sweep();
        assertThat(data.resolve("jobs")).isEmptyDirectory();
    }

    private void start(Map<Setting<?>, String> changes) {
        start(changes, Duration.ZERO);
    }

    private void start(Map<Setting<?>, String> changes, Duration later) {
        stop();
        Settings settings = Settings.of(data, changes);
        database = new SqliteDatabase(settings);
        coordinator = new Coordinator(settings, engine.with(counting));
        meters = new Meters(coordinator);
        jobs = new StoredJobs(
                settings,
                new LocalIntake(settings),
                database,
                coordinator,
                meters,
                Clock.offset(Clock.systemUTC(), later));
    }

    private Job submit(String text, String key) {
        return jobs.submit(OWNER, submission(List.of(new Source.Pasted("", text)), ""), key, Progress.NONE);
    }

    private Job batch(List<String> texts) throws IOException {
        Path rows = Files.write(
                uploads.resolve("rows"),
                texts.stream().map(text -> "{\"text\": \"" + text + "\"}").toList());
        return jobs.submit(
                OWNER, submission(List.of(new Source.File("rows.jsonl", rows)), Jobs.BATCH), "", Progress.NONE);
    }

    private static Submission submission(List<Source> sources, String type) {
        return new Submission(sources, TableOptions.DEFAULTS, SummaryOptions.DEFAULTS, type, Map.of());
    }

    private Job ended(Job job) {
        until(() -> jobs.get(OWNER, job.id()).state().hasEnded());
        return jobs.get(OWNER, job.id());
    }

    private static void until(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            assertThat(Thread.interrupted()).as("timed out").isFalse();
            LockSupport.parkNanos(10_000_000);
        }
    }

    private List<String> resultLines(Job job) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        jobs.writeResult(OWNER, job.id(), out);
        return out.toString(StandardCharsets.UTF_8).lines().toList();
    }

    private String allFiles() throws IOException {
        StringBuilder content = new StringBuilder();
        try (Stream<Path> files = Files.walk(data)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                content.append(Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
        return content.toString();
    }

    /** Counts steps. Its first attempt makes a checkpoint at the second and hangs at the third. */
    private static final class Counting implements JobType {
        final AtomicBoolean ordered = new AtomicBoolean();
        final CountDownLatch halfway = new CountDownLatch(1);
        final List<String> finished = new CopyOnWriteArrayList<>();

        @Override
        public String id() {
            return "counting";
        }

        @Override
        public JobOrder order(Submission submission) {
            if (ordered.getAndSet(true)) {
                throw new PrecisException(ErrorCode.CONFLICT, "The name is taken.");
            }
            return new JobOrder(id(), "", "auto", false, 1, Map.of());
        }

        @Override
        public Object run(JobRun run) throws IOException, InterruptedException {
            int steps = run.request().as(Integer.class);
            Optional<Path> checkpoint = run.lastCheckpoint();
            int from = checkpoint.isPresent() ? Integer.parseInt(Files.readString(checkpoint.get())) : 0;
            Path file = run.folder().resolve("file");
            for (int step = from + 1; step <= steps; step++) {
                run.progress((double) step / steps, "Step " + step);
                run.plot(new Job.Point("loss", step, 1.0 / step));
                if (step == 2) {
                    run.checkpoint(Files.writeString(file, "" + step));
                } else if (step == 3 && from == 0) {
                    halfway.countDown();
                    new CountDownLatch(1).await();
                }
            }
            run.output("size", Files.writeString(file, "" + Files.size(run.input("corpus"))));
            return from;
        }

        @Override
        public void finish(String owner, String jobId, JobData request, JobData result, Map<String, Path> outputs) {
            finished.add(jobId);
        }
    }
}
