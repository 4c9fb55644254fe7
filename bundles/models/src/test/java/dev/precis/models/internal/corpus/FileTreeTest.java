package dev.precis.models.internal.corpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.precis.intake.Source;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileTreeTest {
    @TempDir
    Path folder;

    @Test
    void pairsDocumentsWithTheirSummaries() throws IOException {
        Source.File zip = zip(
                StandardCharsets.UTF_8,
                "set/report v1.2.pdf",
                "set/Report v1.2.summary.txt",
                "set/report v1.2_ref2.md",
                "set/News Articles/sport/001.txt",
                "set/Summaries/sport/001.txt",
                "set/memo.docx",
                "set/memo.txt",
                "set/lost.summary.txt",
                "set/.DS_Store",
                "__MACOSX/set/._memo.txt");

        try (FileTree tree = FileTree.open(zip, Settings.of(folder, Map.of()))) {
            assertThat(tree.groups())
                    .extracting(
                            FileTree.Group::name,
                            group -> group.documents().size(),
                            group -> group.references().size())
                    .containsExactly(
                            tuple("set/News Articles/sport/001.txt", 1, 1),
                            tuple("set/memo.docx", 1, 0),
                            tuple("set/memo.txt", 1, 0),
                            tuple("set/report v1.2.pdf", 1, 2),
                            tuple("set/lost.summary.txt", 0, 1));
        }
    }

    @Test
    void tellsAZipWithoutAnExtensionFromAWorkbookAndFromRows() throws IOException {
        Source.File body =
                new Source.File("upload", zip(StandardCharsets.UTF_8, "a.txt").path());
        assertThat(FileTree.isOne(body)).isTrue();

        zip(StandardCharsets.UTF_8, "xl/workbook.xml", "[Content_Types].xml");
        assertThat(FileTree.isOne(body)).isFalse();

        Files.writeString(body.path(), "{}");
        assertThat(FileTree.isOne(body)).isFalse();
    }

    @Test
    void aFileWithoutAnExtensionIsADocumentWhateverItsFolderIsCalled() throws IOException {
        Source.File zip = zip(StandardCharsets.UTF_8, "set-1.2/doc001", "set-1.2/more.CSV", "doc002");

        try (FileTree tree = FileTree.open(zip, Settings.of(folder, Map.of()))) {
            assertThat(tree.groups())
                    .filteredOn(FileTree.Group::holdsRows)
                    .extracting(FileTree.Group::name)
                    .containsExactly("set-1.2/more.CSV");
        }
    }

    @Test
    void readsNamesInAWindowsCodePage() throws IOException {
        try (FileTree tree =
                FileTree.open(zip(Charset.forName("Shift_JIS"), "記事.txt"), Settings.of(folder, Map.of()))) {
            assertThat(tree.unpack(tree.groups().iterator().next().documents().get(0))
                            .path())
                    .hasContent("記事.txt");
        }
    }

    @Test
    void refusesWhatIsNoZipOrUnpacksPastTheLimit() throws IOException {
        Settings small = Settings.of(folder, Map.of(Setting.MAX_BATCH_BYTES, "10"));
        Source.File text = new Source.File("rows.zip", Files.writeString(folder.resolve("text"), "Not packed."));

        assertThatThrownBy(() -> FileTree.open(text, small)).hasMessageContaining("no zip file");
        try (FileTree tree = FileTree.open(zip(StandardCharsets.UTF_8, "one.txt", "two.txt"), small)) {
            assertThatThrownBy(tree::groups).hasMessageContaining("max-batch-bytes");
        }
    }

    /** Each file holds its own name. */
    private Source.File zip(Charset charset, String... names) throws IOException {
        Path file = folder.resolve("upload");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file), charset)) {
            for (String name : names) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(name.getBytes(StandardCharsets.UTF_8));
            }
        }
        return new Source.File("set.zip", file);
    }
}
