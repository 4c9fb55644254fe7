package dev.precis.tests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Reading a summary, and changing it. */
abstract class ResultTopic extends PageTopic {
    ResultTopic(Portal portal) {
        super(portal);
    }

    @Test
    void theTopicsAndTheGraphAreDrawnOnRequest() {
        window.button("More options").click();
        window.choose("Algorithm", "TG-SMR");
        window.button("English").click();
        window.button("Why these sentences?").click();

        assertThat(page.locator(".bars .bar").first()).isVisible();
        assertThat(page.locator(".ring .entry.chosen > :last-child")).hasCount(3);
        assertThat(page.locator(".ring .entry.chosen > :last-child").allTextContents())
                .hasSameElementsAs(sentences.allTextContents());
        page.locator(".explanations").scrollIntoViewIfNeeded();
        window.screenshot("topics");

        page.locator(".ring .entry.chosen").first().hover();
        assertThat(page.locator(".ring .dot.chosen.lit")).hasCount(1);
        assertThat(page.locator(".ring path.lit")).not().hasCount(0);
    }

    @Test
    void keyPhrasesAreListedAndMarkedInTheSource() {
        window.field("Text").fill(Articles.ENGLISH);
        window.button("More options").click();
        window.field("Key phrases").check();
        summarize();

        assertThat(page.locator(".key-phrases li").first()).hasText("bridge");
        assertThat(page.locator(".source .key-phrase:text-is('bridge')")).hasCount(4);
        assertThat(page.locator(".reason")).containsText("One article");
        window.screenshot("key-phrases");
    }

    @Test
    void theFocusAndTheAlgorithmAreObeyed() {
        window.field("Text").fill(Articles.ENGLISH);
        window.field("Length").fill("1");
        window.field("Focus (optional)").fill("When does the bakery open?");
        window.button("More options").click();
        window.choose("Algorithm", "TextRank");
        summarize();

        assertThat(sentences).hasText("The bakery now opens at six.");
        assertThat(page.locator(".facts")).containsText("TextRank");
        window.screenshot("options");

        window.button("Why these sentences?").click();
        assertThat(page.locator(".explanation .bars")).containsText("bridge");
    }

    @Test
    void theSliderChangesTheSummaryWithoutFetchingItsLinkAgain() throws IOException {
        try (Site site = new Site(Articles.ENGLISH)) {
            window.field("Links").fill(site.link("/article"));
            summarize();
            assertThat(sentences).hasCount(3);
        }

        window.field("Shorter or longer").press("ArrowRight");
        assertThat(sentences).hasCount(4);
        assertThat(marks).hasCount(4);
        for (String key : List.of("End", "ArrowLeft", "Home", "ArrowRight")) {
            window.field("Shorter or longer").press(key);
        }
        assertThat(sentences).hasCount(2);
        assertThat(window.field("Length")).hasValue("2");
    }

    @Test
    void aLongPasteScrollsWholeThoughOnlyPartsAreSent() {
        String text = IntStream.range(0, 6_000)
                .mapToObj(day -> "Boat B" + day + " carried cargo C" + day + " to pier P" + day + ". ")
                .collect(Collectors.joining());
        Locator source = page.locator(".source");
        page.evaluate("text => navigator.clipboard.writeText(text)", text);
        window.field("Text").press("ControlOrMeta+V");
        assertThat(page.locator(".file .name")).hasText("Pasted text.txt");
        window.field("Length").fill("300");
        summarize();

        assertThat(sentences).hasCount(50);
        assertThat(page.locator(".time-saved")).hasText("Saves about 4 h of reading");
        assertThat(source.textContent()).hasSizeLessThan(text.length() / 4);
        source.press("End");
        assertThat(source).containsText("pier P5999.");

        window.button("Show more (250 left)").click();
        assertThat(sentences).hasCount(100);
        sentences.last().click();
        assertThat(page.locator("mark.current")).hasText(sentences.last().textContent());
        assertThat(page.locator("mark.current")).isInViewport();
    }

    @Test
    void aResultArrivesThoughEveryPushIsLost() {
        try (Browser.Window cutOff = portal.browser().open(URI.create("about:blank"))) {
            cutOff.page()
                    .routeWebSocket(
                            "**/push*",
                            socket -> socket.connectToServer().onMessage(frame -> {
                                if (!frame.text().contains("for(;;)")) {
                                    socket.send(frame.text());
                                }
                            }));
            cutOff.page().context().addCookies(page.context().cookies());
            cutOff.page().navigate(portal.address().toString());
            cutOff.addFile("kept.txt", Articles.ENGLISH);
            cutOff.button("Summarize").click();

            assertThat(cutOff.page().locator(".sentence")).hasCount(3);
        }
    }
}
