package dev.precis.tests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.precis.tests.Precis.PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.net.URI;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.io.TempDir;

/** The pages, from the set-up link on. The topics share one server and one browser, which are slow to start. */
class PagesIT {

    @TempDir
    static Path folder;

    private static Browser browser;
    private static Server server;
    private static Browser.Window window;
    private static Portal portal;

    @BeforeAll
    static void setUpTheAdministrator() {
        browser = new Browser();
        Precis precis = new Precis(folder)
                .with("PRECIS_FETCH_ALLOWED_HOSTS", Site.HOST)
                .with("PRECIS_MAX_REQUEST_BYTES", "2000000");
        server = new Server(precis);
        URI setupLink = URI.create(server.awaitOutput(Pattern.compile("(http\\S+/setup\\?secret=\\S+)")));
        window = browser.open(setupLink);
        Page page = window.page();
        window.signIn("admin", "short");
        assertThat(page.locator(".notice.error")).containsText("A password needs at least");
        assertThat(Axe.findings(page)).isEmpty();
        window.screenshot("setup");
        window.signIn("admin", PASSWORD);
        assertThat(page.locator(".user")).hasText("admin");
        precis.addUser(Portal.READER, "reader");
        portal = new Portal(folder, precis, server, browser, setupLink, window);
    }

    @AfterAll
    static void stop() {
        try (Browser closedLast = browser;
                Server closedNext = server;
                Browser.Window closedFirst = window) {
            if (server != null) {
                // One test loses pushes on purpose, and Vaadin warns when it sends that page again.
                assertThat(server.output().lines().filter(line -> !line.contains("Resynchronizing")))
                        .noneMatch(line -> line.contains("WARN") || line.contains("ERROR"));
            }
        }
    }

    @Nested
    class SigningIn extends SignInTopic {
        SigningIn() {
            super(PagesIT.portal);
        }
    }

    @Nested
    class Input extends InputTopic {
        Input() {
            super(PagesIT.portal);
        }
    }

    @Nested
    class Results extends ResultTopic {
        Results() {
            super(PagesIT.portal);
        }
    }

    @Nested
    class Comparing extends CompareTopic {
        Comparing() {
            super(PagesIT.portal);
        }
    }

    @Nested
    class Journeys extends JourneyTopic {
        Journeys() {
            super(PagesIT.portal);
        }
    }

    @Nested
    class Accessibility extends AccessibilityTopic {
        Accessibility() {
            super(PagesIT.portal);
        }
    }
}
