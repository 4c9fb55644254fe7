package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Keeps 200 connections busy with mixed work, beside deployments, model switches, training and backups, and prints the
 * server's memory, threads and files each minute. {@code runtime-config/benchmark/soak} runs it. It needs Linux.
 */
class Soak {
    private static final int MINUTES = Integer.getInteger("soak.minutes", 30);
    private static final int PAUSE_MILLIS = Integer.getInteger("soak.pause", 8_000);
    private static final int CONNECTIONS = 200;
    private static final int USERS = 4;
    private static final long MINUTE = TimeUnit.MINUTES.toNanos(1);

    private final SoakTally tally = new SoakTally();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicInteger rounds = new AtomicInteger();
    private long start;

    @TempDir
    Path folder;

    @Test
    void nothingFails() throws Exception {
        // With all of the heap resident from the start, any growth in resident memory is native.
        Precis precis = new Precis(folder).with("JAVA_OPTS", "-Xms512m -Xmx512m -XX:+AlwaysPreTouch");
        List<String> tokens = new ArrayList<>();
        for (int user = 0; user < USERS; user++) {
            precis.addUser("user" + user, "reader");
            tokens.add(precis.token("user" + user));
        }
        try (Server server = new Server(precis)) {
            Api admin = new Api(server);
            prepare(admin);
            List<SoakClient.Choice> choices = SoakClient.choices(admin);
            start = System.nanoTime();
            for (int client = 0; client < CONNECTIONS; client++) {
                HttpClient connection = HttpClient.newBuilder()
                        .version(HttpClient.Version.HTTP_1_1)
                        .executor(threads)
                        .build();
                Random random = new Random(client);
                SoakClient work =
                        new SoakClient(new Api(server, tokens.get(client % USERS), connection), choices, random, tally);
                repeat(() -> untilNextCall(random), work::act);
            }
            repeat(() -> MINUTE / 4, () -> deploy(admin));
            repeat(() -> MINUTE / 6, () -> switchModel(admin));
            repeat(() -> 2 * MINUTE, () -> retrain(admin));
            repeat(() -> 5 * MINUTE, () -> backUp(precis));
            System.out.println("Minute\tHeap MB\tClasses MB\tNative MB\tThreads\tFiles\tCPU s\tReplies");
            for (int minute = 1; minute <= MINUTES; minute++) {
                TimeUnit.NANOSECONDS.sleep(start + minute * MINUTE - MINUTE / 4 - System.nanoTime());
                System.out.println(minute + "\t" + vitals(server) + "\t" + tally.replies());
            }
            Patience.until(() -> assertThat(tally.running()).isZero());
            System.out.println(tally);
            assertThat(tally.faults()).isEmpty();
            assertThat(server.output()).doesNotContain("ERROR", "WARN");
        } finally {
            threads.shutdownNow();
        }
    }

    private void prepare(Api admin) {
        assertThat(admin.upload("plugins", nextPlugin()).status()).isEqualTo(201);
        assertThat(admin.post("corpora?name=town", Parrots.corpus(100)).status())
                .isEqualTo(201);
        train(admin, "first");
    }

    /** Each minute all clients call at the same moment. */
    private long untilNextCall(Random random) {
        return Math.min(
                TimeUnit.MILLISECONDS.toNanos(random.nextInt(2 * PAUSE_MILLIS)),
                MINUTE - (System.nanoTime() - start) % MINUTE);
    }

    private void repeat(LongSupplier pauseNanos, Runnable step) {
        threads.execute(tally.counted(() -> {
            for (long pause = pauseNanos.getAsLong();
                    System.nanoTime() + pause < start + MINUTES * MINUTE;
                    pause = pauseNanos.getAsLong()) {
                new CompletableFuture<Void>()
                        .completeOnTimeout(null, pause, TimeUnit.NANOSECONDS)
                        .join();
                tally.attempt(step);
            }
        }));
    }

    private void deploy(Api admin) {
        tally.expect(201, admin.upload("plugins", nextPlugin()));
        tally.did("deployments");
    }

    private byte[] nextPlugin() {
        return new TestJar("moody", "1.0." + rounds.incrementAndGet()).bytes();
    }

    private void switchModel(Api admin) {
        boolean active = !admin.get("models/backprop/first").ok().path("active").isEmpty();
        tally.expect(200, admin.post("models/backprop/first/" + (active ? "rollback" : "activate"), ""));
        tally.did("model switches");
    }

    private void retrain(Api admin) {
        train(admin, "next");
        tally.expect(
                200,
                admin.post(
                        "summaries",
                        Map.of("documents", List.of(Parrots.ARTICLE), "algorithm", "backprop", "model", "next")));
        tally.expect(204, admin.send(admin.request("models/backprop/next").DELETE()));
        tally.did("trainings");
    }

    private static void train(Api admin, String name) {
        JobApi jobs = new JobApi(admin);
        jobs.await(
                JobApi.accepted(admin.post(
                        "jobs",
                        Map.of(
                                "type",
                                "training",
                                "algorithm",
                                "backprop",
                                "parameters",
                                Map.of("corpus", "town", "name", name)))),
                "succeeded");
    }

    private void backUp(Precis precis) {
        Precis.Result backup = precis.run("backup", "backup-" + rounds.incrementAndGet() + ".zip");
        assertThat(backup.status()).as(backup.err()).isZero();
        tally.did("backups");
    }

    private static String vitals(Server server) throws IOException {
        server.diagnose("GC.run");
        String heap = server.diagnose("GC.heap_info");
        Path process = Path.of("/proc", String.valueOf(server.pid()));
        String status = Files.readString(process.resolve("status"));
        return String.format(
                Locale.ROOT,
                "%.1f\t%.1f\t%.0f\t%d\t%d\t%d",
                number("heap .*?used (\\d+)K", heap) / 1024.0,
                number("Metaspace +used (\\d+)K", heap) / 1024.0,
                number("VmRSS:\\s+(\\d+)", status) / 1024.0 - 512,
                number("Threads:\\s+(\\d+)", status),
                process.resolve("fd").toFile().list().length,
                ProcessHandle.of(server.pid())
                        .flatMap(running -> running.info().totalCpuDuration())
                        .orElseThrow()
                        .toSeconds());
    }

    private static long number(String pattern, String text) {
        return Long.parseLong(Pattern.compile(pattern)
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1));
    }
}
