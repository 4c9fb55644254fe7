package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** What the threads of a {@link Soak} have done and met. */
final class SoakTally {
    private final Map<String, Long> counts = new ConcurrentSkipListMap<>();
    private final Map<String, Long> faults = new ConcurrentSkipListMap<>();
    private final AtomicLong replies = new AtomicLong();
    private final AtomicInteger running = new AtomicInteger();

    /** Returns whether the reply has this status, and throws unless it does or is a deliberate 429 or 503. */
    boolean expect(int status, Api.Reply reply) {
        replies.incrementAndGet();
        did("status " + reply.status());
        assertThat(reply.status()).as(reply.body()).isIn(status, 429, 503);
        assertThat(reply.body()).doesNotContain("ran out of memory");
        return reply.status() == status;
    }

    void did(String what) {
        counts.merge(what, 1L, Long::sum);
    }

    /** Notes a step's failure, and goes on. */
    void attempt(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException | AssertionError fault) {
            if (faults.merge(fault.toString(), 1L, Long::sum) == 1) {
                System.out.println("Fault: " + fault);
            }
        }
    }

    /** Returns work that counts as running from now until it ends. */
    Runnable counted(Runnable work) {
        running.incrementAndGet();
        return () -> {
            work.run();
            running.decrementAndGet();
        };
    }

    int running() {
        return running.get();
    }

    long replies() {
        return replies.get();
    }

    Map<String, Long> faults() {
        return faults;
    }

    @Override
    public String toString() {
        return counts.toString();
    }
}
