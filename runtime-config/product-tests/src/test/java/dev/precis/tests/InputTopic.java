package dev.precis.tests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Text, files, links and tables, and what is wrong with them. */
abstract class InputTopic extends PageTopic {
    InputTopic(Portal portal) {
        super(portal);
    }

    @Test
    void pastedTextStaysTextAndIsMarkedExactly() {
        String text = Articles.ENGLISH + " A sign on the bridge says <img src=x onerror=alert(1)> in red.";
        window.field("Text").fill(text);
        window.choose("sentences", "% of the text");
        assertThat(window.field("Length")).hasValue("20");
        window.field("Length").fill("100");
        summarize();

        assertThat(sentences).hasCount(6);
        assertThat(String.join(" ", marks.allTextContents())).isEqualTo(text);
        window.button("Copy").click();
        assertThat(page.getByText("The summary is copied.")).isVisible();
        assertThat(page.evaluate("navigator.clipboard.readText()"))
                .isEqualTo(String.join("\n", sentences.allTextContents()));

        window.button("日本語").click();
        assertThat(page.locator(".facts")).containsText("Japanese");
        assertThat(window.field("Text")).hasValue(text);
    }

    @Test
    void droppedFilesAndLinksAreNamedInTheSummary() throws IOException {
        try (Site site = new Site(Articles.ENGLISH)) {
            Object dragged = page.evaluateHandle("""
                        files => {
                          const dragged = new DataTransfer();
                          Object.entries(files).forEach(([name, text]) => dragged.items.add(new File([text], name)));
                          return dragged;
                        }""", Map.of("पुल.txt", Articles.HINDI, "橋.txt", Articles.JAPANESE));
            window.field("Text").dispatchEvent("drop", Map.of("dataTransfer", dragged));
            assertThat(page.locator(".file")).hasCount(2);
            window.field("Links").fill(site.link("/article"));
            window.field("Length").fill("13");
            summarize();

            assertThat(sentences).hasCount(13);
            assertThat(page.locator(".sentence .place").allTextContents())
                    .containsOnly("पुल.txt", "橋.txt", site.link("/article"));
            window.screenshot("files");
        }
    }

    @Test
    void errorsStandBesideTheirCauseAndKeepTheText() throws IOException {
        summarize();
        assertThat(page.locator(".input .text")).containsText("There is nothing to summarize yet.");

        window.field("Text").fill(Articles.ENGLISH);
        window.field("Length").fill("0");
        summarize();
        assertThat(page.locator(".length")).containsText("at least 1");

        window.field("Length").fill("2");
        window.addFile("huge.txt", " ".repeat(2_000_001));
        assertThat(page.locator(".files")).containsText("huge.txt: The input has more than 2,000,000 bytes.");
        window.addFile("broken.pdf", "%PDF-1.7 and nothing more");
        assertThat(page.locator(".file")).hasCount(1);
        summarize();
        assertThat(page.locator(".file .error")).containsText("broken.pdf: ");
        window.screenshot("error");

        window.button("Remove broken.pdf").click();
        try (Site site = new Site("")) {
            window.field("Links").fill(site.link("/missing"));
            summarize();
            assertThat(page.locator(".links")).containsText("404");
        }

        window.field("Links").clear();
        summarize();
        assertThat(sentences).hasCount(2);
        assertThat(window.field("Text")).hasValue(Articles.ENGLISH);
    }

    @Test
    void aTableGivesOneSummaryPerValue() throws IOException {
        window.addFile("reviews.csv", Articles.REVIEWS);
        assertThat(page.locator(".file")).hasCount(1);
        window.button("More options").click();
        window.choose("Summaries of a table", "One per value of a column");
        window.field("Group by column").fill("maker");
        summarize();
        assertThat(window.field("Group by column")).hasAttribute("invalid", "");

        window.field("Group by column").fill("product");
        summarize();
        assertThat(page.locator(".results h2").first()).hasText("2 summaries");
        window.button("View lamp").click();
        assertThat(page.locator(".source .place")).hasText(new String[] {"reviews.csv, row 3"});
        window.screenshot("groups");
        assertThat(window.download(page.locator(".results"), "CSV").path())
                .content(UTF_8)
                .startsWith("\uFEFF")
                .contains("\"lamp\",\"The lamp flickers");
        assertThat(window.download(page.locator(".results"), "Excel workbook").path())
                .binaryContent()
                .startsWith('P', 'K');
        assertThat(Files.readAllLines(
                        window.download(page.locator(".results"), "JSON Lines").path()))
                .hasSize(2);
    }

    @Test
    void aClickDuringAnUploadWaitsForIt() {
        List<Route> held = new ArrayList<>();
        page.route("**/upload", held::add);
        window.addFile("slow.txt", Articles.ENGLISH);
        page.waitForCondition(() -> !held.isEmpty());
        summarize();

        held.get(0).resume();
        page.unrouteAll();

        assertThat(sentences).hasCount(3);
    }
}
