package dev.precis.jobs.internal.stored;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precis.engine.Summary;
import dev.precis.engine.SummaryOptions;
import dev.precis.intake.Progress;
import dev.precis.intake.Source;
import dev.precis.intake.Submission;
import dev.precis.intake.TableOptions;
import dev.precis.jobs.Job;
import dev.precis.jobs.Jobs;
import dev.precis.runtime.HeapShare;
import dev.precis.runtime.Setting;
import dev.precis.runtime.TextRoom;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Summaries and batches. */
class StoredJobsTest extends JobsFixture {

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
    void aResultThatWasExpectedIsWrittenAlthoughMemoryHasBecomeBusy() throws IOException {
        start(Map.of());
        String large = "x".repeat((int) (Runtime.getRuntime().maxMemory() / 4096));
        List<Job> both = List.of(ended(submit("small", "")), ended(submit(large, "")));
        List<String> ids = both.stream().map(Job::id).toList();

        try (TextRoom room = TextRoom.open(Duration.ZERO);
                HeapShare.Claim rival = HeapShare.TEXT.claim()) {
            rival.await(Long.MAX_VALUE, Duration.ofSeconds(30));
            assertThatThrownBy(() -> jobs.expectResults(OWNER, ids)).hasMessageContaining("fill the server's memory");

            rival.close();
            jobs.expectResults(OWNER, ids);
            assertThatThrownBy(() -> rival.take(Long.MAX_VALUE)).hasMessageContaining("fill the server's memory");
            assertThat(resultLines(both.get(1)).get(0).length()).isGreaterThan(large.length());
        }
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

    private List<String> resultLines(Job job) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        jobs.writeResult(OWNER, job.id(), out);
        return out.toString(StandardCharsets.UTF_8).lines().toList();
    }
}
