package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults that any user can cause in a moment. {@link MachineFaults} has those that need root, or minutes. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class FaultsIT {
    @TempDir
    static Path folder;

    private static Precis precis;
    private static Server server;
    private static Api api;

    @BeforeAll
    static void start() throws IOException {
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        precis = new Precis(folder).with("JAVA_OPTS", QuickStart.OPTIONS + " -Djava.io.tmpdir=" + temporary);
        server = new Server(precis);
        api = new Api(server);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"summaries", "jobs", "models", "plugins"})
    void aClientThatVanishesLeavesNothingBehind(String path) throws IOException {
        int jobs = api.get("jobs?limit=0").ok().path("total").asInt();

        try (Socket call = api.sendRaw(
                api.rawHead(path, 2_000_000) + "{\"documents\": [{\"text\": \"" + "word ".repeat(200_000))) {
            Patience.until(() -> assertThat(uploads()).isNotEmpty());
        }

        Patience.until(() -> assertThat(uploads()).isEmpty());
        assertThat(api.get("jobs?limit=0").ok().path("total").asInt()).isEqualTo(jobs);
        assertThat(server.output()).doesNotContain("\tat ");
    }

    @Test
    void aClientThatVanishesFromAReplyOrAFormLeavesNoTraceInTheLog() throws IOException {
        String book = "{\"documents\": [\"" + Articles.ENGLISH.substring(3).repeat(3_000) + "\"]}";

        try (Socket form = api.sendRaw(api.rawHead("summaries", 1_000).replace("application/json", Form.TYPE));
                Socket reading = api.sendRaw(api.rawHead("analyses", book.length()) + book)) {
            assertThat(reading.getInputStream().read()).isPositive();
        }

        Patience.until(() -> assertThat(uploads()).isEmpty());
        api.get("/health/ready").ok();
        assertThat(server.output()).doesNotContain("\tat ");
    }

    @Test
    void aDamagedModelFailsOnlyTheRequestsThatNeedIt() throws IOException {
        byte[] model = api.download("models/auto/general/file");
        assertThat(api.upload("models?name=copy", model).status()).isEqualTo(201);
        Path stored = files(precis.dataFolder(), ".*\\.model").get(0);
        byte[] damaged = Files.readAllBytes(stored);
        Arrays.fill(damaged, damaged.length / 2, damaged.length / 2 + 100, (byte) 7);
        Files.write(stored, damaged);

        Api.Reply reply = api.post("summaries", Map.of("documents", List.of(Articles.ENGLISH), "model", "copy"));

        assertThat(reply.problem(422, "model_unavailable")).contains("auto/copy", "damaged", "backup");
        api.post("summaries", JobApi.request("auto", "", Articles.ENGLISH)).ok();
        assertThat(api.send(api.request("models/auto/copy").DELETE()).status()).isEqualTo(204);
    }

    /** A limit on the size of files fails writes as a full disk does, and needs no privilege. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void writesThatFailAreRefusedInWordsAndLoseNothing() {
        String large = Articles.ENGLISH.repeat(8_000);
        Load load = new Load(api, 2, 200);
        try (load) {
            Patience.until(() -> assertThat(load.acknowledgedJobs()).isPositive());
            limitFiles("400000");
            Patience.until(() -> assertThat(load.refusals()).isNotEmpty());

            assertThat(api.post("summaries", JobApi.request("lead", "", large)).problem(500, "bad_setup"))
                    .contains("File too large");
            assertThat(api.post("summaries", new Form().file("a.txt", large)).problem(500, "bad_setup"))
                    .contains("File too large");
        } finally {
            limitFiles("unlimited");
        }

        assertThat(load.refusals())
                .allSatisfy(reply -> assertThat(reply.problem(500, "bad_setup")).contains("precis.db", "free space"));
        load.assertNoneLost(api);
        assertThat(server.output()).contains("precis.db", "File too large").doesNotContain("\tat ");
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void sigtermUnderLoadLosesNothingThatWasAcknowledged() {
        Load load = new Load(api, 8, 20);
        try (load) {
            Patience.until(() -> assertThat(load.acknowledgedJobs()).isGreaterThan(20));
            server.close();
        }
        assertThat(load.refusals())
                .allSatisfy(reply -> assertThat(reply.problem(503, "busy")).contains("stopping"));
        assertThat(server.output()).doesNotContain("\tat ");

        server = new Server(precis);
        load.assertNoneLost(new Api(server));
    }

    private static void limitFiles(String bytes) {
        Programs.run("prlimit", "--pid", String.valueOf(server.pid()), "--fsize=" + bytes + ":");
    }

    private static List<Path> uploads() {
        return files(folder, ".*upload[^/]*(/.+|\\.part)");
    }

    private static List<Path> files(Path under, String pattern) {
        File[] entries = Objects.requireNonNullElse(under.toFile().listFiles(), new File[0]);
        return Stream.of(entries)
                .map(File::toPath)
                .flatMap(entry -> entry.toString().matches(pattern) ? Stream.of(entry) : files(entry, pattern).stream())
                .toList();
    }
}
