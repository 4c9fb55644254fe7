package dev.precis.jobs.internal;

import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The counts of use that are not stored yet. */
final class Tally {
    /** A latency is kept as one of this many steps for each doubling, so to within 9%. */
    private static final double STEPS = 4;

    enum Kind {
        REQUEST,
        JOB,
        FAILURE
    }

    /** The label of a request is its step of latency, and that of a failure its code. */
    record Key(long hour, Kind kind, String label) {}

    private final Map<Key, Long> counts = new ConcurrentHashMap<>();
    private final InstantSource clock;

    Tally(InstantSource clock) {
        this.clock = clock;
    }

    static double millisOf(String step) {
        return Math.pow(2, Integer.parseInt(step) / STEPS);
    }

    long hour() {
        return Duration.ofMillis(clock.millis()).toHours();
    }

    void request(Duration taken) {
        double millis = Math.max(0.1, taken.toNanos() / 1e6);
        add(Kind.REQUEST, String.valueOf(Math.round(STEPS * Math.log(millis) / Math.log(2))));
    }

    void add(Kind kind, String label) {
        counts.merge(new Key(hour(), kind, label), 1L, Long::sum);
    }

    Map<Key, Long> counts() {
        return Map.copyOf(counts);
    }

    /** Takes off counts that have been stored, and keeps what came since. */
    void subtract(Map<Key, Long> stored) {
        stored.forEach(
                (key, times) -> counts.computeIfPresent(key, (same, now) -> now.equals(times) ? null : now - times));
    }
}
