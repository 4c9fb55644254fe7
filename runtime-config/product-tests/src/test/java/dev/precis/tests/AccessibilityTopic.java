package dev.precis.tests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Request;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** What axe-core finds on every page of the menus, in both themes. */
abstract class AccessibilityTopic extends PageTopic {
    AccessibilityTopic(Portal portal) {
        super(portal);
    }

    @Test
    void noPageHasASeriousFaultOrLoadsFromAnotherOrigin() {
        Set<String> elsewhere = new HashSet<>();
        Consumer<Request> watcher = request -> {
            if (!request.url().startsWith(portal.address().toString())) {
                elsewhere.add(request.url());
            }
        };
        page.onRequest(watcher);
        page.reload();
        window.button("English").click();
        window.button("Save").click();
        window.button("More options").click();
        window.button("Why these sentences?").click();
        assertThat(page.locator(".explanations")).isVisible();
        List<String> findings = new ArrayList<>(Axe.findings(page));

        List<String> links = page.locator("header a").allTextContents();
        assertThat(links).contains("Compare", "History", "Models", "Plug-ins");
        for (String link : links.subList(1, links.size())) {
            window.go(link);
            assertThat(page).hasTitle(link + " · Precis");
            if (link.equals("Compare")) {
                window.field("Reference summary (optional)").fill("The library opens.");
                window.button("Compare").click();
                assertThat(page.locator(".comparison")).isVisible();
            }
            findings.addAll(Axe.findings(page));
            if (link.equals("History")) {
                page.locator(".saved a").first().click();
                assertThat(window.button("Rename")).isVisible();
                findings.addAll(Axe.findings(page));
            }
        }
        page.offRequest(watcher);
        try (Browser.Window stranger = portal.browser().open(portal.address())) {
            assertThat(stranger.field("Password")).isVisible();
            findings.addAll(Axe.findings(stranger.page()));
        }

        assertThat(findings).isEmpty();
        assertThat(elsewhere).isEmpty();
    }
}
