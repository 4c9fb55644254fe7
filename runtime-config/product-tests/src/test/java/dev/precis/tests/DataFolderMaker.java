package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Makes the data folder that {@link BackupIT} opens, by using this version of Precis as people would. {@code
 * runtime-config/benchmark/keep-data-folder} runs it.
 */
class DataFolderMaker {
    /** In the data folder, it holds what only the test needs: the tokens, and the ids of the jobs. */
    static final String NOTES = "test.properties";

    private static final String TRAINING = """
            {"type": "training", "algorithm": "parrot", "options": {"pause": %s},
             "parameters": {"corpus": "town", "name": "%s", "activate": %s}}""";

    private final Properties notes = new Properties();

    @TempDir
    Path folder;

    @Test
    void make() throws IOException {
        Precis precis = new Precis(folder);
        precis.addUser("asha", "admin");
        precis.addUser("ben", "reader");
        Stream.of("asha", "ben").forEach(user -> notes.put(user, precis.token(user)));
        // Its jobs must never expire.
        Files.writeString(precis.dataFolder().resolve("precis.properties"), "job-days = 36500\n");

        try (Server server = new Server(precis)) {
            saveASummary(server);
            train(new Api(server, notes.getProperty("asha")));
            JobApi ben = new JobApi(new Api(server, notes.getProperty("ben")));
            ben.await(note("summary", ben.api().post("jobs", JobApi.request("lead", "", Articles.HINDI))), "succeeded");
            ben.await(
                    note(
                            "batch",
                            ben.api()
                                    .post(
                                            "jobs",
                                            new Form()
                                                    .file("rows.jsonl", Parrots.corpus(3))
                                                    .field("request", "{\"type\": \"batch\"}"))),
                    "succeeded");
        }
        try (Server server = new Server(precis, "--local-workers", "0")) {
            note(
                    "queued",
                    new Api(server, notes.getProperty("ben"))
                            .post("jobs", JobApi.request("lead", "", Articles.JAPANESE)));
            try (Writer file = Files.newBufferedWriter(precis.dataFolder().resolve(NOTES))) {
                notes.store(file, null);
            }
            Precis.Result backup = precis.run("backup", System.getProperty("data-folder.file"));
            assertThat(backup.status()).as(backup.err()).isZero();
        }
    }

    private static void saveASummary(Server server) {
        try (Browser browser = new Browser();
                Browser.Window ben = browser.open(server.address())) {
            ben.signIn("ben", Precis.PASSWORD);
            ben.field("Text").fill(Articles.ENGLISH);
            ben.button("Summarize").click();
            ben.button("Save").click();
            ben.button("Saved").waitFor();
        }
    }

    /** Leaves one model active, and the training of another at a checkpoint. */
    private void train(Api asha) {
        JobApi jobs = new JobApi(asha);
        assertThat(asha.upload("plugins", Parrots.jar(Path.of("gate")).bytes()).status())
                .isEqualTo(201);
        assertThat(asha.post("corpora?name=town", Parrots.corpus(12)).status()).isEqualTo(201);
        jobs.await(JobApi.accepted(asha.post("jobs", TRAINING.formatted(false, "mine", true))), "succeeded");
        String halfway = note("halfway", asha.post("jobs", TRAINING.formatted(true, "later", false)));
        Patience.until(
                () -> assertThat(jobs.get(halfway).path("stage").asText()).isEqualTo("Epoch 3"));
    }

    private String note(String name, Api.Reply submitted) {
        notes.put(name, JobApi.accepted(submitted));
        return notes.getProperty(name);
    }
}
