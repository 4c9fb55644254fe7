package dev.precis.jobs.internal.stored;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precis.intake.internal.LocalIntake;
import dev.precis.jobs.Job;
import dev.precis.jobs.JobType;
import dev.precis.jobs.internal.Coordinator;
import dev.precis.jobs.internal.Meters;
import dev.precis.jobs.internal.ScriptedEngine;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import dev.precis.store.internal.SqliteDatabase;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Jobs on a real database and bus. Starting them again is a restart of the server. */
@Timeout(60)
abstract class JobsFixture {
    static final String OWNER = "ann";
    static final String SECRET = "a-secret-of-the-owner";

    final ScriptedEngine engine = new ScriptedEngine();
    Meters meters;
    StoredJobs jobs;

    @TempDir
    Path data;

    @TempDir
    Path uploads;

    private SqliteDatabase database;
    private Coordinator coordinator;

    JobType[] types() {
        return new JobType[0];
    }

    @AfterEach
    void stop() {
        if (jobs != null) {
            jobs.close();
            coordinator.close();
            database.close();
        }
    }

    void start(Map<Setting<?>, String> changes) {
        start(changes, Duration.ZERO);
    }

    void start(Map<Setting<?>, String> changes, Duration later) {
        stop();
        Settings settings = Settings.of(data, changes);
        database = new SqliteDatabase(settings);
        coordinator = new Coordinator(settings, engine.with(types()));
        meters = new Meters(coordinator);
        jobs = new StoredJobs(
                settings,
                new LocalIntake(settings),
                database,
                coordinator,
                meters,
                Clock.offset(Clock.systemUTC(), later));
    }

    Job ended(Job job) {
        until(() -> jobs.get(OWNER, job.id()).state().hasEnded());
        return jobs.get(OWNER, job.id());
    }

    static void until(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            assertThat(Thread.interrupted()).as("timed out").isFalse();
            LockSupport.parkNanos(10_000_000);
        }
    }

    String allFiles() throws IOException {
        StringBuilder content = new StringBuilder();
        try (Stream<Path> files = Files.walk(data)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                content.append(Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
        return content.toString();
    }
}
