package dev.precis.tests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.precis.tests.Precis.PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Setting up, and signing in and out. */
abstract class SignInTopic extends PageTopic {
    SignInTopic(Portal portal) {
        super(portal);
    }

    @Test
    void theSetUpLinkWorksOnce() {
        try (Browser.Window late = portal.browser().open(portal.setupLink())) {
            assertThat(late.page().locator("h1")).hasText("This link no longer works");
        }
    }

    @Test
    void theReaderIsOpenOnlyBetweenSignInAndSignOut() {
        try (Browser.Window visitor = portal.browser().open(portal.address())) {
            visitor.signIn("admin", "not the password");
            assertThat(visitor.page().locator(".notice.error")).containsText("wrong");
            visitor.screenshot("sign-in");
            String sessionBefore = visitor.page().context().cookies().get(0).value;

            visitor.signIn("admin", PASSWORD);
            assertThat(visitor.field("Text")).isVisible();
            assertThat(visitor.page().context().cookies().get(0).value).isNotEqualTo(sessionBefore);

            visitor.signOut();
            assertThat(visitor.field("Password")).isVisible();
            visitor.page().navigate(portal.address().toString());
            assertThat(visitor.field("Password")).isVisible();
        }
    }

    @Test
    void aNewPasswordEndsAnOpenPage() {
        try (Browser.Window reader = portal.browser().open(portal.address())) {
            reader.signIn(Portal.READER, PASSWORD);
            assertThat(reader.field("Text")).isVisible();

            assertThat(portal.precis()
                            .runWithInput(PASSWORD, "user", "reset-password", Portal.READER)
                            .status())
                    .isZero();

            assertThat(reader.field("Password")).isVisible();
        }
    }

    @Test
    void anUnknownAddressSaysSo() {
        page.navigate(portal.address() + "nothing/here");

        assertThat(page.locator("h1")).hasText("There is no such page");
        assertThat(Axe.findings(page)).isEmpty();
    }
}
