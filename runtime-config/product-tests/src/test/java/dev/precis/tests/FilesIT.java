package dev.precis.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.condition.OS.LINUX;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files on their way through the child process, and the life of that process. */
class FilesIT {
    private static final Path FIXTURES =
            Path.of("../../bundles/parser/src/test/resources").toAbsolutePath();

    @TempDir
    static Path folder;

    private static Server server;
    private static Api api;

    @BeforeAll
    static void start() {
        server = new Server(
                new Precis(folder).with("PRECIS_PARSER_MEGABYTES", "64").with("PRECIS_MAX_PAGES", "2"));
        api = new Api(server);
    }

    @AfterAll
    static void stop() {
        server.close();
        assertThat(server.output()).doesNotContain("WARN", "ERROR", "terminal");
    }

    @ParameterizedTest
    @ValueSource(strings = {"report.pdf", "report.docx", "report.odt", "report.rtf"})
    void aDocumentIsSummarizedFromItsBodyText(String name) throws IOException {
        JsonNode reply = upload(name).ok();

        assertThat(reply.at("/documents/0/title").asText()).isEqualTo("The new terminal");
        assertThat(reply.get("summary").asText())
                .contains("The port authority")
                .doesNotContain("#", "HEADER", "FOOTNOTE");
    }

    @Test
    void aSentenceNamesItsFileAndPage() throws IOException {
        JsonNode sentence = upload("ja.pdf").ok().at("/sentences/0");

        assertThat(sentence.get("source").asText()).isEqualTo("ja.pdf");
        assertThat(sentence.get("page").asInt()).isEqualTo(1);
    }

    @Test
    void aWorkbookArrivesAsRows() throws IOException {
        Form form = form("workbook.xlsx").field("request", "{\"column\": \"nothing\"}");

        assertThat(api.post("summaries", form).problem(422, "column_needed")).contains("text");
    }

    @Test
    void refusalsNameTheFileAndKeepTheProcess() throws IOException {
        upload("en.pdf").ok();
        List<ProcessHandle> before = server.children();

        assertThat(upload("hi-unmapped.pdf").problem(422, "unreadable_file")).startsWith("hi-unmapped.pdf: ");
        assertThat(upload("deck.pptx").problem(413, "limit_exceeded")).contains("2 pages", "max-pages");
        upload("hi.html").ok();
        assertThat(server.children()).hasSize(1).isEqualTo(before);
    }

    @Test
    void theNextFileIsReadAfterOneExhaustsTheHeap() throws IOException {
        Form crowded = new Form().file("crowded.html", "<html>" + "<p>a".repeat(2_000_000));

        assertThat(api.post("summaries", crowded).problem(413, "limit_exceeded"))
                .contains("64 MB", "parser-megabytes");
        upload("en.html").ok();
    }

    @Test
    void aProcessThatDiedIsReplaced() throws IOException {
        upload("en.html").ok();
        ProcessHandle child = server.children().get(0);

        child.destroyForcibly();
        child.onExit().orTimeout(1, TimeUnit.MINUTES).join();

        upload("en.html").ok();
        assertThat(server.children()).hasSize(1).doesNotContain(child);
    }

    @Test
    @EnabledOnOs(LINUX)
    void theProcessHoldsNoSecrets() throws IOException {
        upload("en.html").ok();

        Path environment =
                Path.of("/proc", String.valueOf(server.children().get(0).pid()), "environ");
        assertThat(Files.readString(environment)).doesNotContain("PRECIS_", Server.ADMIN_TOKEN);
    }

    @Test
    void aLargeTableShowsItsProgress(@TempDir Path own) throws IOException {
        Files.writeString(own.resolve("many.csv"), "id,review\n" + "1,The lid sticks a bit\n".repeat(10_000));

        Precis.Result result = new Precis(own).run("summarize", "many.csv");

        assertThat(result.out().lines()).containsExactly("The lid sticks a bit");
        assertThat(result.err()).contains("many.csv: 10,000 rows", "Summarizing");
    }

    @Test
    void theDeadlineEndsAFileThatTakesTooLong(@TempDir Path own) throws IOException {
        Files.write(own.resolve("slow.pdf"), slowPdf());

        Precis.Result result =
                new Precis(own).with("PRECIS_PARSER_SECONDS", "1").run("summarize", "slow.pdf");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("slow.pdf", "parser-seconds");
    }

    @Test
    void aBusyProcessEndsWithItsParent(@TempDir Path own) throws IOException {
        Files.write(own.resolve("slow.pdf"), slowPdf());
        Process parent = new Precis(own)
                .with("JAVA_OPTS", QuickStart.OPTIONS + " -Djava.io.tmpdir=" + own)
                .start("", "summarize", "slow.pdf")
                .process();
        Optional<ProcessHandle> child = Optional.empty();
        while (child.isEmpty() && parent.isAlive()) {
            LockSupport.parkNanos(50_000_000);
            child = parent.children().filter(FilesIT::hasWorkedASecond).findFirst();
        }

        parent.destroyForcibly();

        assertThat(child.orElseThrow().onExit()).succeedsWithin(Duration.ofMinutes(1));
    }

    private static boolean hasWorkedASecond(ProcessHandle process) {
        return process.info().totalCpuDuration().orElse(Duration.ZERO).toSeconds() >= 1;
    }

    private static Api.Reply upload(String fixture) throws IOException {
        return api.post("summaries", form(fixture));
    }

    private static Form form(String fixture) throws IOException {
        return new Form().file("file", fixture, Files.readAllBytes(FIXTURES.resolve(fixture)));
    }

    /** Returns a drawing of ten thousand copies of a pattern with a hundred thousand strokes. */
    private static byte[] slowPdf() {
        return ("%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n"
                        + "2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj\n"
                        + "3 0 obj <</Type/Page/Parent 2 0 R/Contents 4 0 R/Resources<</XObject<</P 5 0 R>>>>>> endobj\n"
                        + stream(4, "", "/P Do\n".repeat(10_000))
                        + stream(5, "/Subtype/Form/BBox[0 0 9 9]", "0 0 m 9 9 l S\n".repeat(100_000))
                        + "trailer <</Root 1 0 R>>\n%%EOF")
                .getBytes(UTF_8);
    }

    private static String stream(int number, String entries, String content) {
        return number + " 0 obj <<" + entries + "/Length " + content.length() + ">> stream\n" + content
                + "endstream endobj\n";
    }
}
