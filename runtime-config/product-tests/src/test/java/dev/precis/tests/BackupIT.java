package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every release must open the data folders that earlier ones kept. Add to them, and never change one. */
class BackupIT {
    @TempDir
    Path folder;

    static Stream<File> keptFolders() throws URISyntaxException {
        return Stream.of(new File(BackupIT.class.getResource("/data-folders").toURI()).listFiles());
    }

    @ParameterizedTest
    @MethodSource("keptFolders")
    void aKeptDataFolderOpensAndIsBackedUpWhileItIsServed(File kept) throws IOException {
        Precis precis = new Precis(folder);
        succeed(precis.run("restore", kept.toString()));
        Properties notes = new Properties();
        notes.load(new StringReader(Files.readString(precis.dataFolder().resolve(DataFolderMaker.NOTES))));
        Files.createFile(folder.resolve("gate"));

        try (Server server = new Server(precis)) {
            JobApi ben = new JobApi(new Api(server, notes.getProperty("ben")));
            assertThat(ben.get(notes.getProperty("summary"))
                            .at("/result/summary")
                            .asText())
                    .startsWith("नदी का पुराना पुल");
            assertThat(ben.api()
                            .get("jobs/" + notes.getProperty("batch") + "/result")
                            .body())
                    .hasLineCount(3);
            assertThat(ben.await(notes.getProperty("queued"), "succeeded")
                            .at("/result/summary")
                            .asText())
                    .startsWith("川に架かる古い橋");
            ben.api().get("plugins").problem(403, "forbidden");

            JobApi asha = new JobApi(new Api(server, notes.getProperty("asha")));
            asha.await(notes.getProperty("halfway"), "succeeded");
            assertThat(server.output()).contains("epoch 3").doesNotContain("epoch 2");
            assertThat(asha.api().get("corpora/town/rows").ok().path("items")).hasSize(12);

            try (Load load = new Load(new Api(server), 1, 1)) {
                succeed(precis.run("backup", "again.zip"));
                assertThat(load.refusals()).isEmpty();
            }
            succeed(precis.run("restore", "again.zip", "--data", "again"));
            assertThat(succeed(precis.runWithInput(
                            Parrots.ARTICLE,
                            "summarize",
                            "--data",
                            "again",
                            "--algorithm",
                            "parrot",
                            "--sentences",
                            "1")))
                    .isEqualTo(Parrots.VERDICT + "\n");

            assertHistoryOpens(server);
        }
    }

    private static void assertHistoryOpens(Server server) {
        try (Browser browser = new Browser();
                Browser.Window ben = browser.open(server.address())) {
            ben.signIn("ben", Precis.PASSWORD);
            ben.go("History");
            ben.page().locator(".saved a").click();
            PlaywrightAssertions.assertThat(ben.page().locator(".sentence").first())
                    .containsText("The old bridge");
        }
    }

    private static String succeed(Precis.Result result) {
        assertThat(result.status()).as(result.err()).isZero();
        return result.out();
    }
}
