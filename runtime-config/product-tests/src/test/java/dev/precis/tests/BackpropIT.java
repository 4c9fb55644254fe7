package dev.precis.tests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Hindi news through {@code backprop}, with DL4J running inside Felix. */
class BackpropIT {
    private static final String BUNDLE = "dev.precis.algorithm.backprop";

    private static final String COLLAPSE =
            "तीन दिन की भारी बारिश के बाद सोमवार को सोनपुर में नदी का पुराना पुल ढह गया और बारह गाँवों का संपर्क टूट गया।";
    private static final String BOATS =
            "पुल ढहने के बाद प्रशासन ने प्रभावित गाँवों तक राशन और दवाइयाँ पहुँचाने के लिए छह नावें लगाई हैं।";
    private static final String COST =
            "लोक निर्माण विभाग के इंजीनियरों ने बताया कि नया पुल बनाने में आठ महीने और 4 करोड़ रुपये लगेंगे।";
    private static final String INQUIRY =
            "मुख्यमंत्री ने पुल हादसे की जाँच के आदेश दिए हैं और लापरवाह अधिकारियों पर सख़्त कार्रवाई का भरोसा दिलाया है।";

    @TempDir
    static Path folder;

    private static Server server;
    private static Api api;

    @BeforeAll
    static void start() {
        Precis precis = new Precis(folder).with("PRECIS_FETCH_ALLOWED_HOSTS", Site.HOST);
        precis.addUser("admin", "admin");
        server = new Server(precis);
        api = new Api(server);
    }

    @AfterAll
    static void stop() {
        server.close();
        assertThat(server.output()).doesNotContain("WARN", "ERROR");
    }

    @Test
    void anAnalysisGivesTheSubjectAndOrderOfHindiSentencesOnly() {
        JsonNode sentences = api.post(
                        "analyses",
                        Map.of(
                                "documents",
                                List.of(
                                        Map.of(
                                                "text",
                                                "नए मज़दूरों ने पुल बनाया। बहुत सुंदर है नया पुल। वह यहाँ नहीं है।"),
                                        Map.of("text", Articles.ENGLISH))))
                .ok()
                .required("sentences");

        assertThat(sentences.findValues("sov")).map(JsonNode::booleanValue).containsExactly(true, false, false);
        assertThat(sentences.findValuesAsText("subject")).containsExactly("मज़दूरों", "पुल", "");
    }

    @Test
    void runsInEveryLanguageWithAShippedModel() {
        assertThat(Stream.of(Articles.HINDI, Articles.ENGLISH, Articles.JAPANESE))
                .map(text -> summarize(text, "").required("model").asText())
                .containsExactly("hindi", "general", "general");
    }

    @Test
    void linksToThreeReportsOfAnEventGiveOneSummaryThatNamesItsSources() throws IOException {
        try (Site site = new Site("");
                Browser browser = new Browser();
                Browser.Window window = browser.open(server.address())) {
            site.add("/first", "सोनपुर में पुल ढहा, बारह गाँव कटे", COLLAPSE + " लोग हैरान थे। अब आगे की राह कठिन है।");
            site.add(
                    "/second",
                    "बारिश में बहा सोनपुर का पुल",
                    "सोनपुर ज़िले में उफनती नदी पर बना दशकों पुराना पुल सोमवार तड़के भारी बारिश के बीच अचानक पानी में समा गया। "
                            + COST + " मौसम अब साफ़ है।");
            site.add(
                    "/third",
                    "पुल हादसे की जाँच होगी",
                    "सोमवार को सोनपुर में नदी का पुल गिरने से बारह गाँवों के हज़ारों निवासी शहर से अलग पड़ गए। "
                            + INQUIRY + " विपक्ष चुप रहा।");
            List<String> links =
                    Stream.of("/first", "/second", "/third").map(site::link).toList();

            window.signIn("admin", Precis.PASSWORD);
            window.field("Links").fill(String.join("\n", links));
            window.button("More options").click();
            window.choose("Algorithm", "Backpropagation network");
            window.button("Summarize").click();

            assertThat(window.page().locator(".sentence .words")).hasText(new String[] {COLLAPSE, COST, INQUIRY});
            assertThat(window.page().locator(".sentence .place")).hasText(links.toArray(String[]::new));

            window.button("Why these sentences?").click();
            Locator rows = window.page().locator(".heat-map tr:has(th[scope=row])");
            assertThat(rows).hasCount(9);
            assertThat(rows.nth(1).locator("td")).hasCount(10);
            assertThat(rows.nth(1).locator("mark")).hasText(new String[] {"लोग", "थे"});
            rows.last().scrollIntoViewIfNeeded();
            window.screenshot("backprop");
        }
    }

    @Test
    void fiftyDocumentsWithTickedSentencesChangeWhatItChooses() {
        api.post(
                "corpora?name=costs",
                IntStream.range(0, 50)
                        .mapToObj(row -> "{\"text\": \"" + report(row) + "\"}\n")
                        .collect(Collectors.joining()));
        for (int row = 0; row < 50; row++) {
            api.send(api.json("corpora/costs/rows/" + row + "/ticked", "")
                            .PUT(BodyPublishers.ofString("[\"" + cost(row) + "\"]")))
                    .ok();
        }

        String job = JobApi.accepted(api.post(
                "jobs",
                Map.of(
                        "type",
                        "training",
                        "algorithm",
                        "backprop",
                        "parameters",
                        Map.of("corpus", "costs", "name", "costs"))));

        assertThat(new JobApi(api)
                        .await(job, "succeeded")
                        .at("/result/card/base")
                        .asText())
                .isEqualTo("hindi");
        assertThat(summarize(report(77), "").required("summary").asText()).isEqualTo(COLLAPSE);
        assertThat(summarize(report(77), "costs").required("summary").asText()).isEqualTo(cost(77));
    }

    @Test
    void itsBundleIsSwappedWhileItServes() throws IOException {
        AtomicBoolean swapping = new AtomicBoolean(true);
        CompletableFuture<Void> client = CompletableFuture.runAsync(() -> {
            while (swapping.get()) {
                assertThat(summarize(report(0), "").required("summary").asText())
                        .isEqualTo(COLLAPSE);
            }
        });
        try {
            for (String version : List.of("1.1.0", "1.2.0", "1.3.0")) {
                Api.Reply reply = api.send(api.request("plugins").POST(BodyPublishers.ofFile(bundle(version))));
                assertThat(reply.status()).as(reply.body()).isEqualTo(201);
                assertThat(summarize(report(0), "").at("/algorithm/version").asText())
                        .isEqualTo(version);
            }
        } finally {
            swapping.set(false);
        }
        client.join();

        // ND4J's threads outlive each version, and must keep none alive. The shipped one stays installed.
        Patience.until(() -> {
            server.diagnose("GC.run");
            assertThat(server.diagnose("VM.class_hierarchy " + BUNDLE + ".Network")
                            .lines()
                            .filter(line -> line.contains(BUNDLE)))
                    .hasSizeBetween(1, 2);
        });
    }

    private static String cost(int crores) {
        return COST.replace("4", String.valueOf(crores + 2));
    }

    private static String report(int number) {
        List<String> body = new ArrayList<>(List.of(BOATS, INQUIRY, "मौसम अब साफ़ है।"));
        body.add(number % 4, cost(number));
        return COLLAPSE + " " + String.join(" ", body);
    }

    private static JsonNode summarize(String text, String model) {
        return api.post(
                        "summaries",
                        Map.of(
                                "documents",
                                List.of(Map.of("text", text)),
                                "algorithm",
                                "backprop",
                                "model",
                                model,
                                "length",
                                Map.of("sentences", 1)))
                .ok();
    }

    /** Returns a copy of the shipped bundle with another version. */
    private static Path bundle(String version) throws IOException {
        Path copy = folder.resolve(version + ".jar");
        try (DirectoryStream<Path> shipped = Files.newDirectoryStream(
                Path.of(System.getProperty("precis.home"), "bundles", "engine"), "*backprop*")) {
            Files.copy(shipped.iterator().next(), copy);
        }
        try (FileSystem jar = FileSystems.newFileSystem(copy)) {
            Path manifest = jar.getPath(JarFile.MANIFEST_NAME);
            Files.writeString(
                    manifest,
                    Files.readString(manifest).replaceFirst("Bundle-Version: \\S+", "Bundle-Version: " + version));
        }
        return copy;
    }
}
