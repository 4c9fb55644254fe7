package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precis.api.algorithm.ModelContents;
import dev.precis.api.training.ModelFile;
import dev.precis.api.training.ModelLabel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Corpora, training, evaluation and models by REST, on a server whose only worker is another process. */
class ModelsIT {
    private static final ModelContents SHIPPED = marking("Members");

    @TempDir
    static Path folder;

    private static Precis precis;
    private static Cluster cluster;
    private static Api api;
    private static JobApi jobs;

    @BeforeAll
    static void start() throws IOException {
        precis = new Precis(folder);
        precis.addUser("admin", "admin");
        cluster = new Cluster(precis);
        cluster.startWorker("first");
        api = new Api(cluster.server());
        jobs = new JobApi(api);
        byte[] jar = Parrots.jar(folder.resolve("gate"))
                .withFile("models/shipped.model", file("shipped", "parrot", SHIPPED))
                .bytes();
        assertThat(upload("plugins", jar).status()).isEqualTo(201);
        assertThat(api.post("corpora?name=town", Parrots.corpus(30)).status()).isEqualTo(201);
        jobs.awaitWorkers("first");
    }

    @AfterAll
    static void stop() {
        cluster.close();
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
        Files.createFile(folder.resolve("gate"));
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
    void anEvaluationJobTakesAQueryAndALanguage() {
        String id = JobApi.accepted(api.post("jobs", """
        {"type": "evaluation", "algorithm": "textrank", "length": {"sentences": 1}, "query": "spring", "language": "Hindi",
         "parameters": {"corpus": "town"}}"""));
        jobs.await(id, "succeeded");

        JsonNode row = api.get("jobs/" + id + "/rows?limit=1").ok().at("/items/0");
        assertThat(row.path("language").asText()).isEqualTo("hi");
        assertThat(row.findValuesAsText("summary")).containsExactly("They will meet again in the spring.");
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
        Path gate = folder.resolve("gate");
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
    void importsAndExportsAndSeesWhatACommandChanges() throws IOException {
        byte[] file = file("guest", "parrot", marking("They"));

        assertThat(upload("models", file).status()).isEqualTo(201);
        upload("models", file).problem(409, "conflict");
        assertThat(precis.run("model", "activate", "parrot", "guest", "--language", "en")
                        .status())
                .isZero();

        // A worker hears of a command's change at its next heartbeat.
        Patience.until(() -> assertThat(summarize("")).startsWith("guest: They"));
        assertThat(api.get("models/parrot/shipped").ok().path("active"))
                .extracting(JsonNode::asText)
                .containsExactly("hi", "ja");
        assertThat(api.get("models/parrot/guest/file").body()).isEqualTo(new String(file, StandardCharsets.UTF_8));
        api.post("models/parrot/guest/rollback", "").ok();
        api.post("models/parrot/guest/rollback", "").problem(409, "conflict");
    }

    @Test
    void refusesADamagedOrMismatchedModelAndKeepsTheActiveOne() throws IOException {
        byte[] good = file("bad", "parrot", SHIPPED);

        assertThat(upload("models", Arrays.copyOf(good, good.length / 2)).problem(422, "unreadable_file"))
                .contains("damaged");
        assertThat(upload("models", new byte[] {(byte) 0xAC, (byte) 0xED, 0, 5}).problem(422, "unreadable_file"))
                .contains("not a Precis model");
        assertThat(upload("models", file("bad", "parrot", SHIPPED.with("weights", Float.NaN)))
                        .problem(422, "unreadable_file"))
                .contains("weights");
        assertThat(upload("models", file("bad", "parrot", ModelContents.EMPTY)).problem(422, "model_unavailable"))
                .contains("does not fit parrot", "no word list");
        upload("models", file("bad", "absent", SHIPPED)).problem(422, "unknown_algorithm");
        assertThat(upload("models", file("bad", "lead", SHIPPED)).problem(422, "model_unavailable"))
                .contains("takes no model");
        upload("models?name=../bad", good).problem(422, "invalid_value");

        assertThat(api.get("models").ok().findValuesAsText("id"))
                .contains("parrot/shipped")
                .noneMatch(id -> id.contains("bad"));
        assertThat(summarize("")).startsWith("shipped: Members");
    }

    @Test
    void readsAZipTakesTicksAndEvaluatesOnThem() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> entry : Map.of(
                            "a.txt",
                            Parrots.ARTICLE,
                            "b.txt",
                            Parrots.ARTICLE,
                            "b.summary.txt",
                            Parrots.OPENING,
                            "c.txt",
                            " ")
                    .entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        JsonNode corpus = api.post("corpora?name=zipped", new Form().file("file", "set.zip", bytes.toByteArray()))
                .json();
        assertThat(corpus.path("rows").asInt()).as("%s", corpus).isEqualTo(2);
        assertThat(corpus.at("/faults/0/file").asText()).isEqualTo("c.txt");

        tick("[\"Not in the row.\"]").problem(422, "invalid_value");
        tick("[\"" + Parrots.VERDICT + "\"]").ok();
        String id = JobApi.accepted(api.post("jobs", """
                {"type": "evaluation", "algorithm": "lead", "length": {"sentences": 1}, "parameters": {"corpus": "zipped"}}"""));

        assertThat(jobs.await(id, "succeeded")
                        .at("/result/entries/0/scores/rouge2/f1/mean")
                        .asDouble())
                .isEqualTo(50);
        assertThat(api.get("jobs/" + id + "/rows?limit=1")
                        .ok()
                        .findValues("references")
                        .toString())
                .contains(Parrots.VERDICT);
        assertThat(delete("corpora/zipped").status()).isEqualTo(204);
        api.get("corpora/zipped").problem(404, "not_found");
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

    @Test
    void showsAReaderOnlyTheNamesOfModels() {
        precis.addUser("reader", "reader");
        Api reader = new Api(cluster.server(), precis.token("reader"));

        assertThat(reader.get("models").ok().toString())
                .contains("parrot/shipped")
                .doesNotContain("card");
        for (String path : List.of(
                "models/parrot/shipped",
                "models/parrot/shipped/file",
                "corpora",
                "corpora/town/rows",
                "corpora/town/file",
                "trainers")) {
            reader.get(path).problem(403, "forbidden");
        }
        for (String path : List.of("models", "models/parrot/shipped/activate", "corpora?name=own")) {
            reader.post(path, "{}").problem(403, "forbidden");
        }
    }

    /** Returns the model's name and the summary. */
    private static String summarize(String model) {
        JsonNode reply = api.post(
                        "summaries",
                        Map.of(
                                "documents",
                                List.of(Parrots.ARTICLE),
                                "algorithm",
                                "parrot",
                                "model",
                                model,
                                "length",
                                Map.of("sentences", 1)))
                .ok();
        return reply.path("model").asText() + ": " + reply.path("summary").asText();
    }

    private static JsonNode trainedOnRows(String parameters) {
        String id = JobApi.accepted(api.post("jobs", """
                {"type": "evaluation", "algorithm": "parrot,parrot:twin", "parameters": {"corpus": "town", %s}}""".formatted(parameters)));
        return jobs.await(id, "succeeded").at("/result/trainedOnRows");
    }

    private static Api.Reply train(String algorithm, String corpus, String name) {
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

    private static Api.Reply tick(String sentences) {
        return api.send(api.request("corpora/zipped/rows/0/ticked").PUT(BodyPublishers.ofString(sentences)));
    }

    private static Api.Reply upload(String path, byte[] body) {
        return api.send(api.request(path).POST(BodyPublishers.ofByteArray(body)));
    }

    private static Api.Reply delete(String path) {
        return api.send(api.request(path).DELETE());
    }

    private static ModelContents marking(String firstWord) {
        return ModelContents.EMPTY.with("words", List.of(firstWord)).with("weights", 1);
    }

    private static byte[] file(String name, String algorithm, ModelContents contents) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ModelFile.write(file, new ModelLabel(name, algorithm, List.of()), "{}", contents);
        return file.toByteArray();
    }
}
