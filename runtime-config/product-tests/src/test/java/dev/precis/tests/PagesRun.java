package dev.precis.tests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Measures the reader's page on a server with a heap of 1 GB. See {@code runtime-config/benchmark/pages}. */
class PagesRun {
    private static final int SESSIONS = Integer.getInteger("pages.sessions", 200);
    private static final int PAGE = 3_000;

    private static final String SLIDE = """
            async () => {
              const slider = document.querySelector('[type=range]');
              const times = [];
              for (let step = 0; step < 25; step++) {
                const start = performance.now();
                slider.value = 3 + (step % 5);
                slider.dispatchEvent(new Event('input'));
                while (document.querySelectorAll('.sentence').length !== 4 + (step % 5)) {
                  await new Promise((done) => setTimeout(done));
                }
                times.push(performance.now() - start);
              }
              return Math.round(times.sort((a, b) => a - b)[12]);
            }""";

    private static final String SCROLL = """
            async () => {
              const source = document.querySelector('.source');
              const box = source.getBoundingClientRect();
              const frames = [];
              let blank = 0;
              while (frames.length < 400) {
                const start = performance.now();
                source.scrollTop += 300;
                await new Promise(requestAnimationFrame);
                frames.push(performance.now() - start);
                blank += !document.elementFromPoint(box.left + 50, box.top + 100).hasChildNodes();
              }
              frames.sort((a, b) => a - b);
              return `median ${frames[200].toFixed()} ms, 95th percentile ${frames[380].toFixed()} ms, ${blank} of 400 without text`;
            }""";

    @TempDir
    Path folder;

    private String book;
    private Server server;
    private Browser browser;
    private Browser.Window window;

    @BeforeEach
    void start() throws IOException {
        book = Files.readString(Path.of(System.getProperty("pages.text")));
        Precis precis = new Precis(folder);
        precis.addUser(Portal.READER, "reader");
        server = new Server(precis.with("JAVA_OPTS", "-Xmx1g"));
        browser = new Browser();
        window = browser.open(URI.create("about:blank"));
    }

    @AfterEach
    void stop() {
        browser.close();
        server.close();
        assertThat(server.output()).doesNotContain("ERROR");
    }

    @Test
    void speed() {
        for (int pages : List.of(2, 300)) {
            signInAndSummarize(pages);
            System.out.println(
                    pages + " pages: the slider answers in " + window.page().evaluate(SLIDE) + " ms (median of 25).");
        }
        System.out.println(
                "Frames while scrolling 300 pixels each: " + window.page().evaluate(SCROLL) + ".");
    }

    /**
     * So many tabs would not fit beside the server, so one tab opens the sessions in turn. It leaves each without telling
     * the server, and a plain client takes over its websocket.
     */
    @Test
    void sessions() {
        Page page = window.page();
        AtomicReference<String> push = new AtomicReference<>();
        page.onWebSocket(socket -> push.set(socket.url()));
        HttpClient client = HttpClient.newHttpClient();
        List<WebSocket> sockets = new ArrayList<>();
        System.out.println("With no session: " + heapInUse());
        for (int session = 0; session < SESSIONS; session++) {
            signInAndSummarize(session % 10 == 0 ? 300 : 30);
            String cookies = page.context().cookies().stream()
                    .map(cookie -> cookie.name + "=" + cookie.value)
                    .collect(Collectors.joining("; "));
            page.evaluate("() => { navigator.sendBeacon = () => true; }");
            page.navigate("about:blank");
            sockets.add(client.newWebSocketBuilder()
                    .header("Cookie", cookies)
                    .buildAsync(URI.create(push.get()), new WebSocket.Listener() {})
                    .join());
        }

        String histogram = server.diagnose("GC.class_histogram");
        assertThat(histogram).containsPattern(" " + SESSIONS + " +\\d+ +\\S+\\.ResultPanel\\s");
        System.out.println("With " + SESSIONS + " sessions, each showing a summary, and "
                + sockets.stream().filter(socket -> !socket.isInputClosed()).count() + " open websockets: "
                + heapInUse());
    }

    private void signInAndSummarize(int pages) {
        window.page().context().clearCookies();
        window.page().navigate(server.address().toString());
        window.signIn(Portal.READER, Precis.PASSWORD);
        window.addFile("report.txt", book.substring(0, pages * PAGE));
        assertThat(window.page().locator(".file")).hasCount(1);
        window.page().locator(".go").click();
        assertThat(window.page().locator(".sentence")).hasCount(3);
    }

    private String heapInUse() {
        return server.liveHeap() / 1_000_000 + " MB of heap in use.";
    }
}
