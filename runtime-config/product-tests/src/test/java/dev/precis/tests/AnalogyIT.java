package dev.precis.tests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Japanese phrases and {@code analogy}, by REST and in the browser. */
class AnalogyIT {
    private static final String ARTICLE =
            "港の工事をめぐる入札妨害事件の判決公判が十八日、長野地裁で開かれた。" + "裁判長は市民の信頼を裏切ったと厳しく非難し、森被告に懲役二年を言い渡した。弁護側は控訴を検討している。";
    private static final String EXAMPLE = "仙台地裁で3日、放火事件の判決公判が開かれ、裁判長は原被告に無罪を言い渡した。";
    private static final String IMITATION = "長野地裁で十八日、入札妨害事件の判決公判が開かれ、裁判長は森被告に懲役二年を言い渡した。";

    @TempDir
    static Path folder;

    private static Server server;
    private static Api api;

    @BeforeAll
    static void start() {
        Precis precis = new Precis(folder);
        precis.addUser("editor", "admin");
        server = new Server(precis);
        api = new Api(server);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void analysesPhrases() {
        JsonNode phrases = api.post("analyses", Map.of("documents", List.of(Map.of("text", "田中さんが三百円を払った。"))))
                .ok()
                .at("/sentences/0/phrases");
        assertThat(phrases)
                .extracting(
                        phrase -> phrase.path("text").asText(),
                        phrase -> phrase.path("case").textValue(),
                        phrase -> phrase.path("entity").textValue())
                .containsExactly(tuple("田中さんが", "が", "person"), tuple("三百円を", "を", "money"), tuple("払った。", null, null));
    }

    @Test
    void aReaderGetsAModelThatGeneratesOnlyWhileItIsActive() {
        api.post("users", Map.of("name", "ben", "password", Precis.PASSWORD, "role", "reader"));
        Api ben = new Api(server, new Precis(folder).token("ben"));
        api.upload("models?name=private", api.download("models/analogy/starter/file"));
        Object request = Map.of("documents", List.of(ARTICLE), "algorithm", "analogy", "model", "private");

        assertThat(ben.post("summaries", request).problem(403, "forbidden")).contains("until it is activated");
        ben.post("jobs", request).problem(403, "forbidden");
        for (String list : List.of("models", "algorithms")) {
            assertThat(api.get(list).body()).contains("\"private\"");
            assertThat(ben.get(list).body()).contains("\"starter\"").doesNotContain("\"private\"");
        }
        api.post("models/analogy/private/activate", "").ok();
        assertThat(ben.get("algorithms").body()).contains("\"private\"");
        ben.post("summaries", request).ok();
        api.post("models/analogy/private/rollback", "").ok();
        api.send(api.request("models/analogy/private").DELETE());
    }

    @Test
    void refusesALanguageWithoutPhrases() {
        assertThat(summarize(Articles.ENGLISH).problem(422, "language_unavailable"))
                .contains("analogy does not work in English", "textrank");
    }

    @Test
    void anEditorsChangesApplyToTheNextRequest() throws IOException {
        try (Browser browser = new Browser();
                Browser.Window window = browser.open(server.address().resolve("examples"))) {
            Page page = window.page();
            window.signIn("editor", Precis.PASSWORD);
            window.go("Examples");
            assertThat(summary()).isNotEqualTo(IMITATION);

            window.button("Add an example").click();
            save(window, " ");
            assertThat(page.getByText("An example is one line of 1 to 200 characters.")
                            .first())
                    .isVisible();
            save(window, "<b>仮</b>の例");
            window.button("Edit <b>仮</b>の例").click();
            save(window, EXAMPLE);
            assertThat(window.button("Edit " + EXAMPLE)).isVisible();
            assertThat(summary()).isEqualTo(IMITATION);
            window.screenshot("examples");
            explain(window);

            window.go("Examples");
            window.field("Search").fill("３日 原被告");
            assertThat(page.locator("tbody tr")).hasCount(1);
            window.button("Delete " + EXAMPLE).click();
            window.button("Delete").click();
            assertThat(page.getByText("The example is deleted.")).isVisible();
            assertThat(summary()).isNotEqualTo(IMITATION);

            importAndExport(window);
        }
    }

    private static void explain(Browser.Window window) {
        Page page = window.page();
        page.locator("nav a").first().click();
        window.field("Text").fill(ARTICLE);
        window.button("More options").click();
        window.choose("Algorithm", "Analogy");
        window.button("Summarize").click();
        page.getByText("Why these sentences?").click();
        assertThat(page.locator(".lattice .slot").first()).containsText("仙台地裁で");
        assertThat(page.locator(".lattice .chosen mark").first()).hasText("長野地裁で");
        assertThat(page.locator(".lattice .passage mark").last()).hasText("言い渡した。");
        page.locator(".lattice").scrollIntoViewIfNeeded();
        window.screenshot("analogy");
    }

    private static void importAndExport(Browser.Window window) throws IOException {
        Page page = window.page();
        window.field("Replace all examples with the file’s").check();
        upload(page, "examples.txt", (EXAMPLE + "\r\n\r\n台風が上陸\r\n台風が上陸\r\n").getBytes("windows-31j"));
        assertThat(page.getByText("Imported: 2. Left out as repeated: 1.")).isVisible();
        assertThat(summary()).isEqualTo(IMITATION);
        upload(
                page,
                "corpus.jsonl",
                "{\"documents\": [{\"text\": \"本文。\"}], \"references\": [\"橋が開通\"]}\n".getBytes(UTF_8));
        assertThat(page.getByText("Imported: 1.")).isVisible();
        Download export = page.waitForDownload(() -> page.getByText("Export").click());
        assertThat(Files.readString(export.path())).isEqualTo("\uFEFF" + EXAMPLE + "\n台風が上陸\n橋が開通\n");
        upload(page, "again.txt", Files.readAllBytes(export.path()));
        assertThat(page.getByText("Imported: 0. Left out as repeated: 3.")).isVisible();
    }

    private static void upload(Page page, String name, byte[] content) {
        page.locator("input[type=file]").setInputFiles(new FilePayload(name, "application/octet-stream", content));
    }

    private static void save(Browser.Window window, String text) {
        window.field("Example").last().fill(text);
        window.button("Save").click();
    }

    private static String summary() {
        return summarize(ARTICLE).ok().path("summary").asText();
    }

    private static Api.Reply summarize(String text) {
        return api.post("summaries", Map.of("algorithm", "analogy", "documents", List.of(Map.of("text", text))));
    }
}
