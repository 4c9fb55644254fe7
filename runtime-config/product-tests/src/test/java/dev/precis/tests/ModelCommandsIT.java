package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Training, evaluating and managing models with no server. */
class ModelCommandsIT {
    @TempDir
    static Path folder;

    private static Precis precis;

    @BeforeAll
    static void installTheParrot() throws IOException {
        precis = new Precis(folder);
        Files.writeString(folder.resolve("rows.jsonl"), Parrots.corpus(30));
        succeed("plugin", "install", Parrots.jar(folder.resolve("gate")).writeTo(folder.resolve("parrot.jar")));
    }

    @Test
    void goesOnFromACheckpointToTheSameModelAndServesIt() throws IOException {
        String[] train = {
            "train", "parrot", "--corpus", "rows.jsonl", "--name", "mine", "--option", "pause=true", "--activate"
        };
        Precis.Running first = precis.start("", train);
        Patience.until(() -> assertThat(first.soFar().err()).contains("Epoch 3", "Loss by epoch █▁ 0.5"));
        first.process().destroyForcibly();
        first.awaitExit();
        Files.createFile(folder.resolve("gate"));

        Precis.Result resumed = succeed(train);
        Precis.Result whole =
                succeed("train", "parrot", "--corpus", "rows.jsonl", "--name", "copy", "--out", "copy.model");

        assertThat(resumed.out()).isEqualTo("mine\n");
        assertThat(resumed.err())
                .contains("Going on from the checkpoint", "better")
                .doesNotContain("finished epoch 2");
        assertThat(resumed.err()).endsWith(whole.err().substring(whole.err().indexOf("Fingerprint")));
        JsonNode summary = new JsonMapper()
                .readTree(precis.runWithInput(
                                Parrots.ARTICLE,
                                "summarize",
                                "-",
                                "--algorithm",
                                "parrot",
                                "--sentences",
                                "1",
                                "--format",
                                "json")
                        .out());
        assertThat(summary.path("summary").asText()).isEqualTo(Parrots.VERDICT);
        assertThat(summary.path("model").asText()).isEqualTo("mine");
        assertThat(succeed("model", "import", "copy.model").out()).startsWith("parrot\tcopy\tstored\ten\t-\t");
        assertThat(precis.run(
                                "train",
                                "parrot",
                                "--corpus",
                                "rows.jsonl",
                                "--name",
                                "more",
                                "--base",
                                "copy.model",
                                "--out",
                                "./copy.model")
                        .err())
                .contains("--out names the file of --base");
        assertThat(precis.run(train)).satisfies(again -> {
            assertThat(again.status()).isEqualTo(2);
            assertThat(again.err()).contains("has a model \"mine\" already", "mine-2");
        });
    }

    @Test
    void evaluatesATableAndNamesItsBadRows() throws IOException {
        Files.writeString(folder.resolve("table.csv"), """
                Exported in May

                ID;Text;Reference 1;Reference 2
                a;The ferry was cancelled today. Nobody knows why it happened.;The ferry was cancelled today.;The ferry was late
                b;;No text here.;
                c;पुल 2019 में बनकर तैयार हुआ।;पुल 2019 में बनकर तैयार हुआ।;
                """);

        Precis.Result result = precis.run(
                "evaluate",
                "table.csv",
                "--algorithm",
                "lead,textrank",
                "--sentences",
                "1",
                "--format",
                "json",
                "--out",
                "scored.jsonl");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("table.csv, line 5: The text is empty", "2 rows in en, hi");
        assertThat(folder.resolve("scored.jsonl")).content().hasLineCount(2);
        JsonNode entries = new JsonMapper().readTree(result.out()).path("entries");
        assertThat(entries).extracting(entry -> entry.path("name").asText()).containsExactly("lead", "textrank");
        // Row a recalls all of one reference and three quarters of the other.
        assertThat(entries.at("/0/scores/rouge1/recall/mean").asDouble()).isEqualTo(100 * ((1 + 0.75) / 2 + 1) / 2);
    }

    @Test
    void refusesSummariesThatShareAnIdAndLeavesNoFile() throws IOException {
        Files.writeString(
                folder.resolve("twice.jsonl"), "{\"id\": \"r1\", \"summary\": \"It will close.\"}\n".repeat(2));

        assertThat(precis.run("evaluate", "rows.jsonl", "--summaries", "twice.jsonl", "--out", "lost.jsonl")
                        .err())
                .contains("two summaries with the id \"r1\"");
        assertThat(folder).isDirectoryNotContaining("glob:**/lost.jsonl*");
    }

    @Test
    void refusesAllOfACorpusWhoseReferencesUnpackPastTheLimit() throws IOException {
        Path packed = Files.createDirectory(folder.resolve("packed"));
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(packed.resolve("rows.jsonl.gz")))) {
            out.write(Parrots.corpus(20)
                    .replace("The harbour will", "Again. ".repeat(1000))
                    .getBytes(StandardCharsets.UTF_8));
        }

        Precis.Result result = new Precis(folder)
                .with("PRECIS_MAX_BATCH_BYTES", "20000")
                .run("evaluate", "packed", "--algorithm", "lead");

        assertThat(result.err()).contains("max-batch-bytes");
        assertThat(result.out()).isEmpty();
    }

    private static Precis.Result succeed(String... arguments) {
        Precis.Result result = precis.run(arguments);
        assertThat(result.status()).as(result.err()).isZero();
        return result;
    }
}
