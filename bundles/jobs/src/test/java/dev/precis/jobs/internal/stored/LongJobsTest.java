package dev.precis.jobs.internal.stored;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.engine.SummaryOptions;
import dev.precis.intake.Progress;
import dev.precis.intake.Submission;
import dev.precis.intake.TableOptions;
import dev.precis.jobs.Job;
import dev.precis.jobs.JobData;
import dev.precis.jobs.JobOrder;
import dev.precis.jobs.JobRun;
import dev.precis.jobs.JobType;
import dev.precis.runtime.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Jobs of a type that another bundle adds. */
class LongJobsTest extends JobsFixture {
    private final Counting counting = new Counting();

    @Override
    JobType[] types() {
        return new JobType[] {counting};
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

    @Test
    void aLongJobThatCouldNeverFitTheHeapFailsAtOnce() {
        start(Map.of());

        Job job =
                ended(jobs.submit(OWNER, new JobOrder("counting", "", "auto", false, Integer.MAX_VALUE, Map.of()), ""));

        assertThat(job.attempts()).isOne();
        assertThat(job.error().detail()).contains("This job needs a heap of about", "-Xmx");
    }

    /** Counts steps, and reserves a megabyte for each. Its first attempt makes a checkpoint at the second and hangs at the third. */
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
            run.reserve(steps * (1L << 20));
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
