package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precis.api.algorithm.ModelContents;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

/** Model files, corpora and evaluations by REST. */
abstract class LabTopic extends ModelsTopic {
    LabTopic(Precis precis, Cluster cluster) {
        super(precis, cluster);
    }

    @Test
    void importsAndExportsAndSeesWhatACommandChanges() throws IOException {
        byte[] file = Parrots.model("guest", "parrot", Parrots.marking("They"));

        assertThat(api.upload("models", file).status()).isEqualTo(201);
        api.upload("models", file).problem(409, "conflict");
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
        byte[] good = Parrots.model("bad", "parrot", Parrots.SHIPPED);

        assertThat(api.upload("models", Arrays.copyOf(good, good.length / 2)).problem(422, "unreadable_file"))
                .contains("damaged");
        assertThat(api.upload("models", new byte[] {(byte) 0xAC, (byte) 0xED, 0, 5})
                        .problem(422, "unreadable_file"))
                .contains("not a Precis model");
        assertThat(api.upload("models", Parrots.model("bad", "parrot", Parrots.SHIPPED.with("weights", Float.NaN)))
                        .problem(422, "unreadable_file"))
                .contains("weights");
        assertThat(api.upload("models", Parrots.model("bad", "parrot", ModelContents.EMPTY))
                        .problem(422, "model_unavailable"))
                .contains("does not fit parrot", "no word list");
        api.upload("models", Parrots.model("bad", "absent", Parrots.SHIPPED)).problem(422, "unknown_algorithm");
        assertThat(api.upload("models", Parrots.model("bad", "lead", Parrots.SHIPPED))
                        .problem(422, "model_unavailable"))
                .contains("takes no model");
        api.upload("models?name=../bad", good).problem(422, "invalid_value");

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
    void showsAReaderOnlyTheNamesOfModels() {
        precis.addUser("reader", "reader");

        assertThat(new Api(cluster.server(), precis.token("reader"))
                        .get("models")
                        .ok()
                        .toString())
                .contains("parrot/shipped")
                .doesNotContain("card");
    }

    private Api.Reply tick(String sentences) {
        return api.send(api.request("corpora/zipped/rows/0/ticked").PUT(BodyPublishers.ofString(sentences)));
    }
}
