package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Response;
import dev.precis.tests.Intranet.Role;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every view, as nobody and as each role, in a browser and behind nginx. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class ViewAccess {
    /** Each view's address, and the least role that may open it. */
    private static final Map<String, Role> TABLE = Map.ofEntries(
            Map.entry("sign-in", Role.NOBODY),
            Map.entry("setup", Role.NOBODY),
            Map.entry("", Role.READER),
            Map.entry("compare", Role.READER),
            Map.entry("history", Role.READER),
            Map.entry("history/summary", Role.READER),
            Map.entry("jobs", Role.READER),
            Map.entry("account", Role.READER),
            Map.entry("api-docs", Role.READER),
            Map.entry("corpora", Role.MANAGER),
            Map.entry("corpora/rows", Role.MANAGER),
            Map.entry("models", Role.MANAGER),
            Map.entry("leaderboard", Role.MANAGER),
            Map.entry("examples", Role.MANAGER),
            Map.entry("overview", Role.ADMIN),
            Map.entry("users", Role.ADMIN),
            Map.entry("audit", Role.ADMIN),
            Map.entry("workers", Role.ADMIN),
            Map.entry("plugins", Role.ADMIN));

    /** Vaadin's router goes on after the server's reply, and can lose a click that comes before it has done. */
    private static final String SETTLE = """
            async () => {
              const isIdle = () => Object.values(window.Vaadin?.Flow?.clients ?? {}).filter(client => client.isActive?.() === false).length > 1;
              for (let calm = 0; calm < 2; calm = isIdle() ? calm + 1 : 0) {
                await new Promise(next => requestIdleCallback(next, {timeout: 1000}));
              }
              return true;
            }""";

    private static final Pattern ROUTE = Pattern.compile("(?m)^@Route(?:Alias)?\\b(?:\\([^\")]*\"([^\"]*)\")?");

    private final Intranet intranet;
    private final Map<Role, String> savedSummaries = new EnumMap<>(Role.class);

    ViewAccess(Intranet intranet) {
        this.intranet = intranet;
    }

    @Test
    void theTableHoldsEveryView() throws IOException {
        List<String> routes = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("../../webapp/src/main/java"))) {
            for (Path source : files.filter(Files::isRegularFile).toList()) {
                ROUTE.matcher(Files.readString(source)).results().forEach(route -> routes.add(route.group(1)));
            }
        }
        assertThat(TABLE.keySet())
                .as("Each view needs a row in this class's table")
                .containsExactlyInAnyOrderElementsOf(routes);
    }

    @ParameterizedTest
    @EnumSource
    void eachRoleOpensWhatTheTableSays(Role role) {
        Api admin = intranet.api(Server.ADMIN_TOKEN);
        admin.send(admin.request("corpora?name=viewed").POST(BodyPublishers.ofString(Parrots.corpus(2))));
        Page page = window(role).page();
        List<String> astray = new ArrayList<>();
        Consumer<Response> watch = response -> {
            if (response.status() >= 400
                    || !response.url().startsWith(intranet.address("").toString())) {
                astray.add(response.status() + " " + response.url());
            }
        };
        page.onResponse(watch);

        new TreeMap<>(TABLE)
                .forEach((view, least) -> assertThat(open(page, view + parameter(view, role)))
                        .as("/%s as %s", view, role)
                        .isEqualTo(expected(view, least, role)));

        page.offResponse(watch);
        assertThat(astray).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"READER", "MANAGER", "ADMIN"})
    void nobodyReachesAnothersHistory(Role role) {
        Page page = window(role).page();
        for (Role owner : EnumSet.complementOf(EnumSet.of(role, Role.NOBODY))) {
            assertThat(open(page, "history/summary/" + savedSummary(owner))).isEqualTo("There is no such page");
        }
        String own = savedSummary(role);
        open(page, "history");
        assertThat(page.locator(".saved a").all())
                .singleElement()
                .matches(link -> link.getAttribute("href").endsWith(own));
    }

    private Browser.Window window(Role role) {
        Browser.Window window = intranet.as(role).window();
        window.page().waitForFunction(SETTLE);
        return window;
    }

    private String parameter(String view, Role role) {
        return switch (view) {
            case "corpora/rows" -> "/viewed";
            case "history/summary" -> "/" + savedSummary(role == Role.NOBODY ? Role.READER : role);
            default -> "";
        };
    }

    /** Returns the id of the one summary that this user saves. */
    private String savedSummary(Role owner) {
        return savedSummaries.computeIfAbsent(owner, absent -> {
            Browser.Window window = window(owner);
            open(window.page(), "");
            window.button("English").click();
            window.button("Save").click();
            open(window.page(), "history");
            return window.page().locator(".saved a").getAttribute("href").replaceFirst(".*/", "");
        });
    }

    private static String expected(String view, Role least, Role role) {
        if (role.compareTo(least) < 0) {
            return role == Role.NOBODY ? "Sign in" : "There is no such page";
        }
        if (view.equals("sign-in") && role == Role.NOBODY) {
            return "Sign in";
        }
        return view.equals("setup") ? "This link no longer works" : "open";
    }

    /** Follows a link, which is far quicker than loading the page. Returns "open", or what stands in the view's place. */
    private static String open(Page page, String address) {
        page.waitForResponse(
                        response ->
                                String.valueOf(response.request().postData()).contains("ui-navigate"),
                        () -> page.evaluate("""
                        href => {
                          const link = document.body.appendChild(Object.assign(document.createElement('a'), {href}));
                          link.click();
                          link.remove();
                        }""", "./" + address + "?visit=" + System.nanoTime()))
                .finished();
        page.waitForFunction(SETTLE);
        return (String) page.evaluate("""
                document.querySelector('.door h1')?.textContent
                  ?? (document.querySelector('.frame > main > *') ? 'open' : document.body.innerText)""");
    }
}
