package dev.precis.tests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Plug-ins page, watched from another user's open page. */
class PluginsPageIT {
    @TempDir
    Path folder;

    @Test
    void anUploadAppearsInAnotherUsersOpenPage() {
        Precis precis = new Precis(folder);
        try (Browser browser = new Browser()) {
            precis.addUser("admin", "admin");
            precis.addUser("reader", "reader");
            try (Server server = new Server(precis);
                    Browser.Window admin = browser.open(server.address());
                    Browser.Window reader = browser.open(server.address())) {
                reader.signIn("reader", Precis.PASSWORD);
                reader.page().getByText("More options").click();
                admin.signIn("admin", Precis.PASSWORD);
                admin.go("Plug-ins");
                assertThat(admin.page().locator("h1")).hasText("Plug-ins");

                upload(admin, new TestJar("moody", "1.0.0"), "test.moody 1.0.0 is serving");
                reader.choose("Algorithm", "Moody");
                assertThat(reader.field("sulk-1")).isVisible();
                upload(admin, new TestJar("moody", "2.0.0"), "test.moody 2.0.0 is serving");
                assertThat(reader.field("sulk-2")).isVisible();
                upload(admin, new TestJar("moody", "3.0.0").with("On-Start", "throw"), "Not in the mood");

                reader.field("Focus (optional)").fill("nan");
                reader.button("English").click();
                Locator row = admin.page().locator("tr", new Page.LocatorOptions().setHasText("algorithm moody"));
                assertThat(row).containsText("unhealthy");
                assertThat(admin.page().locator("td.detail").first()).containsText("3.0.0 (SHA-256 ");
                admin.screenshot("plugins");

                admin.button("Roll back test.moody").click();
                admin.button("Roll back").click();
                assertThat(reader.field("sulk-1")).isVisible();
                admin.button("Disable test.moody").click();
                assertThat(reader.field("sulk-1")).isHidden();
                admin.button("Remove test.moody").click();
                admin.button("Remove").click();
                assertThat(admin.button("Enable test.moody")).isHidden();

                reader.page().navigate(server.address() + "plugins");
                assertThat(reader.page().locator("h1")).hasText("There is no such page");
            }
        }
    }

    private static void upload(Browser.Window admin, TestJar jar, String message) {
        admin.page().locator("input[type=file]").setInputFiles(new FilePayload("moody.jar", "", jar.bytes()));
        assertThat(admin.page().locator("main")).containsText(message);
    }
}
