package dev.precis.runtime;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** A part of the heap that requests claim before they fill it, in the order of their coming. */
public final class HeapShare {
    private static final long HEAP = Runtime.getRuntime().maxMemory();
    private static final long UNIT = 1 << 16;

    /** For the text of requests, from when it is read until they are answered. */
    public static final HeapShare TEXT = new HeapShare(HEAP / 4, HEAP / 1024);

    /** For what the engine makes of a text. */
    public static final HeapShare WORK =
            new HeapShare(HEAP * 2 / 5, HEAP / 10 / Runtime.getRuntime().availableProcessors());

    private final int units;
    private final long small;
    private final Semaphore free;

    /** A claim of up to {@code small} bytes is not counted, so that an article never waits behind books. */
    public HeapShare(long bytes, long small) {
        this.small = small;
        units = (int) Math.min(Integer.MAX_VALUE, Math.max(1, bytes / UNIT));
        free = new Semaphore(units, true);
    }

    public long bytes() {
        return units * UNIT;
    }

    /** Says whether so many bytes are too many to go uncounted. */
    public boolean counts(long bytes) {
        return bytes > small;
    }

    /** Returns a claim to nothing yet. */
    public Claim claim() {
        return new Claim();
    }

    /** One request's part. One that wants more than there is gets all of it, and so runs alone. */
    public final class Claim implements AutoCloseable {
        private int held;

        private Claim() {}

        /** Grows to so many bytes, or throws where they are not free now. */
        public synchronized void take(long bytes) {
            int more = unitsOf(bytes) - held;
            if (more > 0) {
                settle(free.tryAcquire(more), more);
            }
        }

        /** Does the same as {@link #take}, but waits its turn. It first gives up what it has, so no two wait for each other. */
        public synchronized void await(long bytes, Duration patience) {
            int wanted = unitsOf(bytes);
            if (wanted > held) {
                close();
                try {
                    settle(free.tryAcquire(wanted, patience.toSeconds(), TimeUnit.SECONDS), wanted);
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                    throw new PrecisException(ErrorCode.BUSY, "The work was stopped while it waited for memory.", e);
                }
            }
        }

        /** Gives back what it has beyond so many bytes. */
        public synchronized void trim(long bytes) {
            int spare = Math.max(0, held - unitsOf(bytes));
            free.release(spare);
            held -= spare;
        }

        @Override
        public void close() {
            trim(0);
        }

        private void settle(boolean granted, int more) {
            if (!granted) {
                throw new PrecisException(
                        ErrorCode.BUSY,
                        "Other large texts fill the server's memory just now. Try again shortly, or have an administrator give it more, as in JAVA_OPTS=-Xmx8g.");
            }
            held += more;
        }

        private int unitsOf(long bytes) {
            return counts(bytes) ? (int) Math.min(units, bytes / UNIT + 1) : 0;
        }
    }
}
