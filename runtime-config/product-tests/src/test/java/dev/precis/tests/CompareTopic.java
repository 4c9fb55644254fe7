package dev.precis.tests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import org.junit.jupiter.api.Test;

/** Algorithms side by side. */
abstract class CompareTopic extends PageTopic {
    CompareTopic(Portal portal) {
        super(portal);
    }

    @Test
    void theReadersInputIsComparedAndScoredAgainstAReference() {
        String opening = Articles.ENGLISH.substring(0, Articles.ENGLISH.indexOf(". ") + 1);
        window.field("Text").fill(Articles.ENGLISH);
        window.go("Compare");
        assertThat(page.locator("h1")).containsText("Compare");
        assertThat(window.field("Text")).hasValue(Articles.ENGLISH);
        window.field("Length").fill("1");
        window.field("Analogy").check();
        window.button("Compare").click();
        assertThat(page.locator(".comparison h2")).hasText(new String[] {"Automatic", "Analogy", "Lead", "TextRank"});
        assertThat(card("Analogy")).containsText("does not work in English");
        assertThat(page.locator(".rouge")).hasCount(0);

        window.field("Reference summary (optional)").fill(opening);
        window.field("Length").fill("5");
        window.button("Compare").click();
        assertThat(card("Lead").locator(".sentence").first()).containsText(opening + "Also in: ");
        window.screenshot("compare");

        window.field("Length").fill("1");
        window.button("Compare").click();
        assertThat(card("Lead").locator(".rouge dd")).hasText(new String[] {"100.0", "100.0", "100.0"});
    }

    private Locator card(String algorithm) {
        return page.locator(".comparison .card:has(h2:text-is('" + algorithm + "'))");
    }
}
