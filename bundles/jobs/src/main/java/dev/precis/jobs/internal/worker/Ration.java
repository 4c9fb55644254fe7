package dev.precis.jobs.internal.worker;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.runtime.HeapShare;
import java.time.Duration;
import java.util.Locale;

/** Admits work to a share of the heap, or refuses what could never fit. */
record Ration(HeapShare share, long heap) {
    static final Ration OF_THIS_PROCESS =
            new Ration(HeapShare.WORK, Runtime.getRuntime().maxMemory());

    /** Whoever sent the work interrupts the wait when their own time is up. */
    static final Duration PATIENCE = Duration.ofDays(1);

    /** The rest of the heap is for dictionaries, models and the text of other requests. */
    private static final double LARGEST_SHARE = 0.6;

    /**
     * Waits until so many bytes are free.
     *
     * @param work the subject of a sentence
     */
    HeapShare.Claim admit(String work, long bytes) {
        if (bytes > heap * LARGEST_SHARE) {
            throw new PrecisException(
                    ErrorCode.LIMIT_EXCEEDED,
                    String.format(
                            Locale.ROOT,
                            "%s needs a heap of about %,d MB, and the worker has %,d MB. Send less at a time, or have an administrator give it more with JAVA_OPTS=-Xmx.",
                            work,
                            (long) (bytes / LARGEST_SHARE) >> 20,
                            heap >> 20));
        }
        HeapShare.Claim claim = share.claim();
        claim.await(bytes, PATIENCE);
        return claim;
    }
}
