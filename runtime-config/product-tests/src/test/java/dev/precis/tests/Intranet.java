package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import no.nav.security.mock.oauth2.MockOAuth2Server;
import no.nav.security.mock.oauth2.OAuth2Config;
import no.nav.security.mock.oauth2.token.DefaultOAuth2TokenCallback;

/** Precis as an IT department runs it: behind nginx, with an OpenID provider, and framed by a portal. */
final class Intranet implements AutoCloseable {
    static final int REQUESTS_PER_MINUTE = 240;

    final Path folder;
    final Browser browser;
    final Nginx nginx;
    final Site portal;
    final Server server;

    private final Deque<AutoCloseable> started = new ArrayDeque<>();
    private final MockOAuth2Server provider = new MockOAuth2Server(new OAuth2Config(false));
    private final HttpClient client;
    private final Map<Role, Person> people = new EnumMap<>(Role.class);

    /** Each includes those before it. */
    enum Role {
        NOBODY,
        READER,
        MANAGER,
        ADMIN;

        String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    record Person(Browser.Window window, String token, Api api) {}

    Intranet(Path folder) throws Exception {
        this.folder = folder;
        try {
            browser = own(new Browser());
            nginx = own(new Nginx(folder));
            portal = own(new Site(""));
            client = nginx.certificate().client();
            provider.start(InetAddress.getLoopbackAddress(), 0);
            started.push(provider::shutdown);
            server = own(nginx.serve(new Precis(folder)
                    .with(
                            "PRECIS_OIDC_ISSUER",
                            "http://127.0.0.1:" + provider.baseUrl().port() + "/staff")
                    .with("PRECIS_OIDC_CLIENT_ID", "precis")
                    .with("PRECIS_OIDC_CLIENT_SECRET", "a-secret")
                    .with("PRECIS_OIDC_READER_GROUPS", "All staff, reader")
                    .with("PRECIS_OIDC_MANAGER_GROUPS", "manager")
                    .with("PRECIS_OIDC_ADMIN_GROUPS", "admin")
                    .with("PRECIS_EMBED_ORIGINS", portal.link(""))
                    .with("PRECIS_CORS_ORIGINS", portal.link(""))
                    .with("PRECIS_REQUESTS_PER_MINUTE", String.valueOf(REQUESTS_PER_MINUTE))));
        } catch (Exception | AssertionError failure) {
            close();
            throw failure;
        }
    }

    URI address(String path) {
        return nginx.address().resolve(path);
    }

    /** Calls through nginx. */
    Api api(String token) {
        return new Api(nginx.address(), token, client);
    }

    /** Returns the user whom the tests share for a role, and who is named after it. */
    Person as(Role role) {
        return people.computeIfAbsent(role, absent -> {
            Browser.Window window = own(browser.open(address("account")));
            if (role == Role.NOBODY) {
                return new Person(window, "", api(""));
            }
            signOn(
                    window,
                    role.id(),
                    Map.of("preferred_username", role.id(), "groups", List.of("All staff", role.id())));
            String token = newToken(window, "tests");
            return new Person(window, token, api(token));
        });
    }

    /** Goes from the sign-in page to the provider, which vouches for someone with these claims, and back. */
    void signOn(Browser.Window window, String subject, Map<String, Object> claims) {
        provider.enqueueCallback(new DefaultOAuth2TokenCallback("staff", subject, "JWT", null, claims, 600));
        window.page()
                .waitForResponse(
                        response -> response.url().contains("/sign-on/callback"),
                        () -> window.page()
                                .getByText("Sign in with your organisation")
                                .click());
        window.page().waitForLoadState();
    }

    /** Makes a token on the Account page, which must be open. */
    static String newToken(Browser.Window window, String label) {
        window.button("New token").click();
        window.field("Label").fill(label);
        window.field("Label").press("Enter");
        return window.page().locator(".secret code").textContent();
    }

    /** Adds a user who has {@link Precis#PASSWORD}. */
    void addUser(String name) {
        assertThat(api(Server.ADMIN_TOKEN)
                        .post("users", Map.of("name", name, "password", Precis.PASSWORD))
                        .status())
                .isEqualTo(201);
    }

    @Override
    public void close() throws Exception {
        // Each is closed, whatever those before it throw.
        if (!started.isEmpty()) {
            try (AutoCloseable rest = this) {
                started.pop().close();
            }
        }
    }

    private <T extends AutoCloseable> T own(T resource) {
        started.push(resource);
        return resource;
    }
}
