package dev.precis.jobs.internal.stored;

/**
 * Consecutive rows of a job that have no result yet.
 *
 * @param attempts how often it was claimed when it was queued
 * @param bytes the size of its input
 */
record Piece(Run run, long firstRow, int rows, int attempts, long bytes) {
    /** Ordinary pieces are far smaller. */
    private static final int LARGE = 4 << 20;

    Piece withAttempts(int count) {
        return new Piece(run, firstRow, rows, count, bytes);
    }

    boolean isLarge() {
        return bytes > LARGE;
    }
}
