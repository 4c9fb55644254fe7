package dev.precis.jobs;

import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** How much the server was used, hour by hour. It names no user, and outlives a restart. */
public interface Usage {
    /** How far back it goes. */
    Duration KEPT = Duration.ofDays(90);

    /** Returns periods of so many hours, in UTC and the oldest first. The last is still running. */
    List<Period> periods(int hours, int count);

    /**
     * What ended within a stretch of time.
     *
     * @param latencies how many requests took about so many milliseconds, their wait for a worker included
     * @param failures how many requests and jobs failed with each error code
     */
    record Period(Instant start, SortedMap<Double, Long> latencies, long jobs, Map<String, Long> failures) {
        public long requests() {
            return sum(latencies.values());
        }

        public long failed() {
            return sum(failures.values());
        }

        /** Returns the milliseconds within which this share of the requests was answered, or 0 without any. */
        public double percentile(double share) {
            double left = share * requests();
            for (Map.Entry<Double, Long> latency : latencies.entrySet()) {
                left -= latency.getValue();
                if (left <= 0) {
                    return latency.getKey();
                }
            }
            return 0;
        }

        /** Returns this period together with a later one. */
        public Period plus(Period later) {
            SortedMap<Double, Long> allLatencies = new TreeMap<>(latencies);
            later.latencies.forEach((millis, times) -> allLatencies.merge(millis, times, Long::sum));
            Map<String, Long> allFailures = new TreeMap<>(failures);
            later.failures.forEach((code, times) -> allFailures.merge(code, times, Long::sum));
            return new Period(start, allLatencies, jobs + later.jobs, allFailures);
        }

        private static long sum(Collection<Long> counts) {
            return counts.stream().mapToLong(Long::longValue).sum();
        }
    }
}
