package dev.precis.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RestIT {
    private static final int MAX_BYTES = 1_000_000;

    @TempDir
    static Path folder;

    private static Server server;
    private static Api api;

    @BeforeAll
    static void start() throws IOException {
        server = new Server(new Precis(folder)
                .with(
                        "JAVA_OPTS",
                        QuickStart.OPTIONS + " -Djava.io.tmpdir=" + Files.createDirectory(folder.resolve("tmp")))
                .with("PRECIS_MAX_REQUEST_BYTES", String.valueOf(MAX_BYTES))
                .with("PRECIS_FETCH_ALLOWED_HOSTS", Site.HOST));
        api = new Api(server);
    }

    @AfterAll
    static void stop() {
        server.close();
        assertThat(server.output()).doesNotContain("WARN", "ERROR", "bridge");
    }

    static Map<String, Object> request(String text) {
        return Map.of("documents", List.of(Map.of("text", text)), "length", Map.of("sentences", 2));
    }

    @ParameterizedTest
    @ValueSource(strings = {Articles.ENGLISH, Articles.HINDI, Articles.JAPANESE})
    void offsetsCutEachSentenceFromTheTextAsSent(String text) {
        JsonNode reply = api.post("summaries", request(text)).ok();

        assertThat(reply.get("language").asText())
                .isEqualTo(Map.of(Articles.ENGLISH, "en", Articles.HINDI, "hi", Articles.JAPANESE, "ja")
                        .get(text));
        assertThat(reply.get("sentences")).hasSize(2).allSatisfy(sentence -> {
            int start = text.offsetByCodePoints(0, sentence.get("start").asInt());
            int end = text.offsetByCodePoints(0, sentence.get("end").asInt());
            assertThat(text.substring(start, end))
                    .isEqualTo(sentence.get("text").asText());
        });
        assertThat(reply.get("summary").asText().lines())
                .containsExactlyElementsOf(reply.get("sentences").findValuesAsText("text"));
    }

    @Test
    void givesItsReasonAndKeyPhrasesOnRequest() {
        List<Map<String, String>> documents = List.of(Map.of("text", Articles.ENGLISH));

        JsonNode reply = api.post("summaries", Map.of("documents", documents, "keyPhrases", 2))
                .ok();

        assertThat(reply.at("/algorithm/id").asText()).isEqualTo("auto");
        assertThat(reply.get("reason").asText()).startsWith("One article");
        assertThat(reply.get("keyPhrases")).hasSize(2);
        assertThat(reply.at("/keyPhrases/0/text").asText()).isEqualTo("bridge");
        assertThat(reply.at("/keyPhrases/0/places/0/start").asInt()).isEqualTo(10);
        assertThat(api.post("summaries", Map.of("documents", documents, "keyPhrases", true))
                        .ok()
                        .get("keyPhrases"))
                .hasSizeGreaterThan(2);
        assertThat(api.post("summaries", Map.of("documents", documents)).ok().has("keyPhrases"))
                .isFalse();
    }

    @Test
    void analysesTextAndFiles() {
        assertThat(api.post("analyses", request(Articles.ENGLISH)).ok().get("sentences"))
                .hasSize(5);
        assertThat(api.post("analyses", new Form().file("a.txt", Articles.HINDI))
                        .ok()
                        .get("sentences"))
                .hasSize(4);
    }

    @Test
    void listsWhatIsInstalled() {
        assertThat(api.get("algorithms").ok().findValuesAsText("id")).contains("auto", "lead", "textrank", "lexrank");
        assertThat(api.get("languages").ok().findValuesAsText("id")).contains("en", "hi", "ja");
    }

    @Test
    void filesKeepTheirNamesInAnyScript() {
        Form form = new Form().file("पुल की ख़बर.txt", Articles.HINDI).file("../橋の記事.txt", Articles.JAPANESE);

        assertThat(api.post("summaries", form).ok().get("documents").findValuesAsText("source"))
                .containsExactly("पुल की ख़बर.txt", "橋の記事.txt");
    }

    @Test
    void theRequestPartIsAFieldOfAnySizeOrAFile() {
        String request = "{\"length\": {\"sentences\": 1}}" + " ".repeat(300_000);

        for (Form form : List.of(
                new Form().field("request", request), new Form().file("request", "blob", request.getBytes(UTF_8)))) {
            assertThat(api.post("summaries", form.file("a.txt", Articles.ENGLISH))
                            .ok()
                            .get("sentences"))
                    .hasSize(1);
        }
    }

    @Test
    void aSplitTableGivesOneItemPerGroup() {
        Form form = new Form().file("reviews.csv", Articles.REVIEWS).field("request", "{\"groupBy\": \"product\"}");

        assertThat(api.post("summaries", form).ok().get("items"))
                .extracting(
                        item -> item.get("id").asText(),
                        item -> item.get("sentences").size())
                .containsExactly(tuple("kettle", 2), tuple("lamp", 1));
    }

    @Test
    void summarizesALink() throws IOException {
        try (Site site = new Site(Articles.ENGLISH)) {
            JsonNode reply = api.post("summaries", Map.of("documents", List.of(Map.of("url", site.link("/article")))))
                    .ok();

            assertThat(reply.at("/documents/0/text").asText()).contains(Articles.ENGLISH);
        }
    }

    @Test
    void uploadsAreDeletedWhateverBecomesOfThem() throws IOException {
        Form good = new Form().file("a.txt", Articles.ENGLISH.repeat(50));
        api.post("summaries", good).ok();
        assertThat(api.post("summaries", good.file("empty.txt", "")).problem(422, "empty_input"))
                .contains("empty.txt");
        assertThat(api.post("summaries", good.field("files", "")).problem(400, "malformed_request"))
                .contains("\"files\"");
        byte[] cutShort = Arrays.copyOf(good.bytes(), 5_000);
        api.send(api.request("summaries").header("Content-Type", Form.TYPE).POST(BodyPublishers.ofByteArray(cutShort)))
                .problem(400, "malformed_request");

        try (Stream<Path> files = Files.walk(folder.resolve("tmp"))) {
            assertThat(files.map(file -> file.getFileName().toString()))
                    .contains("felix")
                    .noneMatch(name -> name.startsWith("upload"));
        }
    }

    @Test
    void onlyTheProbesNeedNoToken() {
        Api stranger = new Api(server, "");
        stranger.get("/health/live").ok();
        stranger.get("/health/ready").ok();
        for (Api.Reply reply : List.of(
                stranger.get("languages"),
                stranger.get("nothing"),
                new Api(server, "wrong").post("summaries", request(Articles.ENGLISH)))) {
            assertThat(reply.problem(401, "unauthorized")).contains("precis token create");
            assertThat(reply.header("WWW-Authenticate")).startsWith("Bearer");
        }
    }

    @Test
    void aBadTokenOrSizeIsRefusedBeforeTheBodyIsSent() throws IOException {
        assertThat(api.exchangeRaw(new Api(server, "wrong").rawHead("summaries", 500)))
                .startsWith("HTTP/1.1 401");
        assertThat(api.exchangeRaw(api.rawHead("summaries", MAX_BYTES + 1)))
                .startsWith("HTTP/1.1 413")
                .contains("limit_exceeded", "max-request-bytes");
    }

    @Test
    void aClientThatSendsAllBeforeItReadsStillHearsAnEarlyRefusal() throws IOException {
        String body = " ".repeat(20 * MAX_BYTES);

        assertThat(api.exchangeRaw(api.rawHead("summaries", body.length()) + body))
                .startsWith("HTTP/1.1 413");
    }

    @Test
    void aChunkedBodyMeetsTheSameLimit() {
        String padding = " ".repeat(MAX_BYTES);
        Map.of(
                        "application/json",
                        ("{" + padding + "}").getBytes(UTF_8),
                        Form.TYPE,
                        new Form().file("a.txt", padding).bytes())
                .forEach((type, body) -> {
                    Api.Reply reply = api.send(api.request("summaries")
                            .header("Content-Type", type)
                            .POST(BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body))));
                    assertThat(reply.problem(413, "limit_exceeded")).contains("max-request-bytes");
                });
    }

    @Test
    void aFormHasALimitOfFiles() {
        Form form = new Form();
        IntStream.range(0, 1_100).forEach(number -> form.file(number + ".txt", "Hello."));

        assertThat(api.post("summaries", form).problem(413, "limit_exceeded")).contains("files");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"documents": [                                                    | 400 | malformed_request
            ''                                                                 | 400 | malformed_request
            {}                                                                 | 422 | empty_input
            {"documents": [{"text": " "}]}                                     | 422 | empty_input
            {"documents": [{"text": "A bridge."}], "algorithm": "best"}        | 422 | unknown_algorithm
            {"documents": [{"text": "A bridge."}], "language": "pt"}           | 422 | language_unavailable
            {"documents": [{"text": "A bridge."}], "length": {"sentences": 0}} | 422 | invalid_value
            """)
    void badInputGetsAProblem(String body, int status, String code) {
        assertThat(api.post("summaries", body).problem(status, code)).isNotBlank();
    }

    @Test
    void wrongUseOfHttpGetsAProblem() throws IOException {
        api.get("nothing").problem(404, "not_found");
        api.post("/v1/summaries", "{}").problem(404, "not_found");
        api.get("/health/nothing").problem(404, "not_found");
        Api.Reply wrongMethod = api.get("summaries");
        wrongMethod.problem(405, "method_not_allowed");
        assertThat(wrongMethod.header("Allow")).isEqualTo("POST");
        api.send(api.json("summaries", "{}").setHeader("Content-Type", "text/plain"))
                .problem(415, "unsupported_type");
        api.send(api.json("summaries", "{}").setHeader("Content-Type", "multipart/form-data"))
                .problem(400, "malformed_request");
        api.send(api.request("languages").header("Padding", "x".repeat(10_000))).problem(431, "limit_exceeded");
        assertThat(api.exchangeRaw("GET /api/%zz HTTP/1.1\r\nHost: a\r\n\r\n"))
                .startsWith("HTTP/1.1 400")
                .contains("application/problem+json", "malformed_request");
    }

    @Test
    void repliesAreGuardedAndNameNoServer() {
        for (Api.Reply reply : List.of(api.get("languages"), api.get("nothing"), api.get("/sign-in"))) {
            assertThat(reply.header("Server")).isEmpty();
            assertThat(reply.header("X-Content-Type-Options")).isEqualTo("nosniff");
            assertThat(reply.header("Content-Security-Policy")).contains("frame-ancestors 'none'");
        }
        assertThat(api.get("languages").header("Set-Cookie")).isEmpty();
        assertThat(api.get("/sign-in").header("Set-Cookie"))
                .contains("HttpOnly", "SameSite=Lax")
                .doesNotContain("Secure");
        assertThat(api.send(api.request("/sign-in").header("X-Forwarded-Proto", "https"))
                        .header("Set-Cookie"))
                .contains("Secure");
    }

    @Test
    void aRefusedBodyEndsItsConnection() {
        assertThat(api.post("summaries", "{").header("Connection")).isEqualTo("close");
        assertThat(api.post("summaries", request(Articles.ENGLISH)).header("Connection"))
                .isEmpty();
    }

    @Test
    void answersTwoHundredCallsAtOnce() {
        List<CompletableFuture<Api.Reply>> calls = Stream.generate(
                        () -> api.start(api.json("summaries", request(Articles.ENGLISH))))
                .limit(200)
                .toList();

        assertThat(calls)
                .allSatisfy(
                        call -> assertThat(call.join().ok().get("sentences")).hasSize(2));
    }
}
