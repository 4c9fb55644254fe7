package dev.precis.tests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The life cycle of a model, as an administrator goes through it in Chromium. */
class ModelsPageIT {
    @TempDir
    Path folder;

    @Test
    void uploadsTrainsComparesActivatesSummarizesAndRollsBack() throws IOException {
        Precis precis = new Precis(folder).with("PRECIS_MAX_REQUEST_BYTES", "20000");
        try (Browser browser = new Browser()) {
            precis.addUser("admin", "admin");
            try (Server server = new Server(precis);
                    Browser.Window admin = browser.open(server.address())) {
                Api api = new Api(server);
                api.send(api.request("plugins")
                        .POST(HttpRequest.BodyPublishers.ofByteArray(
                                Parrots.jar(folder.resolve("gate")).bytes())));
                admin.signIn("admin", Precis.PASSWORD);

                upload(admin);
                tick(admin);
                train(admin);
                compare(admin);

                go(admin, "Models");
                admin.button("Activate parrot/mine").click();
                assertThat(main(admin)).containsText("parrot now uses mine in en.");
                summarize(admin, Parrots.VERDICT, "model mine");

                go(admin, "Models");
                admin.button("Roll back parrot/mine").click();
                assertThat(main(admin)).containsText("parrot now uses no model in en.");
                summarize(admin, Parrots.OPENING, "Parrot 1.0.0");
                admin.choose("The active one", "mine");
                admin.button("Summarize").click();
                assertThat(admin.page().locator(".output")).containsText("model mine");

                trainTopics(admin);
            }
        }
    }

    /** The corpus is larger than any other request may be. */
    private static void upload(Browser.Window admin) {
        String rows =
                "{\"id\": \"<b>bare</b>\", \"text\": \"" + Parrots.ARTICLE + "\"}\n{broken\n" + Parrots.corpus(100);
        go(admin, "Corpora");
        admin.page()
                .locator("input[type=file]")
                .setInputFiles(new FilePayload("town hall.jsonl", "", rows.getBytes(StandardCharsets.UTF_8)));
        admin.field("Source and terms of use").fill("Made up for a test.");
        admin.screenshot("corpora");
        admin.button("Add corpus").click();
        assertThat(admin.page().locator("h1")).hasText("town-hall");
        assertThat(main(admin)).containsText("101, of which 100 have a summary");
        assertThat(row(admin, "The JSON is broken").locator("td.number")).hasText("2");
    }

    private static void tick(Browser.Window admin) {
        admin.button("Tick sentences of <b>bare</b>").click();
        admin.field(Parrots.VERDICT).check();
        admin.screenshot("ticks");
        admin.button("Save").click();
        assertThat(row(admin, "<b>bare</b>")).containsText("1 ticked");
        assertThat(main(admin)).containsText("101, of which 101 have a summary");
        admin.screenshot("corpus");
    }

    private void train(Browser.Window admin) throws IOException {
        admin.button("Train on it").click();
        admin.choose("Algorithm", "parrot");
        admin.field("Model name").fill("mine");
        admin.page().getByText("Settings").click();
        admin.field("pause").check();
        admin.screenshot("training-form");
        admin.button("Start training").click();

        Locator curve = admin.page().locator(".chart");
        assertThat(curve).hasAttribute("aria-label", "mine: Loss by epoch, from 1 to 0.5");
        assertThat(row(admin, "Epoch 3")).containsText("running");
        admin.screenshot("training");
        Files.createFile(folder.resolve("gate"));
        assertThat(curve).hasAttribute("aria-label", "mine: Loss by epoch, from 1 to 0.25");

        admin.button("Card parrot/mine").click();
        Locator card = admin.page().locator("vaadin-dialog-overlay");
        assertThat(card).containsText("train: 91 rows of town-hall (en)");
        assertThat(card).containsText("Made up for a test.");
        admin.screenshot("card");
        admin.button("Close").click();
    }

    private static void trainTopics(Browser.Window admin) {
        go(admin, "Corpora");
        admin.page().getByText("town-hall").first().click();
        admin.button("Train on it").click();
        admin.choose("Algorithm", "tg-smr");
        admin.field("Model name").fill("topics");
        admin.button("Start training").click();

        admin.button("Card tg-smr/topics").click();
        assertThat(admin.page().locator("vaadin-dialog-overlay .chart[aria-label*='by topics']"))
                .isVisible();
        admin.screenshot("topics-card");
    }

    private static void compare(Browser.Window admin) {
        admin.button("Compare parrot/mine").click();
        admin.field("Length").fill("1");
        admin.button("Evaluate").click();
        assertThat(row(admin, ": better")).containsText("parrot:mine");
        assertThat(main(admin)).containsText("on 10 rows of town-hall");
        assertThat(admin.page().locator(".beside").first()).containsText(Parrots.OPENING);
        admin.screenshot("leaderboard");
    }

    private static void summarize(Browser.Window admin, String summary, String madeBy) {
        admin.page()
                .getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName("Summarize"))
                .click();
        admin.field("Text").fill(Parrots.ARTICLE);
        admin.field("Length").fill("1");
        admin.page().getByText("More options").click();
        admin.choose("Algorithm", "Parrot");
        admin.button("Summarize").click();
        assertThat(admin.page().locator(".output")).containsText(madeBy);
        assertThat(admin.page().locator(".output mark")).hasText(summary);
    }

    private static void go(Browser.Window admin, String page) {
        admin.go(page);
        assertThat(admin.page().locator("h1")).hasText(page);
    }

    private static Locator main(Browser.Window admin) {
        return admin.page().locator("main");
    }

    private static Locator row(Browser.Window admin, String text) {
        return admin.page().locator("tr", new Page.LocatorOptions().setHasText(text));
    }
}
