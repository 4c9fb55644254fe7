package dev.precis.tests;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;

/** Waits for what happens in another process. */
final class Patience {
    /** Long enough for a loaded machine. {@code -Dprecis.patience=10} makes a failing test fail sooner. */
    static final Duration LIMIT = Duration.ofSeconds(Integer.getInteger("precis.patience", 60));

    private Patience() {}

    /** Repeats a check until it passes, and after twice the limit lets it fail. */
    static void until(Runnable check) {
        until(check, Duration.ofMillis(100));
    }

    static void until(Runnable check, Duration pause) {
        Instant deadline = Instant.now().plusSeconds(2 * LIMIT.toSeconds());
        while (Instant.now().isBefore(deadline)) {
            try {
                check.run();
                return;
            } catch (AssertionError notYet) {
                LockSupport.parkNanos(pause.toNanos());
            }
        }
        check.run();
    }
}
