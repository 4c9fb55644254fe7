package dev.precis.tests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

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

/** The life cycle of a model, as a model manager goes through it in Chromium, behind nginx. */
class ModelsPageIT {
    @TempDir
    Path folder;

    @Test
    void uploadsTrainsComparesActivatesSummarizesAndRollsBack() throws IOException {
        Precis precis = new Precis(folder).with("PRECIS_MAX_REQUEST_BYTES", "20000");
        try (Browser browser = new Browser();
                Nginx nginx = new Nginx(folder)) {
            precis.addUser("modeller", "manager");
            try (Server server = nginx.serve(precis);
                    Browser.Window manager = browser.open(nginx.address())) {
                Api api = new Api(server);
                api.send(api.request("plugins")
                        .POST(HttpRequest.BodyPublishers.ofByteArray(
                                Parrots.jar(folder.resolve("gate")).bytes())));
                manager.signIn("modeller", Precis.PASSWORD);

                upload(manager);
                tick(manager);
                train(manager);
                compare(manager);

                go(manager, "Models");
                manager.button("Activate parrot/mine").click();
                assertThat(main(manager)).containsText("parrot now uses mine in en.");
                summarize(manager, Parrots.VERDICT, "model mine");

                go(manager, "Models");
                manager.button("Roll back parrot/mine").click();
                assertThat(main(manager)).containsText("parrot now uses no model in en.");
                summarize(manager, Parrots.OPENING, "Parrot 1.0.0");
                manager.choose("The active one", "mine");
                manager.button("Summarize").click();
                assertThat(manager.page().locator(".output")).containsText("model mine");

                trainTopics(manager);
                assertThat(api.get("audit?q=modeller").ok().findValuesAsText("action"))
                        .contains(
                                "corpus.add",
                                "corpus.tick",
                                "corpus.export",
                                "model.train",
                                "model.activate",
                                "model.rollback");
            }
        }
    }

    /** The corpus is larger than any other request may be. */
    private static void upload(Browser.Window manager) {
        String rows =
                "{\"id\": \"<b>bare</b>\", \"text\": \"" + Parrots.ARTICLE + "\"}\n{broken\n" + Parrots.corpus(100);
        go(manager, "Corpora");
        manager.page()
                .locator("input[type=file]")
                .setInputFiles(new FilePayload("town hall.jsonl", "", rows.getBytes(StandardCharsets.UTF_8)));
        manager.field("Source and terms of use").fill("Made up for a test.");
        manager.screenshot("corpora");
        manager.button("Add corpus").click();
        assertThat(manager.page().locator("h1")).hasText("town-hall");
        assertThat(main(manager)).containsText("101, of which 100 have a summary");
        assertThat(row(manager, "The JSON is broken").locator("td.number")).hasText("2");
    }

    private static void tick(Browser.Window manager) {
        manager.button("Tick sentences of <b>bare</b>").click();
        manager.field(Parrots.VERDICT).check();
        manager.screenshot("ticks");
        manager.button("Save").click();
        assertThat(row(manager, "<b>bare</b>")).containsText("1 ticked");
        assertThat(main(manager)).containsText("101, of which 101 have a summary");
        assertThat(manager.page().locator("vaadin-dialog-overlay")).hasCount(0);
        assertThat(Axe.findings(manager.page())).isEmpty();
        manager.screenshot("corpus");
        assertThat(manager.download(main(manager), "Download").path()).content().contains("<b>bare</b>");
    }

    private void train(Browser.Window manager) throws IOException {
        manager.button("Train on it").click();
        manager.choose("Algorithm", "parrot");
        manager.field("Model name").fill("mine");
        manager.page().getByText("Settings").click();
        manager.field("pause").check();
        manager.screenshot("training-form");
        manager.button("Start training").click();

        Locator curve = manager.page().locator(".chart");
        assertThat(curve).hasAttribute("aria-label", "mine: Loss by epoch, from 1 to 0.5");
        assertThat(row(manager, "Epoch 3")).containsText("running");
        manager.screenshot("training");
        Files.createFile(folder.resolve("gate"));
        assertThat(curve).hasAttribute("aria-label", "mine: Loss by epoch, from 1 to 0.25");

        manager.button("Card parrot/mine").click();
        Locator card = manager.page().locator("vaadin-dialog-overlay");
        assertThat(card).containsText("train: 91 rows of town-hall (en)");
        assertThat(card).containsText("Made up for a test.");
        manager.screenshot("card");
        manager.button("Close").click();
    }

    private static void trainTopics(Browser.Window manager) {
        go(manager, "Corpora");
        manager.page().getByText("town-hall").first().click();
        manager.button("Train on it").click();
        manager.choose("Algorithm", "tg-smr");
        manager.field("Model name").fill("topics");
        manager.button("Start training").click();

        manager.button("Card tg-smr/topics").click();
        assertThat(manager.page().locator("vaadin-dialog-overlay .chart[aria-label*='by topics']"))
                .isVisible();
        manager.screenshot("topics-card");
    }

    private static void compare(Browser.Window manager) {
        manager.button("Compare parrot/mine").click();
        manager.field("Length").fill("1");
        manager.button("Evaluate").click();
        assertThat(row(manager, ": better")).containsText("parrot:mine");
        assertThat(main(manager)).containsText("on 10 rows of town-hall");
        assertThat(manager.page().locator(".beside").first()).containsText(Parrots.OPENING);
        manager.screenshot("leaderboard");
    }

    private static void summarize(Browser.Window manager, String summary, String madeBy) {
        manager.page()
                .getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName("Summarize"))
                .click();
        manager.field("Text").fill(Parrots.ARTICLE);
        manager.field("Length").fill("1");
        manager.page().getByText("More options").click();
        manager.choose("Algorithm", "Parrot");
        manager.button("Summarize").click();
        assertThat(manager.page().locator(".output")).containsText(madeBy);
        assertThat(manager.page().locator(".output mark")).hasText(summary);
    }

    private static void go(Browser.Window manager, String page) {
        manager.go(page);
        assertThat(manager.page().locator("h1")).hasText(page);
    }

    private static Locator main(Browser.Window manager) {
        return manager.page().locator("main");
    }

    private static Locator row(Browser.Window manager, String text) {
        return manager.page().locator("tr", new Page.LocatorOptions().setHasText(text));
    }
}
