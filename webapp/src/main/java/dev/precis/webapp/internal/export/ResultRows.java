package dev.precis.webapp.internal.export;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.precis.webapp.internal.pages.Download;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.Collectors;

/** Takes a batch's JSON Lines, and adds a row to a sheet for each. */
final class ResultRows extends OutputStream {
    static final List<String> COLUMNS =
            List.of("id", "summary", "key_phrases", "aspects", "language", "algorithm", "warnings", "error");

    private static final JsonMapper JSON = new JsonMapper();

    private final Sheet sheet;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();

    private ResultRows(Sheet sheet) {
        this.sheet = sheet;
    }

    static void copy(Download.Writing results, Sheet sheet) throws IOException {
        results.writeTo(new ResultRows(sheet));
        sheet.finish();
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        int from = offset;
        for (int index = offset; index < offset + length; index++) {
            if (bytes[index] == '\n') {
                line.write(bytes, from, index - from);
                sheet.add(cells(JSON.readTree(line.toByteArray())));
                line.reset();
                from = index + 1;
            }
        }
        line.write(bytes, from, offset + length - from);
    }

    private static List<String> cells(JsonNode result) {
        return List.of(
                result.path("id").asText(),
                result.path("summary").asText(),
                String.join("\n", result.path("keyPhrases").findValuesAsText("text")),
                result.path("aspects")
                        .valueStream()
                        .map(aspect -> "%s (%s/%s)\n%s"
                                .formatted(
                                        aspect.path("name").asText(),
                                        aspect.path("reviews").asText(),
                                        aspect.path("outOf").asText(),
                                        aspect.path("summary").asText()))
                        .collect(Collectors.joining("\n\n")),
                result.path("language").asText(),
                result.at("/algorithm/id").asText(),
                String.join("\n", result.path("warnings").findValuesAsText("detail")),
                result.at("/error/detail").asText());
    }
}
