package dev.precis.jobs.internal.worker;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.runtime.HeapShare;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Admits work to a share of the heap, or refuses what could never fit. A text waits only for other texts. It holds a slot
 * while it waits, and a training may run for hours.
 */
final class Ration {
    static final Ration OF_THIS_PROCESS =
            new Ration(HeapShare.WORK, Runtime.getRuntime().maxMemory());

    /** Whoever sent the work interrupts the wait when their own time is up. */
    static final Duration PATIENCE = Duration.ofDays(1);

    /** The rest of the heap is for dictionaries, models and the text of other requests. */
    private static final double LARGEST_SHARE = 0.6;

    private final HeapShare texts;
    private final HeapShare longJobs;
    private final long heap;
    private final long largest;
    private final AtomicLong heldByLongJobs = new AtomicLong();

    Ration(HeapShare texts, long heap) {
        this.texts = texts;
        this.heap = heap;
        largest = (long) (heap * LARGEST_SHARE);
        longJobs = new HeapShare(largest, 0);
    }

    /** Waits until so many bytes are free. It throws at once where long jobs leave too few. */
    HeapShare.Claim admitText(long bytes) {
        checkFits("This text", bytes);
        HeapShare.Claim claim = texts.claim();
        if (texts.counts(bytes)) {
            long room = largest - heldByLongJobs.get();
            if (bytes > room) {
                throw new PrecisException(
                        ErrorCode.BUSY,
                        "A training or an evaluation leaves too little memory for a text this large. Try again when it has"
                                + " ended, or have an administrator give the worker more, as in JAVA_OPTS=-Xmx8g.");
            }
            // Where less than the whole share is left, each text counts for more, so that fewer run at once.
            claim.await((long) (bytes * Math.max(1, (double) texts.bytes() / room)), PATIENCE);
        }
        return claim;
    }

    /** Waits until so many bytes are free, and returns what gives them back. */
    Runnable admitLongJob(long bytes) {
        checkFits("This job", bytes);
        HeapShare.Claim claim = longJobs.claim();
        claim.await(bytes, PATIENCE);
        heldByLongJobs.addAndGet(bytes);
        Runnable release = () -> {
            heldByLongJobs.addAndGet(-bytes);
            claim.close();
        };
        // The texts that came earlier did not leave room for it.
        try (HeapShare.Claim turn = texts.claim()) {
            turn.await(bytes, PATIENCE);
        } catch (PrecisException stopped) {
            release.run();
            throw stopped;
        }
        return release;
    }

    private void checkFits(String work, long bytes) {
        if (bytes > largest) {
            throw new PrecisException(
                    ErrorCode.LIMIT_EXCEEDED,
                    String.format(
                            Locale.ROOT,
                            "%s needs a heap of about %,d MB, and the worker has %,d MB. Send less at a time, or have an administrator give it more with JAVA_OPTS=-Xmx.",
                            work,
                            (long) (bytes / LARGEST_SHARE) >> 20,
                            heap >> 20));
        }
    }
}
