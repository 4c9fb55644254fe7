package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpClient;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Keeps 200 connections busy with mixed work, beside deployments, model switches, training, backups and pages, and fails
 * where the server's memory, threads or files grow. {@code runtime-config/benchmark/soak} runs it. It needs Linux.
 */
class Soak {
    private static final int MINUTES = Integer.getInteger("soak.minutes", 30);
    private static final int PAUSE_MILLIS = Integer.getInteger("soak.pause", 8_000);
    private static final int CONNECTIONS = 200;
    private static final int USERS = 4;
    private static final List<String> TRAINED = List.of("seq2seq", "bi-han", "backprop");
    private static final long MINUTE = TimeUnit.MINUTES.toNanos(1);

    private final SoakVitals vitals = new SoakVitals();
    private final SoakTally tally = new SoakTally();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicInteger rounds = new AtomicInteger();
    private final AtomicInteger trainings = new AtomicInteger();
    private long start;

    @TempDir
    Path folder;

    @Test
    void nothingFails() throws Exception {
        // With all of the heap resident from the start, any growth in resident memory is native.
        Precis precis = new Precis(folder)
                .with("JAVA_OPTS", "-XX:+AlwaysPreTouch -Xms%1$dm -Xmx%1$dm".formatted(SoakVitals.HEAP_MEGABYTES));
        List<String> tokens = new ArrayList<>();
        for (int user = 0; user < USERS; user++) {
            precis.addUser("user" + user, "reader");
            tokens.add(precis.token("user" + user));
        }
        try (Server server = new Server(precis);
                Browser browser = new Browser()) {
            Api admin = new Api(server);
            prepare(admin);
            List<SoakClient.Choice> choices = SoakClient.choices(admin);
            SoakClient.fillWordCaches(admin);
            SoakVisitor visitor = new SoakVisitor(browser.open(server.address()), "user0", tally);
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
            repeat(() -> 3 * MINUTE / 2, () -> retrain(admin));
            repeat(() -> 5 * MINUTE, () -> backUp(precis));
            repeat(() -> MINUTE / 2, visitor::visit);
            System.out.println(SoakVitals.HEADING);
            for (int minute = 1; minute <= MINUTES; minute++) {
                TimeUnit.NANOSECONDS.sleep(start + minute * MINUTE - MINUTE / 4 - System.nanoTime());
                System.out.println(vitals.take(server) + "\t" + tally.replies());
            }
            Patience.until(() -> assertThat(tally.running()).isZero());
            System.out.println(tally);
            assertThat(tally.faults()).isEmpty();
            assertThat(server.output()).doesNotContain("ERROR", "WARN");
            vitals.checkFlat();
        } finally {
            threads.shutdownNow();
        }
    }

    private void prepare(Api admin) {
        assertThat(admin.upload("plugins", nextPlugin()).status()).isEqualTo(201);
        assertThat(admin.post("corpora?name=town", Parrots.corpus(100)).status())
                .isEqualTo(201);
        train(admin, "backprop", "first");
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
        String algorithm = TRAINED.get(trainings.getAndIncrement() % TRAINED.size());
        train(admin, algorithm, "next");
        tally.expect(
                200,
                admin.post(
                        "summaries",
                        Map.of("documents", List.of(Parrots.ARTICLE), "algorithm", algorithm, "model", "next")));
        tally.expect(
                204, admin.send(admin.request("models/" + algorithm + "/next").DELETE()));
        tally.did("trainings of " + algorithm);
    }

    private static void train(Api admin, String algorithm, String name) {
        String request = """
        {"type": "training", "algorithm": "%s", "options": {"epochs": 2}, "parameters": {"corpus": "town", "name": "%s"}}""";
        new JobApi(admin).await(JobApi.accepted(admin.post("jobs", request.formatted(algorithm, name))), "succeeded");
    }

    private void backUp(Precis precis) {
        Precis.Result backup = precis.run("backup", "backup-" + rounds.incrementAndGet() + ".zip");
        assertThat(backup.status()).as(backup.err()).isZero();
        tally.did("backups");
    }
}
