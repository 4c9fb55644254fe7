package dev.precis.webapp.internal.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.json.JsonMapper;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.precis.history.Note;
import dev.precis.webapp.internal.pages.Download;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.NodeList;

class ExportTest {
    private static final JsonMapper JSON = new JsonMapper();
    private static final String SCRIPTS = "नया पुल बना। 橋が開通した。 𠮷";
    private static final String MARKUP = "</w:t><b>*bold*</b> & [link](http://a) `x`";
    private static final Note NOTE = new Note(
            "=1+1\n# Title\u0000",
            "",
            SCRIPTS + "\n" + MARKUP,
            "hi",
            "lead",
            "1.0.0",
            null,
            false,
            List.of(),
            List.of(
                    new Note.Sentence(SCRIPTS, "a.pdf", 2, null),
                    new Note.Sentence(MARKUP, null, null, null),
                    new Note.Sentence("1. \uD800", null, null, null)),
            List.of(),
            List.of("- a\r\n.pdf"),
            List.of(new Note.Aspect("room", 2, 5, "It was clean.")));

    @TempDir
    Path folder;

    @Test
    void textKeepsEachPartOnOneLine() throws IOException {
        assertThat(new String(export(NoteFormat.TEXT), UTF_8).lines())
                .containsExactly(
                        "=1+1 # Title",
                        "",
                        SCRIPTS + " (page 2)",
                        MARKUP,
                        "1. ?",
                        "",
                        "room: 2 of 5 reviews",
                        "It was clean.",
                        "",
                        "Sources",
                        "- a .pdf");
    }

    @Test
    void markdownEscapesWhatItWouldObey() throws IOException {
        assertThat(new String(export(NoteFormat.MARKDOWN), UTF_8).lines().filter(line -> !line.isEmpty()))
                .containsExactly(
                        "# \\=1+1 \\# Title",
                        SCRIPTS + " (page 2)",
                        "&lt;/w:t&gt;&lt;b&gt;\\*bold\\*&lt;/b&gt; &amp; \\[link\\](http://a) \\`x\\`",
                        "1\\. \uFFFD",
                        "## room: 2 of 5 reviews",
                        "It was clean.",
                        "## Sources",
                        "\\- a .pdf");
    }

    @Test
    void wordGetsWellFormedTextInItsLanguage() throws Exception {
        Map<String, byte[]> parts = unzip(export(NoteFormat.DOCX));

        assertThat(texts(parts.get("word/document.xml"), "w:t"))
                .containsExactly(
                        "=1+1 # Title",
                        SCRIPTS + " (page 2)",
                        MARKUP,
                        "1. \uFFFD",
                        "room: 2 of 5 reviews",
                        "It was clean.",
                        "Sources",
                        "- a .pdf");
        assertThat(texts(parts.get("word/styles.xml"), "w:lang")).hasSize(1);
        assertThat(parts.get("word/styles.xml")).asString(UTF_8).contains("<w:lang w:val=\"hi\"");
    }

    @Test
    void jsonGivesTheNoteBack() throws IOException {
        assertThat(JSON.readValue(export(NoteFormat.JSON), Note.class)).isEqualTo(NOTE);
    }

    @Test
    void csvIsMarkedAsUnicodeAndStartsNoFormula() throws IOException {
        String csv = new String(batch(BatchFormat.CSV, SCRIPTS, "=1+1", "a, \"b\"\n+c;@d", " ＝1", "well-made"), UTF_8);

        assertThat(csv).startsWith("\uFEFF\"id\",\"summary\"").endsWith("\r\n");
        List<CsvRecord> rows =
                CsvReader.builder().ofCsvRecord(csv.substring(1)).stream().toList();
        assertThat(rows)
                .map(row -> row.getField(1))
                .containsExactly("summary", SCRIPTS, "'=1+1", "a, \"b\"\n'+c;'@d", "' ＝1", "well-made", "");
        assertThat(rows.get(6).getFields()).startsWith("7").endsWith("No text.");
    }

    @Test
    void aSheetHasADigestInOneCell() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        String result = """
                {"id": "Quay", "aspects": [{"name": "room", "reviews": 2, "outOf": 5, "summary": "It was clean."}]}
                """;

        BatchFormat.CSV.write(results -> results.write(result.getBytes(UTF_8)), out);

        assertThat(out.toString(UTF_8)).contains("\"room (2/5)\nIt was clean.\"");
    }

    @Test
    void excelGetsEveryCellAsTextThatFits() throws Exception {
        byte[] sheet = unzip(
                        batch(BatchFormat.XLSX, SCRIPTS, "=1+1\n" + MARKUP + "\u0001", "_x0041_", "𠮷".repeat(20_000)))
                .get("xl/worksheets/sheet1.xml");

        assertThat(texts(sheet, "t"))
                .containsSubsequence(
                        "007", SCRIPTS, "=1+1\n" + MARKUP, "_x005F_x0041_", "𠮷".repeat(16_383) + "…", "No text.");
        assertThat(texts(sheet, "f")).isEmpty();
    }

    @Test
    void aFilesNameHoldsOnlyWords() {
        assertThat(Download.fileName("../पुल\r\nSet-Cookie: \"橋\"", "md")).isEqualTo("पुल Set-Cookie 橋.md");
        assertThat(Download.fileName("?!", "md")).isEqualTo("summary.md");
    }

    private static byte[] export(NoteFormat format) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        format.write(NOTE, out);
        return out.toByteArray();
    }

    /** The results arrive in pieces that end inside lines and characters. A failed row comes last. */
    private static byte[] batch(BatchFormat format, String... summaries) throws IOException {
        byte[] lines = (Stream.of(summaries)
                                .map(summary -> JSON.valueToTree(Map.of("id", "007", "summary", summary)) + "\n")
                                .collect(Collectors.joining())
                        + "{\"id\": 7, \"error\": {\"detail\": \"No text.\"}}\n")
                .getBytes(UTF_8);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        format.write(
                results -> {
                    for (int start = 0; start < lines.length; start += 7) {
                        results.write(lines, start, Math.min(7, lines.length - start));
                    }
                },
                out);
        return out.toByteArray();
    }

    private Map<String, byte[]> unzip(byte[] file) throws IOException {
        Map<String, byte[]> parts = new HashMap<>();
        try (ZipFile zip =
                new ZipFile(Files.write(folder.resolve("file.zip"), file).toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                parts.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        }
        return parts;
    }

    private static List<String> texts(byte[] xml, String tag) throws Exception {
        NodeList found = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(xml))
                .getElementsByTagName(tag);
        return IntStream.range(0, found.getLength())
                .mapToObj(index -> found.item(index).getTextContent())
                .toList();
    }
}
