package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The archive, unpacked far from the checkout in a path with a space. */
@DisabledIfSystemProperty(named = "archive.skip", matches = ".*")
class InstallIT {
    private static final Path ARCHIVE = Path.of(System.getProperty("precis.archive"));

    @TempDir
    static Path folder;

    private static Path home;

    @BeforeAll
    static void unpack() throws IOException {
        home = Files.createDirectory(folder.resolve("my programs"));
        Programs.run("tar", "-xzf", ARCHIVE.toString(), "--strip-components=1", "-C", home.toString());
    }

    @Test
    void staysBelowThreeHundredMegabytes() throws IOException {
        assertThat(Files.size(ARCHIVE)).isLessThan(300_000_000);
    }

    @Test
    void readsAFileInAChildProcessAndSummarizesItWithNativeCode() throws IOException {
        Files.writeString(folder.resolve("my page.html"), "<html><body><p>The ferry was cancelled.</p></body></html>");

        Precis.Result result =
                new Precis(folder).installedAt(home).run("summarize", "my page.html", "--algorithm", "backprop");

        assertThat(result).isEqualTo(new Precis.Result(0, "The ferry was cancelled.\n", ""));
    }

    @Test
    void completesOptionsInBash() {
        String script = """
                source "$0"
                COMP_WORDS=(precis summarize --sente) COMP_CWORD=2 COMP_LINE='precis summarize --sente'
                _complete_precis 2>/dev/null
                echo "${COMPREPLY[@]}"
                """;

        assertThat(Programs.run(
                        "bash",
                        "-c",
                        script,
                        home.resolve("share/precis-completion.bash").toString()))
                .isEqualToIgnoringWhitespace("--sentences");
    }

    @Test
    void namesTheLibrariesOfEachPartAndTheirLicences() {
        assertThat(home.resolve("licences/README.txt"))
                .content()
                .contains("org.apache.felix.framework", "lucene-core", "pdfbox", "flow-server", "nd4j-api", "mallet");
        assertThat(home.resolve("licences")).isDirectoryRecursivelyContaining("glob:**/pdfbox-*/NOTICE*");
    }
}
