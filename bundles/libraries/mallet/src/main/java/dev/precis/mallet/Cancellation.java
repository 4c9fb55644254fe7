package dev.precis.mallet;

import java.util.concurrent.CancellationException;

/** Lets long loops stop when their job is cancelled, which interrupts the thread. */
public final class Cancellation {
    private Cancellation() {}

    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }
}
