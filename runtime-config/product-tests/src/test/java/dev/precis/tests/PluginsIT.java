package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precis.tests.Api.Reply;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Changes the plug-ins of a running server. */
class PluginsIT {
    private static final String TEXT =
            "The ferry was cancelled after a storm. The storm broke the ramp. Engineers will repair the ramp.";
    private static final String GERMAN =
            "Die Brücke über den Fluss wird am 3. Mai gesperrt. Das Wetter war gestern sehr schön."
                    + " Die Stadt lässt die alten Brücken am Fluss für viel Geld erneuern. Der Stadt fehlt das Geld.";

    @TempDir
    static Path folder;

    private static Precis precis;
    private static Server server;
    private static Api api;

    @BeforeAll
    static void start() {
        precis = new Precis(folder)
                .with("PRECIS_PLUGIN_SECONDS", "4")
                .with("PRECIS_PLUGIN_START_SECONDS", "4")
                .with("PRECIS_LOCAL_WORKERS", "4");
        server = new Server(precis);
        api = new Api(server);
        install(new TestJar("steady", "1.0.0"));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void fiftySwapsUnderLoadFailNoRequestAndLeaveNoClassLoader() {
        install(new TestJar("swapped", "1.0.0"));
        long loadedBefore = loadedCopies(Moody.class.getName());
        AtomicBoolean swapping = new AtomicBoolean(true);
        List<CompletableFuture<Void>> clients = Stream.generate(() -> CompletableFuture.runAsync(
                        () -> {
                            while (swapping.get()) {
                                JsonNode reply = summarize("swapped", "").ok();
                                assertThat(reply.at("/algorithm/version")).isEqualTo(reply.at("/warnings/0/detail"));
                            }
                        },
                        work -> new Thread(work).start()))
                .limit(3)
                .toList();
        try {
            for (int minor = 1; minor <= 25; minor++) {
                install(new TestJar("swapped", "1." + minor + ".0"));
                assertThat(servingVersion("swapped")).isEqualTo("1." + minor + ".0");
                api.post("plugins/test.swapped/rollback", "").ok();
                assertThat(servingVersion("swapped")).isEqualTo("1.0.0");
            }
        } finally {
            swapping.set(false);
        }
        clients.forEach(CompletableFuture::join);
        Patience.until(() -> assertThat(loadedCopies(Moody.class.getName())).isBetween(1L, loadedBefore));
    }

    @Test
    void aRunningRequestFinishesOnTheVersionThatItBeganWith() throws IOException {
        install(new TestJar("slow", "1.0.0"));
        Path gate = folder.resolve("slow-gate");
        CompletableFuture<Reply> running = api.start(api.json("summaries", request("slow", "await " + gate)));
        server.awaitOutput(Pattern.compile("(Waiting for slow-gate)"));
        install(new TestJar("slow", "2.0.0"));
        assertThat(servingVersion("slow")).isEqualTo("2.0.0");
        Files.createFile(gate);
        assertThat(running.join().ok().at("/algorithm/version").asText()).isEqualTo("1.0.0");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("dev.precis.tests.BadJars#all")
    void refusesABadJarAndKeepsTheWorkingVersion(String reason, byte[] jar) {
        Reply refusal = upload(jar);
        assertThat(refusal.status()).isEqualTo(422);
        assertThat(refusal.json().path("detail").asText()).contains(reason);
        assertThat(servingVersion("steady")).isEqualTo("1.0.0");
        assertThat(plugin("test.steady").path("earlierVersions")).isEmpty();
    }

    @Test
    void anActivatorThatHangsBlocksNothingAndNeverServes() throws IOException {
        Path gate = folder.resolve("start-gate");
        byte[] jar =
                new TestJar("steady", "2.0.0").with("On-Start", "await " + gate).bytes();
        assertThat(upload(jar).problem(422, "plugin_refused")).contains("did not start within 4 s");
        install(new TestJar("meanwhile", "1.0.0"));
        Files.createFile(gate);
        assertThat(servingVersion("steady")).isEqualTo("1.0.0");
    }

    @ParameterizedTest
    @CsvSource({"throw, threw java.lang.IllegalStateException", "nan, gave the score NaN", "hang, took more than 4 s"})
    void aFaultFailsOneRequestAndShowsAsUnhealthy(String fault, String reason) {
        install(new TestJar(fault, "1.0.0"));
        Reply failed = summarize(fault, fault);
        assertThat(failed.status()).isEqualTo(500);
        assertThat(failed.json().path("code").asText()).isEqualTo("plugin_failed");
        assertThat(failed.json().path("detail").asText()).contains(reason);

        summarize(fault, "").ok();
        JsonNode plugin = plugin("test." + fault);
        assertThat(plugin.path("state").asText()).isEqualTo("unhealthy");
        assertThat(plugin.path("problem").asText()).contains(reason).doesNotContain("mood");
        assertThat(plugin.at("/offers/0/errors").asInt()).isEqualTo(1);
    }

    @Test
    void aBuiltInCanBeUpgradedDisabledAndRestored() {
        String id = "dev.precis.algorithm.lexrank";
        String shipped = servingVersion("lexrank");
        install(new TestJar("lexrank", "9.0.0").with("Bundle-SymbolicName", id));
        assertThat(servingVersion("lexrank")).isEqualTo("9.0.0");

        api.post("plugins/" + id + "/disable", "").ok();
        summarize("lexrank", "").problem(422, "unknown_algorithm");
        api.post("plugins/" + id + "/enable", "").ok();
        assertThat(servingVersion("lexrank")).isEqualTo("9.0.0");

        assertThat(api.send(api.request("plugins/" + id).DELETE()).status()).isEqualTo(204);
        assertThat(servingVersion("lexrank")).isEqualTo(shipped);
        assertThat(api.post("plugins/" + id + "/rollback", "").problem(409, "conflict"))
                .contains("no earlier version");
        api.post("plugins/no.such/rollback", "").problem(404, "not_found");
    }

    @Test
    void aReplacedAlgorithmThatUsedALibraryIsUnloaded() throws IOException {
        Path shipped = Path.of(System.getProperty("precis.home"), "bundles", "engine");
        try (DirectoryStream<Path> jars = Files.newDirectoryStream(shipped, "precis-algorithm-tg-smr-*.jar")) {
            assertThat(upload(Files.readAllBytes(jars.iterator().next())).status())
                    .isEqualTo(201);
        }
        summarize("tg-smr", "").ok();

        api.post("plugins/dev.precis.algorithm.tg.smr/rollback", "").ok();

        Patience.until(() ->
                assertThat(loadedCopies("dev.precis.algorithm.tgsmr.TgSmr")).isOne());
    }

    @Test
    void theCommandTeachesARunningServerGerman() {
        Object request = Map.of(
                "documents",
                List.of(Map.of("text", GERMAN)),
                "algorithm",
                "textrank",
                "length",
                Map.of("sentences", 1));
        api.post("summaries", request).problem(422, "language_unavailable");

        Precis.Result installed =
                precis.run("plugin", "install", TestJar.example("german").toString());
        assertThat(installed.out()).as(installed.err()).contains("active\tuploaded\tlanguage de");
        JsonNode reply = api.post("summaries", request).ok();
        assertThat(reply.path("language").asText()).isEqualTo("de");
        assertThat(reply.path("summary").asText()).startsWith("Die Stadt lässt");
    }

    @Test
    void theDeployFolderTakesAJarOnceItIsWhole() throws IOException {
        Path jar =
                Files.createDirectories(precis.dataFolder().resolve("deploy")).resolve("luhn.jar");
        Path note = jar.resolveSibling("luhn.jar.result");
        byte[] whole = Files.readAllBytes(TestJar.example("luhn"));
        Files.write(jar, Arrays.copyOf(whole, whole.length / 2));
        Patience.until(() -> assertThat(note).content().contains("Refused", "still being copied"));

        Files.write(jar, whole);
        Patience.until(() -> assertThat(note).content().contains("Installed dev.precis.example.luhn"));
        summarize("luhn", "").ok();
    }

    private static void install(TestJar jar) {
        Reply reply = upload(jar.bytes());
        assertThat(reply.status()).as(reply.body()).isEqualTo(201);
    }

    private static Reply upload(byte[] jar) {
        return api.upload("plugins", jar);
    }

    private static Object request(String algorithm, String query) {
        return Map.of("documents", List.of(Map.of("text", TEXT)), "algorithm", algorithm, "query", query);
    }

    private static Reply summarize(String algorithm, String query) {
        return api.post("summaries", request(algorithm, query));
    }

    private static String servingVersion(String algorithm) {
        return summarize(algorithm, "").ok().at("/algorithm/version").asText();
    }

    private static JsonNode plugin(String id) {
        return api.get("plugins")
                .ok()
                .path("items")
                .valueStream()
                .filter(plugin -> plugin.path("id").asText().equals(id))
                .findAny()
                .orElseThrow();
    }

    /** Counts the class loaders that still hold a class after a full collection. */
    private static long loadedCopies(String className) {
        server.diagnose("GC.run");
        return server.diagnose("VM.class_hierarchy " + className)
                .lines()
                .filter(line -> line.contains("--" + className + "/"))
                .count();
    }
}
