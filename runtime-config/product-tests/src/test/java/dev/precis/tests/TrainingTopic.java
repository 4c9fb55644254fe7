package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Training jobs, and what becomes of them when their worker dies. */
abstract class TrainingTopic extends ModelsTopic {
    private final Path gate;

    TrainingTopic(Precis precis, Cluster cluster, Path gate) {
        super(precis, cluster);
        this.gate = gate;
    }

    @Test
    void trainsThroughTheDeathOfAWorkerAndThenServesAndRollsBack() throws IOException {
        String id = JobApi.accepted(api.post("jobs", """
                {"type": "training", "algorithm": "parrot", "options": {"pause": true},
                 "parameters": {"corpus": "town", "name": "mine", "activate": true}}"""));
        Patience.until(() -> assertThat(jobs.get(id).path("stage").asText()).isEqualTo("Epoch 3"));
        assertThat(summarize("")).startsWith("shipped: Members");

        api.post("jobs/" + id + "/cancel", "").ok();
        jobs.await(id, "cancelled");
        api.post("jobs/" + id + "/retry", "").ok();
        Patience.until(() -> assertThat(jobs.get(id).path("stage").asText()).isEqualTo("Epoch 3"));
        cluster.killWorkers();
        Files.createFile(gate);
        cluster.startWorker("second");
        JsonNode card = jobs.await(id, "succeeded").at("/result/card");

        assertThat(cluster.worker("second").soFar().err()).contains("epoch 3").doesNotContain("epoch 2");
        assertThat(card.at("/curves/0/x")).extracting(JsonNode::asInt).containsExactly(1, 2, 3, 4);
        assertThat(api.get("jobs/" + id + "/curve").ok().findValues("x"))
                .extracting(JsonNode::asInt)
                .containsExactly(1, 2, 3, 4);
        assertThat(card.at("/dev/entries/1/gain/low").asDouble()).isPositive();
        assertThat(summarize("")).isEqualTo("mine: " + Parrots.VERDICT);
        assertThat(delete("models/parrot/mine").problem(409, "conflict")).contains("is active");

        assertThat(api.post("models/parrot/mine/rollback", "").ok().path("active"))
                .isEmpty();
        assertThat(summarize("")).startsWith("shipped: Members");
        assertThat(summarize("mine")).isEqualTo("mine: " + Parrots.VERDICT);
        assertThat(delete("models/parrot/mine").status()).isEqualTo(204);
        assertThat(delete("models/parrot/shipped").problem(409, "conflict")).contains("ships with parrot");
    }

    @Test
    void seq2seqLearnsAMadeUpTaskFromThePageThroughTheDeathOfAWorker() {
        Api own = new Api(cluster.server(), precis.token("admin"));
        try (Browser browser = new Browser();
                Browser.Window admin = browser.open(cluster.server().address())) {
            admin.signIn("admin", Precis.PASSWORD);
            new Deliveries(cluster, own, new JobApi(own)).learnAndServe(admin);
        }
    }

    @Test
    void saysHowToTrainSeq2seqForALanguageWithoutAModel() {
        Map<String, Object> request = JobApi.request("seq2seq", "", Articles.HINDI);
        assertThat(api.post("summaries", request).problem(422, "model_unavailable"))
                .contains("no model for Hindi", "precis train seq2seq");
    }

    @Test
    void storesOnceAModelThatIsMadeTwiceAndSaysWhenItIsScoredOnItsOwnRows() throws IOException {
        Files.deleteIfExists(gate);
        String training = """
                {"type": "training", "algorithm": "parrot", "options": {"pause": true},
                 "parameters": {"corpus": "town", "name": "twin", "seed": %d}}""";
        List<String> ids = IntStream.of(1, 1, 2)
                .mapToObj(seed -> JobApi.accepted(api.post("jobs", training.formatted(seed))))
                .toList();
        Files.createFile(gate);
        ids.forEach(id -> jobs.await(id, "succeeded"));
        Files.delete(gate);

        assertThat(api.get("models").ok().findValuesAsText("id"))
                .filteredOn(id -> id.contains("twin"))
                .containsExactly("parrot/twin", "parrot/twin-2");
        assertThat(trainedOnRows("\"heldOut\": false"))
                .extracting(JsonNode::asText)
                .containsExactly("parrot/twin");
        assertThat(trainedOnRows("\"heldOut\": true, \"splitSeed\": 2")).hasSize(1);
        assertThat(trainedOnRows("\"heldOut\": true")).isEmpty();
    }

    @Test
    void refusesAJobThatCouldNotRunBeforeItIsQueued() {
        api.post("corpora?name=bare", "{\"text\": \"The harbour will close for a week.\"}");

        assertThat(train("lead", "town", "new").problem(422, "unknown_algorithm"))
                .contains("parrot");
        assertThat(train("parrot", "bare", "new").problem(422, "empty_input")).contains("tick sentences");
        assertThat(api.post("jobs", """
                {"type": "training", "algorithm": "parrot", "parameters": {"corpus": "town", "name": "new", "serves": "eng"}}""").problem(422, "language_unavailable")).contains("eng");
        train("parrot", "absent", "new").problem(404, "not_found");
        train("parrot", "town", "shipped").problem(409, "conflict");
        assertThat(api.post("corpora?name=typo&referenceColumn=abstrakt", Parrots.corpus(1))
                        .problem(422, "invalid_value"))
                .contains("abstrakt");
        api.post("corpora?name=town", Parrots.corpus(1)).problem(409, "conflict");
    }

    private JsonNode trainedOnRows(String parameters) {
        String id = JobApi.accepted(api.post("jobs", """
                {"type": "evaluation", "algorithm": "parrot,parrot:twin", "parameters": {"corpus": "town", %s}}""".formatted(parameters)));
        return jobs.await(id, "succeeded").at("/result/trainedOnRows");
    }

    private Api.Reply train(String algorithm, String corpus, String name) {
        return api.post(
                "jobs",
                Map.of(
                        "type",
                        "training",
                        "algorithm",
                        algorithm,
                        "parameters",
                        Map.of("corpus", corpus, "name", name)));
    }
}
