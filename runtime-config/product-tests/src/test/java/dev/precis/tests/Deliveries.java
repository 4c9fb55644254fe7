package dev.precis.tests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/**
 * A made-up task that {@code seq2seq} learns in seconds: it must find the right sentence, swap two words that it has
 * never seen, and write one of its own between them.
 */
record Deliveries(Cluster cluster, Api api, JobApi jobs) {
    private static final List<String> OPENINGS = List.of("A lorry", "On a grey day a barge", "At last the old train");

    /** Starts on the Models page, and loses its worker on the way. */
    void learnAndServe(Browser.Window admin) {
        assertThat(api.post("corpora?name=deliveries", corpus()).status()).isEqualTo(201);
        String id = start(admin);
        // A check plots two points and then stores a checkpoint, so the third point comes after the first checkpoint.
        Patience.until(() -> assertThat(api.get("jobs/" + id + "/curve").ok().findValues("x"))
                .hasSizeGreaterThan(2));
        cluster.killWorkers();
        cluster.startWorker("heir");
        jobs.await(id, "succeeded");
        assertThat(cluster.worker("heir").soFar().err()).contains("Training goes on from its checkpoint");

        admin.button("Activate seq2seq/carrier").click();
        assertThat(admin.page().locator("main")).containsText("seq2seq now uses carrier in en.");
        summarize(admin);
        api.post("models/seq2seq/carrier/rollback", "").ok();
    }

    private String start(Browser.Window admin) {
        admin.go("Corpora");
        admin.page().getByText("deliveries").first().click();
        admin.button("Train on it").click();
        admin.choose("Algorithm", "seq2seq");
        admin.field("Model name").fill("carrier");
        admin.page().getByText("Settings").click();
        Map.of("width", "16", "batch", "16", "epochs", "24", "learning-rate", "0.03", "dropout", "0")
                .forEach((option, value) -> admin.field(option).fill(value));
        admin.button("Start training").click();
        assertThat(admin.page()
                        .locator("tr", new Page.LocatorOptions().setHasText("carrier"))
                        .first())
                .isVisible();
        return api.get("jobs").ok().findParents("name").stream()
                .filter(job -> job.path("name").asText().equals("carrier"))
                .findFirst()
                .orElseThrow()
                .path("id")
                .asText();
    }

    private static void summarize(Browser.Window admin) {
        admin.page().locator("nav a").first().click();
        admin.field("Text").fill(story(OPENINGS.get(1), "quinces", "Zanzibar"));
        admin.field("Length").fill("1");
        admin.button("More options").click();
        admin.choose("Algorithm", "BiLSTM encoder-decoder");
        admin.button("Summarize").click();
        assertThat(admin.page().locator(".output")).containsText("Zanzibar gets quinces");
        assertThat(admin.page().locator(".output")).containsText("Generated");
        admin.page().getByText("Why these sentences?").click();
        assertThat(admin.page().locator(".heat-map th[scope=row]"))
                .hasText(new String[] {"Zanzibar", "gets", "quinces"});
        admin.screenshot("seq2seq");
    }

    private static String corpus() {
        Random random = new Random(1);
        StringBuilder rows = new StringBuilder();
        for (int row = 0; row < 100; row++) {
            String goods = nonsense(random);
            String town = "K" + nonsense(random);
            rows.append("{\"language\": \"en\", \"text\": \"%s\", \"reference\": \"%s gets %s\"}\n"
                    .formatted(story(OPENINGS.get(row % OPENINGS.size()), goods, town), town, goods));
        }
        return rows.toString();
    }

    private static String story(String opening, String goods, String town) {
        return "It gets dark early now. " + opening + " took " + goods + " to " + town + ". Nobody was hurt.";
    }

    private static String nonsense(Random random) {
        return random.ints(6, 'a', 'z').mapToObj(Character::toString).collect(Collectors.joining());
    }
}
