package dev.precis.tests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.WebSocket;
import com.microsoft.playwright.options.FilePayload;
import dev.precis.tests.Intranet.Role;
import org.junit.jupiter.api.Test;

/** What an administrator does, in Chromium and behind nginx, and what other users see of it. */
abstract class AdministratorJourney {
    private final Intranet intranet;
    private final Browser.Window admin;

    AdministratorJourney(Intranet intranet) {
        this.intranet = intranet;
        admin = intranet.as(Role.ADMIN).window();
        admin.page().navigate(intranet.address("").toString());
    }

    @Test
    void addsAUserAndShutsThemOutAgain() {
        String name = "संपादक";
        add(name);
        try (Browser.Window user = intranet.browser.open(intranet.address("account"))) {
            user.signIn(name, Precis.PASSWORD);
            changePassword(user);
            Api revoked = intranet.api(Intranet.newToken(user, "<b>old</b>"));
            user.button("Revoke <b>old</b>").click();
            user.button("Revoke").click();
            assertThat(user.page().locator(".secret")).isHidden();
            revoked.get("me").problem(401, "unauthorized");
            Api api = intranet.api(Intranet.newToken(user, "Nightly import"));
            user.button("Copy").click();
            assertThat(user.page().evaluate("navigator.clipboard.readText()"))
                    .asString()
                    .matches("precis_\\w+");
            user.screenshot("account");
            api.get("corpora").ok();

            admin.button("Disable " + name).click();
            admin.button("Disable").click();

            assertThat(row(name)).containsText("disabled");
            api.get("me").problem(401, "unauthorized");
            // Nobody touches this window.
            assertThat(user.page().locator("h1")).hasText("Sign in");
            admin.screenshot("users");
            user.signIn(name, "another " + Precis.PASSWORD);
            assertThat(user.page().locator("form .notice.error")).containsText("This account is disabled.");
        }
        admin.button("Role " + name).click();
        chooseRole("Reader");
        admin.button("Save").click();
        assertThat(row(name)).containsText("Reader");
        admin.button("Remove " + name).click();
        admin.button("Remove").click();
        assertThat(row(name)).hasCount(0);

        admin.go("Audit log");
        assertThat(row("sign-in.password").first()).containsText("from 127.0.0.1");
        admin.screenshot("audit");
        admin.choose("Area", "Users");
        admin.field("Search").fill(name);
        assertThat(admin.page().locator("td[data-label=Action]")).hasText(new String[] {
            "user.remove", "user.set-role", "user.disable", "user.change-password", "user.add"
        });
    }

    @Test
    void seesUseAndFailuresAsTheyHappen() {
        Api api = intranet.api(Server.ADMIN_TOKEN);
        WebSocket push = admin.page()
                .waitForWebSocket(
                        () -> admin.page().navigate(intranet.address("overview").toString()));
        Locator requests = admin.page().locator(".tiles .figure").first();
        int before = Integer.parseInt(requests.textContent());

        api.post("summaries", JobApi.request("lead", "", Articles.ENGLISH)).ok();
        api.post("summaries", JobApi.request("lead", "", " ")).problem(422, "empty_input");

        assertThat(requests).hasText(String.valueOf(before + 2));
        assertThat(row("empty_input")).isVisible();
        assertThat(admin.page().locator(".columns [role=img]")).hasCount(3);
        assertThat(push.url()).startsWith("wss://" + intranet.address("").getAuthority() + "/precis/");
        assertThat(push.isClosed()).as("The page fell back to polling").isFalse();
        admin.screenshot("overview");
    }

    @Test
    void uploadsAPlugInThatAppearsInAnotherUsersOpenPage() {
        Browser.Window reader = intranet.as(Role.READER).window();
        reader.page().navigate(intranet.address("").toString());
        reader.page().getByText("More options").click();
        admin.go("Plug-ins");
        assertThat(admin.page().locator("h1")).hasText("Plug-ins");

        upload(new TestJar("moody", "1.0.0"), "test.moody 1.0.0 is serving");
        reader.choose("Algorithm", "Moody");
        assertThat(reader.field("sulk-1")).isVisible();
        upload(new TestJar("moody", "2.0.0"), "test.moody 2.0.0 is serving");
        assertThat(reader.field("sulk-2")).isVisible();
        upload(new TestJar("moody", "3.0.0").with("On-Start", "throw"), "Not in the mood");

        reader.field("Focus (optional)").fill("nan");
        reader.button("English").click();
        assertThat(row("algorithm moody")).containsText("unhealthy");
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
    }

    private void add(String name) {
        admin.go("Users");
        admin.button("Add user").click();
        admin.field("User name").fill(name);
        admin.field("Password").fill("short");
        chooseRole("Model manager");
        admin.button("Add").click();
        assertThat(admin.page().locator("vaadin-dialog-overlay .notice.error")).containsText("at least 10 characters");
        admin.screenshot("add-user");
        admin.field("Password").fill(Precis.PASSWORD);
        admin.field("Password").press("Enter");
        assertThat(row(name)).containsText("Model manager");
    }

    private static void changePassword(Browser.Window user) {
        user.button("Change password").click();
        user.field("Current password").fill(Precis.PASSWORD);
        user.field("New password").fill("another " + Precis.PASSWORD);
        user.button("Save").click();
        assertThat(user.page().locator(".notice.success")).containsText("Your password is changed");
    }

    private void chooseRole(String role) {
        admin.page()
                .locator("vaadin-radio-button")
                .getByText(role, new Locator.GetByTextOptions().setExact(true))
                .click();
    }

    private void upload(TestJar jar, String message) {
        admin.page().locator("input[type=file]").setInputFiles(new FilePayload("moody.jar", "", jar.bytes()));
        assertThat(admin.page().locator("main")).containsText(message);
    }

    private Locator row(String text) {
        return admin.page().locator("tr", new Page.LocatorOptions().setHasText(text));
    }
}
