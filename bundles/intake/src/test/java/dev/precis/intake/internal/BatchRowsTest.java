package dev.precis.intake.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.precis.intake.Outcome;
import dev.precis.runtime.Setting;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BatchRowsTest {
    private Intakes intake;

    @BeforeEach
    void open(@TempDir Path folder) {
        intake = new Intakes(folder, Map.of(Setting.MAX_REQUEST_BYTES, "200000"));
    }

    @Test
    void honoursARowsOwnFieldsAndGoesOnAfterABadOne() {
        String rows = """
                {"id": "a", "language": "hi", "query": "own", "documents": [{"text": "One."}, {"text": "Two."}], "references": ["x"]}\r

                {"id": 7, "Text": "Three.", "stars": NaN}
                {"id": "cut", "documents": [{"te
                {"id": "long", "text": "%s"}
                {"documents": 5}
                {"id": "last", "text": "%s"}""".formatted("x".repeat(200_000), "y".repeat(150_000));

        List<Outcome> outcomes = intake.batch(intake.file("rows.jsonl", rows));

        assertThat(outcomes).extracting(Outcome::id).containsExactly("a", 7, "cut", 5L, 6L, "last");
        assertThat(outcomes.subList(0, 2))
                .extracting("summary.summary", "summary.language", "summary.model")
                .containsExactly(tuple("One.|Two.", "hi", "own"), tuple("Three.", "auto", "default"));
        assertThat(outcomes.subList(2, 5))
                .extracting("error.code")
                .containsExactly("malformed_request", "limit_exceeded", "malformed_request");
        assertThat(outcomes.get(4).error().detail()).isEqualTo("Line 6: /documents must be an array.");
        assertThat(outcomes.get(5).summary().summary()).hasSize(150_000);
    }

    @Test
    void readsGzipAndSaysWhereItIsCutOff() throws IOException {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(zipped)) {
            out.write("{\"id\": \"1\", \"text\": \"図書室は開く。\"}\n".getBytes(UTF_8));
        }
        byte[] bytes = zipped.toByteArray();

        assertThat(intake.batch(intake.file("rows.jsonl.gz", bytes)))
                .extracting("summary.summary")
                .containsExactly("図書室は開く。");
        assertThatThrownBy(() -> intake.batch(intake.file("cut.jsonl.gz", Arrays.copyOf(bytes, 20))))
                .hasMessageContainingAll("cut.jsonl.gz", "cut off");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"A\rB\r", "A\r\nB", "[A,B]", "[\n  A,\n  B\n]\n", "{\n  \"id\": 1,\n  \"text\": \"One.\"\n}\nB"})
    void readsRowsHoweverTheyAreLaidOut(String shape) {
        String rows = shape.replace("A", "{\"id\": 1, \"text\": \"One.\"}")
                .replace("B", "{\"id\": \"b\", \"documents\": [{\"text\": \"Two.\"}]}");

        assertThat(intake.batch(intake.file("rows", rows)))
                .extracting("id", "summary.summary")
                .containsExactly(tuple(1, "One."), tuple("b", "Two."));
    }

    @Test
    void aBrokenArrayNamesItsLine() {
        assertThatThrownBy(() -> intake.batch(intake.file("rows.json", "[{\"text\": \"One.\"},\n{\"text\" 2}]")))
                .hasMessageContainingAll("rows.json", "line 2");
    }

    @Test
    void readsATableWithNamedColumns() {
        String table =
                "ID;Language;Query;Text;Reference\nr1;en;what about the lid;The lid sticks a bit;It has a bad lid\nr2;;;Far too dim to read by;It is too dim\n";

        assertThat(intake.batch(intake.file("rows.csv", table)))
                .extracting("id", "summary.summary", "summary.language", "summary.model")
                .containsExactly(
                        tuple("r1", "The lid sticks a bit", "en", "what about the lid"),
                        tuple("r2", "Far too dim to read by", "auto", "default"));
    }

    @Test
    void saysWhatABatchTakes() {
        assertThatThrownBy(() -> intake.batch(intake.file("note.txt", "The hall is open.")))
                .hasMessageContaining("JSON Lines or a CSV");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s\n%s\n", "[\n%s,\n%s\n]"})
    void aNumberOutOfAllRangeSpoilsOnlyItsRow(String layout) {
        String rows =
                layout.formatted("{\"id\": 1e99999999999, \"text\": \"First.\"}", "{\"id\": 2, \"text\": \"Second.\"}");

        List<Outcome> outcomes = intake.batch(intake.file("rows.jsonl", rows));

        assertThat(outcomes.get(0).error().detail()).contains("/id", "out of all range");
        assertThat(outcomes.get(1).summary().summary()).isEqualTo("Second.");
    }
}
