package dev.precis.tests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code bi-han} and the review digest, by every interface. */
class BiHanIT {
    private static final String REVIEWS = """
            Hotel,Review
            Quay,The room was clean and quiet. We came for a wedding.
            Quay,The staff were friendly and helpful. Our room had a view of the harbour.
            Hill,The room smelled of smoke. The price is too high for that.
            Quay,Nobody at the front desk knew the way to the station. The room was clean.
            Hill,The room was damp and dark. Breakfast was good.
            """;

    @TempDir
    static Path folder;

    private static Precis precis;
    private static Server server;
    private static Api api;

    @BeforeAll
    static void start() {
        precis = new Precis(folder);
        precis.addUser("ann", "reader");
        server = new Server(precis);
        api = new Api(server);
    }

    @AfterAll
    static void stop() {
        server.close();
        assertThat(server.output()).doesNotContain("WARN", "ERROR");
    }

    /** Only the order of two words tells the right sentence, so no count, position or single word gives it away. */
    @Test
    void aTrainingJobLearnsAMadeUpTask() {
        Random random = new Random(1);
        api.post(
                "corpora?name=riddles",
                Stream.generate(() -> Riddle.draw(random))
                        .limit(160)
                        .map(riddle -> "{\"text\": \"%s\", \"language\": \"en\", \"references\": [\"%s\"]}\n"
                                .formatted(riddle.text(), riddle.answer()))
                        .collect(Collectors.joining()));
        String job = JobApi.accepted(api.post(
                "jobs",
                Map.of(
                        "type",
                        "training",
                        "algorithm",
                        "bi-han",
                        "options",
                        Map.of(
                                "epochs",
                                3,
                                "learning-rate",
                                0.01,
                                "dropout",
                                0,
                                "greedy-labels",
                                1,
                                "embedding",
                                8,
                                "word-units",
                                8,
                                "sentence-units",
                                4),
                        "parameters",
                        Map.of("corpus", "riddles", "name", "riddles"))));
        new JobApi(api).await(job, "succeeded");

        List<Riddle> unseen =
                Stream.generate(() -> Riddle.draw(random)).limit(20).toList();
        assertThat(unseen.stream().filter(riddle -> riddle.isSolvedBy("riddles")))
                .hasSizeGreaterThanOrEqualTo(18);
        assertThat(unseen.stream().filter(riddle -> riddle.isSolvedBy("news"))).hasSizeLessThan(12);
    }

    @Test
    void aLanguageWithoutAModelIsToldHowToTrainOne() {
        Api.Reply reply = api.post("summaries", Map.of("documents", List.of(Articles.HINDI), "algorithm", "bi-han"));

        assertThat(reply.problem(422, "model_unavailable")).contains("precis train bi-han");
    }

    @Test
    void aTableGivesADigestOfEachProduct() {
        JsonNode quay = api.post(
                        "summaries", new Form().file("reviews.csv", REVIEWS).field("request", """
                                        {"algorithm": "bi-han", "groupBy": "Hotel", "aspects": ["room", "service/staff/front desk"]}"""))
                .ok()
                .at("/items/0");

        assertThat(quay.required("model").asText()).isEqualTo("reviews");
        assertThat(quay.required("aspects").findValuesAsText("reviews")).containsExactly("3", "2");
        assertThat(quay.at("/aspects/1/mentions").findValuesAsText("row")).containsExactly("3", "5");
    }

    @Test
    void theCommandLinePrintsCountsAndRows() throws IOException {
        Files.writeString(folder.resolve("reviews.csv"), REVIEWS);

        assertThat(precis.run("summarize", "reviews.csv", "--group-by", "Hotel", "--aspects", "price, pool")
                        .out())
                .endsWith("""
                        -- price: 1 of 2 reviews (row 4)
                        The price is too high for that.

                        -- pool: 0 of 2 reviews

                        """);
    }

    @Test
    void thePageLinksAnAspectToItsReviewsAndShadesTheAttention() {
        try (Browser browser = new Browser();
                Browser.Window window = browser.open(server.address())) {
            window.signIn("ann", Precis.PASSWORD);
            window.addFile("reviews.csv", REVIEWS);
            window.button("More options").click();
            window.choose("Algorithm", "Bi-HAN");
            window.field("Digest of reviews, by aspect").check();
            window.field("Aspects to look for").fill("room, service/staff/front desk");
            window.button("Summarize").click();

            Locator aspects = window.page().locator(".aspect");
            assertThat(aspects.locator("h3")).hasText(new String[] {"room", "service"});
            assertThat(aspects.locator(".raised")).hasText(new String[] {"5 of 5 reviews", "2 of 5 reviews"});
            aspects.last().locator(".mention").last().click();
            assertThat(window.page().locator(".source mark.current")).containsText("Nobody at the front desk");

            window.button("Why these sentences?").click();
            assertThat(window.page().locator(".attended")).hasCount(10);
            assertThat(window.page().locator(".attended.chosen")).hasCount(3);
            window.screenshot("bi-han");

            window.button("Save").click();
            assertThat(window.button("Saved")).isVisible();
            window.go("History");
            window.page().locator(".saved h2 a").click();
            assertThat(window.button("Rename")).isVisible();
            assertThat(aspects.locator(".raised")).hasText(new String[] {"5 of 5 reviews", "2 of 5 reviews"});
            window.screenshot("saved-digest");
        }
    }

    private record Riddle(String text, String answer) {
        static Riddle draw(Random random) {
            List<String> nouns = new ArrayList<>(
                    List.of("ferry", "mill", "barn", "kite", "drum", "lamp", "gate", "well", "cart", "oven"));
            Collections.shuffle(nouns, random);
            int right = random.nextInt(5);
            List<String> sentences = IntStream.range(0, 5)
                    .mapToObj(at -> "The %s %s %s."
                            .formatted(nouns.get(at), at == right ? "zorp blick" : "blick zorp", nouns.get(5 + at)))
                    .toList();
            return new Riddle(String.join(" ", sentences), sentences.get(right));
        }

        boolean isSolvedBy(String model) {
            Map<String, Object> request = Map.of(
                    "documents",
                    List.of(text),
                    "language",
                    "en",
                    "algorithm",
                    "bi-han",
                    "model",
                    model,
                    "length",
                    Map.of("sentences", 1));
            return api.post("summaries", request)
                    .ok()
                    .required("summary")
                    .asText()
                    .equals(answer);
        }
    }
}
