package dev.precis.tests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.precis.tests.Intranet.Role;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What other sites, other programs and the server's log see. */
abstract class FittingIn {
    private final Intranet intranet;

    FittingIn(Intranet intranet) {
        this.intranet = intranet;
    }

    /** The portal is plain HTTP, and so to the browser another site. */
    @Test
    void aListedPortalFramesThePagesAndCallsTheApi() {
        intranet.addUser("framed");
        intranet.portal.add(
                "/home", "Portal", "<iframe width=900 height=700 src='" + intranet.address("") + "'></iframe>");
        try (Browser.Window window = intranet.browser.open(URI.create(intranet.portal.link("/home")))) {
            FrameLocator frame = window.page().frameLocator("iframe");
            frame.locator("input[name=username]").fill("framed");
            frame.locator("input[name=password]").fill(Precis.PASSWORD);
            frame.locator("input[name=password]").press("Enter");
            assertThat(frame.locator(".user")).hasText("framed");

            String call =
                    "([url, token]) => fetch(url, {headers: {Authorization: 'Bearer ' + token}}).then(reply => reply.text(), () => 'blocked')";
            String token = intranet.as(Role.READER).token();
            assertThat(window.page()
                            .evaluate(
                                    call, List.of(intranet.address("api/v1/me").toString(), token)))
                    .asString()
                    .contains("\"reader\"");
            assertThat(window.page()
                            .evaluate(
                                    call, List.of(intranet.address("api/v1/me").toString(), "wrong")))
                    .asString()
                    .contains("unauthorized");
        }
    }

    @Test
    void nothingIsOpenToOtherOriginsAndThePagesAreOpenToNone() {
        Api api = intranet.api(Server.ADMIN_TOKEN);
        String portal = intranet.portal.link("");
        Api.Reply page = api.send(api.request("/precis/").header("Origin", portal));

        assertThat(page.header("Content-Security-Policy")).endsWith("frame-ancestors " + portal);
        assertThat(page.header("Set-Cookie"))
                .contains("Path=/precis;", "Secure", "HttpOnly", "SameSite=None", "Partitioned");
        assertThat(page.header("Access-Control-Allow-Origin")).isEmpty();
        for (String other : List.of(portal + "0", portal.replace('.', 'x'), "null")) {
            assertThat(api.send(api.request("me").header("Origin", other)).header("Access-Control-Allow-Origin"))
                    .isEmpty();
        }
    }

    @Test
    void oneUsersRateDoesNotSlowAnother() {
        Api hasty;
        try (Browser.Window window = intranet.browser.open(intranet.address("account"))) {
            intranet.signOn(window, "hasty", Map.of("groups", "reader"));
            hasty = intranet.api(Intranet.newToken(window, ""));
        }
        List<Api.Reply> replies = new ArrayList<>();
        Patience.until(
                () -> {
                    Stream.generate(() -> hasty.start(hasty.request("me")))
                            .limit(20)
                            .toList()
                            .forEach(call -> replies.add(call.join()));
                    assertThat(replies).extracting(Api.Reply::status).contains(429);
                },
                Duration.ZERO);
        Api.Reply refusal = replies.stream()
                .filter(reply -> reply.status() == 429)
                .findFirst()
                .orElseThrow();

        assertThat(replies).hasSizeGreaterThan(Intranet.REQUESTS_PER_MINUTE);
        assertThat(refusal.problem(429, "rate_limited")).contains("requests-per-minute");
        assertThat(refusal.header("Retry-After")).isEqualTo("1");
        intranet.as(Role.READER).api().get("me").ok();
    }

    @Test
    void usersTextReachesNoHeaderAndNoLog() {
        String text = "planted\r\nSet-Cookie: planted=1\r\n\r\n<b>\033[2J=1+1";
        String encoded = URLEncoder.encode(text, UTF_8).replace("+", "%20");
        Api api = intranet.api(Server.ADMIN_TOKEN);
        List<Object> documents = List.of(Map.of("title", text, "text", text));
        List<Api.Reply> replies = new ArrayList<>();
        for (String path : List.of("summaries", "jobs")) {
            replies.add(api.post(path, Map.of("documents", documents, "query", text)));
            replies.add(api.post(path, Map.of("documents", List.of(Map.of("url", text)))));
            replies.add(api.post(path, new Form().file(encoded + "<b>.txt", text)));
            Stream.of("algorithm", "language", "model", text)
                    .forEach(field -> replies.add(api.post(path, Map.of("documents", documents, field, text))));
        }
        replies.add(api.post("users", Map.of("name", text, "password", text)));
        replies.add(api.post("corpora?name=" + encoded, text));
        replies.add(api.send(api.request("plugins").POST(BodyPublishers.ofString(text))));
        for (String path : List.of(
                "jobs/",
                "corpora/",
                "audit?q=",
                "/precis/",
                "/precis/VAADIN/",
                "/precis/?v-r=",
                "/precis/?v-r=init&location=",
                "/precis/VAADIN/push?v-r=push&v-uiId=",
                "/precis/sign-on/callback?error=")) {
            replies.add(api.get(path + encoded));
        }
        Browser.Window window = intranet.as(Role.NOBODY).window();
        window.page().navigate(intranet.address("sign-in").toString());
        intranet.signOn(window, "9", Map.of("preferred_username", text, "groups", text));
        assertThat(window.page().locator(".notice.error").first()).containsText("You are in no group");

        assertThat(replies).allSatisfy(reply -> {
            assertThat(reply.status()).as(reply.body()).isLessThan(500);
            assertThat(reply.headers().map().toString()).doesNotContain("planted");
        });
        assertThat(intranet.server.output()).doesNotContain("planted");
        assertThat(api.get("audit?q=planted").ok().findValuesAsText("subject"))
                .singleElement()
                .asString()
                .doesNotContainPattern("\\p{Cc}");
    }

    @Test
    void theManualsExamplesWork() throws IOException {
        String authority = intranet.nginx.certificate().certificate().toString();
        Map<String, String> variables = Map.of(
                "PRECIS_API",
                intranet.address("api/v1").toString(),
                "PRECIS_TOKEN",
                intranet.as(Role.READER).token(),
                "CURL_CA_BUNDLE",
                authority,
                "SSL_CERT_FILE",
                authority);
        Programs.find("curl");
        for (String example : Manual.blocks("api-examples.md", "sh")) {
            assertThat(Programs.run(intranet.folder, variables, "sh", "-ec", example))
                    .containsPattern("^\\{\"summary\":\"[^\"]*bridge");
        }
        for (String example : Manual.blocks("api-examples.md", "python")) {
            assertThat(Programs.run(intranet.folder, variables, "python3", "-c", example))
                    .matches(".*bridge.*\n\\S+ .*bridge.*\n\\S+ .*(bakery|bread).*\n");
        }
    }

    @Test
    void theApiPageMakesRealCalls() {
        Browser.Window window = intranet.as(Role.READER).window();
        Page page = window.page();
        page.navigate(intranet.address("api-docs").toString());
        Locator operation = page.locator("#operations-Summaries-summarize");

        window.button("Use a one-hour token").click();
        assertThat(page.locator(".notice.success")).isVisible();
        operation.locator(".opblock-summary-control").click();
        window.button("Execute").click();

        assertThat(operation.locator(".live-responses-table")).containsText("\"summary\": \"");
        assertThat(operation.locator(".request-url"))
                .containsText(intranet.address("api/v1/summaries").toString());
        assertThat(Axe.findings(page)).isEmpty();
        window.screenshot("api");
    }
}
