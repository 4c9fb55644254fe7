package dev.precis.jobs.internal;

import dev.precis.api.PrecisException;
import dev.precis.jobs.Usage;
import dev.precis.jobs.Usage.Period;
import dev.precis.jobs.internal.protocol.Faults;
import dev.precis.store.Database;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** The {@code usage} table. Counts reach it once a minute, so that no request waits for the disk. */
@Component(service = Usage.class, immediate = true)
public final class StoredUsage implements Usage, AutoCloseable {
    private static final String NOT_STORED = "The counts of use could not be stored.";

    private final Database database;
    private final Tally tally;
    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "precis-usage"));

    @Activate
    public StoredUsage(@Reference Database database, @Reference Meters meters) {
        this(database, meters.tally());
    }

    StoredUsage(Database database, Tally tally) {
        this.database = database;
        this.tally = tally;
        Faults.repeat(timer, Duration.ofMinutes(1), NOT_STORED, this::store);
    }

    @Override
    public synchronized List<Period> periods(int hours, int count) {
        long first = (tally.hour() / hours - count + 1) * hours;
        Map<Long, List<Map.Entry<Tally.Key, Long>>> byPeriod = Stream.concat(
                        storedSince(first).stream(), tally.counts().entrySet().stream())
                .collect(Collectors.groupingBy(
                        entry -> Math.floorDiv(entry.getKey().hour() - first, hours)));
        return LongStream.range(0, count)
                .mapToObj(index -> period(first + index * hours, byPeriod.getOrDefault(index, List.of())))
                .toList();
    }

    @Deactivate
    @Override
    public void close() {
        timer.shutdown();
        try {
            store();
        } catch (PrecisException unwritable) {
            Faults.log(NOT_STORED, unwritable);
        }
    }

    synchronized void store() {
        Map<Tally.Key, Long> counts = tally.counts();
        if (counts.isEmpty()) {
            return;
        }
        database.change(sql -> {
            counts.forEach((key, times) -> sql.execute(
                    "INSERT INTO usage VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET times = times + excluded.times",
                    key.hour(),
                    key.kind().name(),
                    key.label(),
                    times));
            sql.execute("DELETE FROM usage WHERE hour < ?", tally.hour() - KEPT.toHours());
        });
        tally.subtract(counts);
    }

    private List<Map.Entry<Tally.Key, Long>> storedSince(long hour) {
        return database.read(sql -> sql.select("SELECT * FROM usage WHERE hour >= ?", hour)
                .map((row, context) -> Map.entry(
                        new Tally.Key(
                                row.getLong("hour"), Tally.Kind.valueOf(row.getString("kind")), row.getString("label")),
                        row.getLong("times")))
                .list());
    }

    private static Period period(long firstHour, List<Map.Entry<Tally.Key, Long>> counts) {
        SortedMap<Double, Long> latencies = new TreeMap<>();
        Map<String, Long> failures = new TreeMap<>();
        long jobs = 0;
        for (Map.Entry<Tally.Key, Long> count : counts) {
            String label = count.getKey().label();
            switch (count.getKey().kind()) {
                case REQUEST -> latencies.merge(Tally.millisOf(label), count.getValue(), Long::sum);
                case FAILURE -> failures.merge(label, count.getValue(), Long::sum);
                case JOB -> jobs += count.getValue();
            }
        }
        return new Period(Instant.EPOCH.plus(Duration.ofHours(firstHour)), latencies, jobs, failures);
    }
}
