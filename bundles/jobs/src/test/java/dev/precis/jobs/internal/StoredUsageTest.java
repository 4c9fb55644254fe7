package dev.precis.jobs.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.precis.jobs.Usage;
import dev.precis.jobs.Usage.Period;
import dev.precis.runtime.Settings;
import dev.precis.store.internal.SqliteDatabase;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredUsageTest {
    private Instant now = Instant.parse("2027-03-01T23:30:00Z");
    private final Tally tally = new Tally(() -> now);

    @Test
    void countsEachEventOnceInItsPeriodAndForgetsOldOnes(@TempDir Path folder) {
        try (SqliteDatabase database = new SqliteDatabase(Settings.of(folder, Map.of()))) {
            try (StoredUsage usage = new StoredUsage(database, tally)) {
                IntStream.rangeClosed(1, 100).forEach(step -> tally.request(Duration.ofMillis(10L * step)));
                tally.add(Tally.Kind.FAILURE, "busy");
                usage.store();
                tally.add(Tally.Kind.FAILURE, "busy");
                now = now.plus(Duration.ofHours(1));
                tally.add(Tally.Kind.JOB, "");
                assertThat(usage.periods(1, 3))
                        .extracting(Period::requests, Period::jobs, Period::failed)
                        .containsExactly(tuple(0L, 0L, 0L), tuple(100L, 0L, 2L), tuple(0L, 1L, 0L));
            }

            try (StoredUsage restarted = new StoredUsage(database, tally)) {
                List<Period> days = restarted.periods(24, 2);
                Period both = days.get(0).plus(days.get(1));
                assertThat(days.get(1).start()).isEqualTo("2027-03-02T00:00:00Z");
                assertThat(both.jobs()).isOne();
                assertThat(both.failures()).isEqualTo(Map.of("busy", 2L));
                assertThat(both.percentile(0.5)).isCloseTo(500, within(45.0));
                assertThat(both.percentile(0.95)).isCloseTo(950, within(86.0));

                now = now.plus(Usage.KEPT);
                tally.add(Tally.Kind.JOB, "");
                restarted.store();
                assertThat(restarted.periods(24, 100))
                        .extracting(Period::requests)
                        .containsOnly(0L);
            }
        }
    }
}
