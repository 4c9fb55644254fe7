package dev.precis.jobs.internal.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precis.engine.Document;
import dev.precis.engine.SummaryOptions;
import dev.precis.jobs.internal.ScriptedEngine;
import dev.precis.runtime.HeapShare;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class RationedEngineTest {
    private final ScriptedEngine scripted = new ScriptedEngine();
    private final Ration ration = new Ration(new HeapShare(4 << 20, 1 << 20), 10 << 20);
    private final RationedEngine engine = new RationedEngine(scripted, ration);

    private String summarize(String first, String rest) {
        return engine.summarize(List.of(new Document(first), new Document(rest)), SummaryOptions.DEFAULTS)
                .summary();
    }

    @Test
    void largeTextsTakeTurnsAndASmallOnePasses() throws InterruptedException {
        String large = "word ".repeat(40_000);
        List<Thread> both = Stream.generate(() -> new Thread(() -> summarize("wait", large)))
                .limit(2)
                .toList();
        both.forEach(Thread::start);
        scripted.waiting.acquire();
        while (both.stream().noneMatch(thread -> thread.getState() == Thread.State.TIMED_WAITING)) {
            assertThat(scripted.waiting.tryAcquire(1, TimeUnit.MILLISECONDS))
                    .as("both are in the engine")
                    .isFalse();
        }
        assertThat(summarize("small", "")).isEqualTo("small");
        scripted.released.countDown();
        scripted.waiting.acquire();
    }

    @Test
    void noTextWaitsForALongJob() {
        Runnable endOfTraining = ration.admitLongJob(4 << 20);

        assertThat(summarize("fits beside it", "word ".repeat(20_000))).isEqualTo("fits beside it");
        assertThatThrownBy(() -> summarize("", "word ".repeat(40_000)))
                .hasMessageContaining("A training or an evaluation");

        endOfTraining.run();
        assertThat(summarize("fits now", "word ".repeat(40_000))).isEqualTo("fits now");
    }

    @Test
    void anArticlePassesALongJobThatLeavesNothing() {
        var unused = ration.admitLongJob(6 << 20);

        assertThat(summarize("small", "")).isEqualTo("small");
    }

    @Test
    void aTextOfTooManySentencesForTheHeapIsRefused() {
        assertThat(summarize("fits", "Go on, ".repeat(20_000))).isEqualTo("fits");
        assertThatThrownBy(() -> summarize("", "Go on! ".repeat(20_000)))
                .hasMessageContainingAll("heap of about", "has 10 MB", "-Xmx");
    }
}
