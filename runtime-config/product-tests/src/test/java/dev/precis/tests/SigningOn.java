package dev.precis.tests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Single sign-on, in a browser, against an OpenID provider on loopback. */
abstract class SigningOn {
    private final Intranet intranet;

    SigningOn(Intranet intranet) {
        this.intranet = intranet;
    }

    @Test
    void theGroupsDecideTheRoleAtEachSignOn() {
        try (Browser.Window window = intranet.browser.open(intranet.address("account"))) {
            assertThat(window.field("Password")).isVisible();
            window.screenshot("sign-on");
            String before = window.page().context().cookies().get(0).value;
            intranet.signOn(window, "7", Map.of("preferred_username", "編集 部", "groups", List.of("manager", "choir")));

            assertThat(window.page().locator("main")).containsText("signed in as 編集-部. Role: Model manager.");
            assertThat(window.page().context().cookies())
                    .extracting(cookie -> cookie.value)
                    .doesNotContain(before);
            Api api = intranet.api(Intranet.newToken(window, ""));
            api.upload("corpora?name=signed-on", Parrots.corpus(2).getBytes(StandardCharsets.UTF_8));
            String job = JobApi.accepted(api.post(
                    "jobs",
                    Map.of("type", "evaluation", "parameters", Map.of("corpus", "signed-on"), "algorithm", "lead")));

            window.signOut();
            intranet.signOn(window, "7", Map.of("preferred_username", "renamed", "groups", "All staff"));
            assertThat(window.page().locator(".user")).hasText("編集-部");
            api.get("corpora").problem(403, "forbidden");
            api.post("jobs/" + job + "/retry", "").problem(403, "forbidden");

            window.signOut();
            intranet.signOn(window, "7", Map.of("groups", List.of("choir")));
            assertThat(window.page().locator(".notice.error").first()).containsText("You are in no group");
            api.get("me").problem(401, "unauthorized");
        }
    }

    @Test
    void whatWasNotMeantForThisSignOnLetsNobodyIn() {
        Browser.Window window = intranet.as(Intranet.Role.NOBODY).window();
        Locator refusal = window.page().locator(".notice.error").first();
        window.page()
                .navigate(intranet.address("sign-on/callback?code=someones&state=elses")
                        .toString());
        assertThat(refusal).containsText("began in another window");

        Map<String, Object> wrong = Map.of(
                "aud",
                "another-client",
                "nonce",
                "an-old-one",
                "iss",
                "http://127.0.0.1/other",
                "iat",
                Instant.now().plusSeconds(3_600).getEpochSecond());
        wrong.forEach((claim, value) -> {
            intranet.signOn(window, "8", Map.of("preferred_username", "stranger", "groups", "admin", claim, value));
            assertThat(refusal).containsText("Single sign-on failed");
        });

        assertThat(intranet.server.output()).contains("audience", "nonce", "issuer", "issue time");
        assertThat(intranet.api(Server.ADMIN_TOKEN).get("users").ok().findValuesAsText("name"))
                .doesNotContain("stranger");
    }
}
