package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Sends requests at the limit all at once, by REST, as jobs and from pages, to a server with the default heap of a
 * machine of 4 GB. {@code runtime-config/benchmark/large-requests} runs it.
 */
class LargeRequests {
    private static final int LIMIT = 20_000_000;
    private static final int PAGES = 2;

    @TempDir
    Path folder;

    @Test
    void theyWaitOrAreRefusedAndAnArticleIsStillServed() throws IOException {
        String english = book(Articles.ENGLISH);
        String hindi = book(Articles.HINDI);
        Path file = Files.writeString(folder.resolve("book.txt"), english);
        Precis precis = new Precis(folder)
                .with("JAVA_OPTS", "-XX:MaxRAM=4g -XX:ActiveProcessorCount=8 -Xlog:gc:file=gc.log")
                .with("PRECIS_TIMEOUT_SECONDS", "600");
        precis.addUser("asha", "reader");
        try (Server server = new Server(precis);
                Browser browser = new Browser()) {
            Api api = new Api(server);
            List<Browser.Window> windows = Stream.generate(() -> browser.open(server.address()))
                    .limit(PAGES)
                    .toList();
            windows.forEach(window -> attach(file, window));

            Instant start = Instant.now();
            Map<String, CompletableFuture<Api.Reply>> calls = new TreeMap<>();
            Map.of("English", english, "Hindi", hindi).forEach((language, book) -> {
                Object request = Map.of("documents", List.of(book));
                for (String path : List.of("summaries", "jobs")) {
                    calls.put(language + " JSON to " + path, later(() -> api.post(path, request)));
                    calls.put(
                            language + " file to " + path,
                            later(() -> api.post(path, new Form().file("book.txt", book))));
                }
            });
            calls.put("English analysis", later(() -> api.post("analyses", Map.of("documents", List.of(english)))));
            calls.put(
                    "Sentences of two words",
                    later(() -> api.post("summaries", Map.of("documents", List.of("Go on! ".repeat(LIMIT / 7))))));
            windows.forEach(window -> window.button("Summarize").click());

            int articles = 0;
            for (; !calls.values().stream().allMatch(CompletableFuture::isDone); articles++) {
                api.post("summaries", JobApi.request("auto", "", Articles.ENGLISH))
                        .ok();
                LockSupport.parkNanos(500_000_000);
            }
            calls.forEach((name, call) -> System.out.println(name + ": " + outcome(api, call.join())));
            for (Browser.Window window : windows) {
                PlaywrightAssertions.assertThat(window.page().locator("main"))
                        .containsText(Pattern.compile("Engineers found|large texts"));
                System.out.println("A page: "
                        + (window.page().getByText("Engineers found").count() > 0 ? "summarized" : "refused"));
            }
            System.out.printf(
                    "It took %d s, in which %d articles were summarized. The most heap in use after a collection: %d MB.%n",
                    Duration.between(start, Instant.now()).toSeconds(), articles, mostHeap());
            assertThat(server.output()).doesNotContainIgnoringCase("memory");
        }
    }

    @Test
    void onASmallHeapAnOldTabGivesWayAndALargeTrainingIsRefused() throws IOException {
        Path file = Files.writeString(
                folder.resolve("book.txt"), book(Articles.ENGLISH).substring(0, LIMIT / 3));
        Precis precis = new Precis(folder).with("JAVA_OPTS", "-Xmx256m");
        precis.addUser("asha", "reader");
        try (Server server = new Server(precis);
                Browser browser = new Browser()) {
            List<Browser.Window> windows = Stream.generate(() -> browser.open(server.address()))
                    .limit(3)
                    .toList();
            for (Browser.Window window : windows) {
                attach(file, window);
                window.button("Summarize").click();
                window.page().locator(".source").waitFor();
            }
            Locator oldest = windows.get(0).page().locator(".output");
            PlaywrightAssertions.assertThat(oldest).containsText("closed to make room");
            assertThat(oldest.locator(".sentence").first().innerText()).contains("Engineers found");
            assertThat(oldest.locator(".source").count()).isZero();
            assertThat(windows.get(1).page().locator(".source").count()).isOne();
            windows.get(0).screenshot("gave-way");

            Api api = new Api(server);
            api.post(
                    "corpora?name=large",
                    new Form()
                            .file(
                                    "rows.jsonl",
                                    ("{\"language\": \"en\", \"text\": \"" + Articles.ENGLISH.repeat(100) + "\"}\n")
                                            .repeat(1_500)));
            String training = JobApi.accepted(api.post("jobs", """
        {"type": "training", "algorithm": "tg-smr", "parameters": {"corpus": "large", "name": "large"}}"""));
            assertThat(new JobApi(api)
                            .await(training, "failed")
                            .at("/error/detail")
                            .asText())
                    .contains("needs a heap of about");
            assertThat(server.output()).doesNotContain("ERROR", "WARN");
        }
    }

    private static void attach(Path file, Browser.Window window) {
        window.signIn("asha", Precis.PASSWORD);
        window.page().locator("input[type=file]").setInputFiles(file);
        window.button("Remove book.txt").waitFor();
    }

    private static CompletableFuture<Api.Reply> later(Supplier<Api.Reply> call) {
        return CompletableFuture.supplyAsync(call, work -> new Thread(work).start());
    }

    private static String outcome(Api api, Api.Reply reply) {
        if (reply.status() == 202) {
            JsonNode job = new JobApi(api).await(JobApi.accepted(reply), "succeeded");
            assertThat(job.path("attempts").asInt()).isOne();
            return "succeeded";
        }
        assertThat(reply.status()).isIn(200, 413, 503);
        return reply.status() == 200 ? "200" : reply.body();
    }

    private int mostHeap() throws IOException {
        return Pattern.compile("->(\\d+)M")
                .matcher(Files.readString(folder.resolve("gc.log")))
                .results()
                .mapToInt(after -> Integer.parseInt(after.group(1)))
                .max()
                .orElseThrow();
    }

    /** Makes one long sentence of the article, and repeats it with a number. */
    private static String book(String article) {
        String paragraph = article.replaceAll("[.।] (?=.)", ", ");
        StringBuilder book = new StringBuilder();
        for (int number = 0; book.length() < LIMIT - 1_000; number++) {
            book.append(paragraph, 0, paragraph.length() - 1)
                    .append(' ')
                    .append(number)
                    .append(".\n\n");
        }
        return book.toString();
    }
}
