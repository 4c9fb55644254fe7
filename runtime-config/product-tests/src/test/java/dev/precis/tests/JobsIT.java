package dev.precis.tests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Jobs on a server that is one process, by REST and in the browser. */
class JobsIT {
    private static final String BATCH = "{\"type\": \"batch\", \"algorithm\": \"lead\"}";

    @TempDir
    static Path folder;

    private static Precis precis;
    private static Server server;
    private static Api admin;
    private static Api api;
    private static JobApi jobs;

    @BeforeAll
    static void start() {
        precis = new Precis(folder).with("PRECIS_MAX_REQUEST_BYTES", "50000").with("PRECIS_MAX_BATCH_BYTES", "200000");
        precis.addUser("ann", "admin");
        precis.addUser("bob", "reader");
        server = new Server(precis, "--local-workers", "1");
        admin = new Api(server);
        api = new Api(server, precis.token("bob"));
        jobs = new JobApi(api);
        admin.send(admin.request("plugins").POST(BodyPublishers.ofByteArray(new TestJar("moody", "1.0.0").bytes())));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void aJobGivesWhatTheRequestWould() {
        Object request = JobApi.request("textrank", "", Articles.JAPANESE);

        Api.Reply accepted = api.post("jobs", request);
        JsonNode job = jobs.await(JobApi.accepted(accepted), "succeeded");

        assertThat(job.path("result")).isEqualTo(api.post("summaries", request).ok());
        assertThat(job.path("progress").asDouble()).isOne();
        assertThat(api.get(accepted.header("Location")).ok()).isEqualTo(job);
        assertThat(api.get("jobs?limit=1").ok().path("items")).containsExactly(job);
        assertThat(api.get("/metrics").body())
                .contains("precis_queue_depth{kind=\"piece\"}", "precis_job_duration_seconds_bucket");
        new Api(server, "").get("/metrics").problem(401, "unauthorized");
    }

    @Test
    void onlyABatchMayPassTheLimitOfARequest() {
        String row = "{\"text\": \"" + Articles.ENGLISH + "\"}\n";

        String id = JobApi.accepted(
                api.post("jobs", new Form().field("request", BATCH).file("rows.jsonl", row.repeat(400) + "{broken\n")));

        JsonNode job = jobs.await(id, "succeeded");
        assertThat(job.path("failedRows").asInt()).isOne();
        assertThat(api.get(job.at("/result/url").asText()).body()).hasLineCount(401);
        assertThat(api.get("jobs/" + id + "/result?format=csv").body())
                .startsWith("\uFEFF\"id\"")
                .contains("The JSON is broken");
        api.get("jobs/" + id + "/result?format=pdf").problem(422, "invalid_value");
        assertThat(api.post("jobs", new Form().file("book.txt", Articles.ENGLISH.repeat(400)))
                        .problem(413, "limit_exceeded"))
                .contains("max-request-bytes");
        assertThat(api.post("jobs", new Form().field("request", BATCH).file("rows.jsonl", row.repeat(1_000)))
                        .problem(413, "limit_exceeded"))
                .contains("max-batch-bytes");
    }

    @Test
    void aDownloadThatEitherSideBreaksOffNeverPassesForWhole() throws IOException {
        String id = batchThatLostItsEnd(api);

        for (String format : List.of("jsonl", "csv")) {
            assertThatThrownBy(() -> api.get("jobs/" + id + "/result?format=" + format))
                    .hasCauseInstanceOf(IOException.class);
        }
        try (InputStream started = HttpClient.newHttpClient()
                .sendAsync(api.request("jobs/" + id + "/result").build(), BodyHandlers.ofInputStream())
                .join()
                .body()) {
            assertThat(started.read()).isEqualTo('{');
        }
        jobs.delete(id).ok();
        assertThat(server.output()).doesNotContain("ERROR", "WARN");
    }

    @Test
    void aManagerWhoWasDemotedCannotRetryAnEvaluation() {
        admin.post("users", Map.of("name", "mia", "password", Precis.PASSWORD, "role", "manager"));
        Api mia = new Api(server, precis.token("mia"));
        mia.post("corpora?name=town", Parrots.corpus(2));
        String id = JobApi.accepted(mia.post("jobs", """
        {"type": "evaluation", "algorithm": "moody", "query": "hang", "parameters": {"corpus": "town"}}"""));
        mia.post("jobs/" + id + "/cancel", "").ok();

        admin.send(admin.json("users/mia", "").method("PATCH", BodyPublishers.ofString("{\"role\": \"reader\"}")))
                .ok();

        mia.post("jobs/" + id + "/retry", "").problem(403, "forbidden");
        assertThat(new JobApi(mia).get(id).path("state").asText()).isEqualTo("cancelled");
    }

    @Test
    void aBadRequestMakesNoJob() {
        JsonNode before = api.get("jobs?limit=0").ok();

        api.post("jobs", JobApi.request("nothing", "", "Text.")).problem(422, "unknown_algorithm");
        api.post("jobs", "{}").problem(422, "empty_input");
        api.post("jobs", "{\"type\": \"training\"}").problem(403, "forbidden");
        assertThat(admin.post("jobs", "{\"type\": \"bach\"}").problem(422, "invalid_value"))
                .contains("summary, batch");
        api.get("jobs?limit=-1").problem(422, "invalid_value");
        api.get("workers").problem(403, "forbidden");

        assertThat(api.get("jobs?limit=0").ok()).isEqualTo(before);
    }

    @Test
    void onlyItsOwnerSeesOrCancelsAJob() {
        String id = jobs.submit("moody", "hang");
        jobs.await(id, "running");

        List.of("", "/result", "/curve")
                .forEach(path -> admin.get("jobs/" + id + path).problem(404, "not_found"));
        List.of("/cancel", "/retry")
                .forEach(path -> admin.post("jobs/" + id + path, "").problem(404, "not_found"));
        new JobApi(admin).delete(id).problem(404, "not_found");
        assertThat(admin.get("jobs").ok().path("items")).isEmpty();
        api.post("summaries", JobApi.request("lead", "", Articles.ENGLISH)).ok();
        assertThat(jobs.get(id).path("state").asText()).isEqualTo("running");

        assertThat(jobs.delete(id).ok().path("state").asText()).isEqualTo("cancelled");
        jobs.await(jobs.submit("lead", ""), "succeeded"); // The only slot is free again.
        jobs.delete(id).ok();
        api.get("jobs/" + id).problem(404, "not_found");
    }

    @Test
    void thePagesStartFollowCancelRetryAndDownload() throws IOException {
        Path gate = folder.resolve("gate");
        Path rows = Files.writeString(
                folder.resolve("tickets.jsonl"),
                "{\"text\": \"It works.\"}\n{\"text\": \"It waits.\", \"query\": \"await " + gate + "\"}\n");
        try (Browser browser = new Browser();
                Browser.Window ann = browser.open(server.address())) {
            ann.signIn("ann", Precis.PASSWORD);
            ann.field("Text").fill(Articles.HINDI);
            ann.button("Run as a job").click();
            ann.button("View Pasted text").click();
            assertThat(ann.page().locator("vaadin-dialog-overlay")).containsText("पुल");
            ann.button("Close").click();

            ann.page().locator("nav").getByText("Summarize").click();
            ann.page().locator("input[type=file]").setInputFiles(rows);
            assertThat(ann.button("Remove tickets.jsonl")).isVisible();
            ann.page().getByText("More options").click();
            ann.choose("Algorithm", "Moody");
            ann.screenshot("run-as-a-job");
            ann.button("Run as a job").click();
            assertThat(ann.page().locator("td.progress").first())
                    .containsText(Pattern.compile("1 of 2 rows · about .* left"));
            ann.screenshot("jobs");
            ann.button("Cancel tickets.jsonl").click();
            assertThat(ann.button("Retry tickets.jsonl")).isVisible();
            Files.createFile(gate);
            ann.button("Retry tickets.jsonl").click();
            Path saved = ann.download(ann.page().locator("tbody"), "JSON Lines").path();
            assertThat(saved).content().hasLineCount(2).contains("It works.", "It waits.");

            ann.button("Delete tickets.jsonl").click();
            ann.button("Delete").click();
            assertThat(ann.page().locator("tbody tr")).hasCount(1);
            batchThatLostItsEnd(new Api(server, precis.token("ann")));
            assertThat(ann.download(ann.page().locator("tbody"), "JSON Lines").failure())
                    .isNotNull();

            ann.go("Workers");
            assertThat(ann.page().locator("tbody")).containsText("1 of 1");
            ann.screenshot("workers");
        }
    }

    /** To a download it looks like a job that is deleted halfway. */
    private static String batchThatLostItsEnd(Api owner) {
        String rows = ("{\"text\": \"" + Articles.ENGLISH + "\"}\n").repeat(600);
        String id = JobApi.accepted(
                owner.post("jobs", new Form().field("request", BATCH).file("rows.jsonl", rows)));
        new JobApi(owner).await(id, "succeeded");
        Programs.run(
                "python3",
                "-c",
                "import sqlite3, sys; db = sqlite3.connect(sys.argv[1]); db.execute(sys.argv[2], sys.argv[3:]); db.commit()",
                precis.dataFolder().resolve("precis.db").toString(),
                "UPDATE jobs SET row_count = row_count + 1 WHERE id = ?",
                id);
        return id;
    }
}
