package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.WaitForSelectorState;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The Chromium on the PATH. Without one, the tests that need it are skipped, or with {@code CI=true} fail. */
final class Browser implements AutoCloseable {
    private static final List<String> OFFLINE = List.of(
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-quic",
            "--disable-gpu",
            "--no-first-run",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");

    private final Playwright playwright;
    private final com.microsoft.playwright.Browser chromium;

    Browser() {
        Path program = Programs.find("chromium");
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        chromium = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(program)
                        .setArgs(OFFLINE));
        PlaywrightAssertions.setDefaultAssertionTimeout((double) Patience.LIMIT.toMillis());
    }

    /** Opens an address in a window with no cookies. */
    Window open(URI address) {
        return open(address, "en-GB");
    }

    /** Does the same in a browser that prefers a language. */
    Window open(URI address, String language) {
        BrowserContext context = chromium.newContext(new com.microsoft.playwright.Browser.NewContextOptions()
                .setLocale(language)
                .setViewportSize(1_280, 1_300)
                .setIgnoreHTTPSErrors(true));
        context.setDefaultTimeout((double) Patience.LIMIT.toMillis());
        context.grantPermissions(List.of("clipboard-read", "clipboard-write"));
        Window window = new Window(context.newPage(), new ArrayList<>());
        window.page.onPageError(window.faults::add);
        window.page.onConsoleMessage(message -> {
            // This is also how a request to another origin would show.
            if (message.text().contains("Content Security Policy")) {
                window.faults.add(message.text());
            }
        });
        window.page.navigate(address.toString());
        return window;
    }

    @Override
    public void close() {
        playwright.close();
    }

    /** One window. Closing it fails the test if a script threw or was blocked. */
    record Window(Page page, List<String> faults) implements AutoCloseable {
        Locator field(String label) {
            return page.getByLabel(label, new Page.GetByLabelOptions().setExact(true));
        }

        Locator button(String name) {
            return page.getByRole(
                    AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
        }

        /** Chooses from the drop-down list that shows this text, as its label or as its value. */
        void choose(String list, String choice) {
            page.locator("vaadin-select", new Page.LocatorOptions().setHasText(list))
                    .first()
                    .locator("vaadin-select-value-button")
                    .click();
            page.getByRole(
                            AriaRole.OPTION,
                            new Page.GetByRoleOptions().setName(choice).setExact(true))
                    .click();
            page.locator("vaadin-select-overlay[opened]")
                    .waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.DETACHED));
        }

        /** Follows a link of the header, in whichever of its menus that is. */
        void go(String link) {
            pick(page.locator("header"), link);
        }

        void signOut() {
            go("Sign out");
        }

        /** Clicks a link or a button in a part of the page, after opening the menu that holds it. */
        void pick(Locator part, String item) {
            Locator target = part.locator("a, button").getByText(item, new Locator.GetByTextOptions().setExact(true));
            target.waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.ATTACHED));
            if (!target.isVisible()) {
                target.locator("xpath=ancestor::details/summary").click();
            }
            target.click();
        }

        Download download(Locator part, String item) {
            return page.waitForDownload(() -> pick(part, item));
        }

        void addFile(String name, String content) {
            page.locator("input[type=file]")
                    .setInputFiles(new FilePayload(name, "", content.getBytes(StandardCharsets.UTF_8)));
        }

        /** Fills in the sign-in form and sends it. */
        void signIn(String name, String password) {
            field("User name").fill(name);
            field("Password").fill(password);
            field("Password").press("Enter");
        }

        /**
         * With {@code -Dprecis.look}, saves {@code target/screenshots/NAME-desktop.png} and {@code NAME-phone.png}, and
         * checks this state's accessibility.
         */
        void screenshot(String name) {
            if (Boolean.getBoolean("precis.look")) {
                screenshot(name + "-phone", 390, 1_900);
                screenshot(name + "-desktop", 1_280, 1_300);
                faults.addAll(Axe.findings(page));
            }
        }

        private void screenshot(String name, int width, int height) {
            page.setViewportSize(width, height);
            page.screenshot(new Page.ScreenshotOptions().setPath(Path.of("target", "screenshots", name + ".png")));
        }

        @Override
        public void close() {
            page.context().close();
            assertThat(faults).isEmpty();
        }
    }
}
