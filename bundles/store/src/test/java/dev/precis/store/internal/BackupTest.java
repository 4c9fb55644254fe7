package dev.precis.store.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precis.runtime.DataFolder;
import dev.precis.runtime.Settings;
import dev.precis.store.Backup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BackupTest {
    private static final List<String> KEPT = List.of(
            "precis.properties",
            "keys/cluster.key",
            "jobs/input",
            "models/index.tsv",
            "corpora/news.jsonl",
            "plugins/index.json");
    private static final List<String> LEFT_OUT = List.of(
            "server.lock",
            "work/1/input",
            "workers/1/precis.db",
            "deploy/a.jar",
            "jobs/next.part",
            "plugins/orders/a.order");

    @TempDir
    Path folder;

    private DataFolder data;
    private DataFolder restored;
    private Path file;
    private SqliteDatabase server;

    @BeforeEach
    void serve() throws IOException {
        data = new DataFolder(folder.resolve("data"));
        restored = new DataFolder(folder.resolve("restored"));
        file = folder.resolve("backup.zip");
        for (String name : Stream.concat(KEPT.stream(), LEFT_OUT.stream()).toList()) {
            Files.createDirectories(data.path().resolve(name).getParent());
            Files.writeString(data.path().resolve(name), "# " + name);
        }
        server = new SqliteDatabase(Settings.of(data.path(), Map.of()));
        server.change(sql -> sql.execute("CREATE TABLE notes AS SELECT 'input' AS file"));
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void bringsBackWhatIsKeptAndWhatIsOnlyInTheLog() throws IOException {
        Backup backup = Backup.write(data, file);

        assertThat(Backup.restore(file, restored)).isEqualTo(backup);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("data", "restored", "backup.zip");
        KEPT.forEach(name -> assertThat(restored.path().resolve(name)).hasContent("# " + name));
        LEFT_OUT.forEach(name -> assertThat(restored.path().resolve(name)).doesNotExist());
        assertThat(List.of(modes(file), modes(restored.path().resolve("keys/cluster.key")), modes(restored.path())))
                .containsExactly("rw-------", "rw-------", "rwx------");
        try (SqliteDatabase database = new SqliteDatabase(Settings.of(restored.path(), Map.of()))) {
            assertThat(database.read(BackupTest::namedFile)).isEqualTo("input");
        }
    }

    @Test
    void theFilesFitTheDatabaseWhateverTheServerDoesMeanwhile() throws IOException {
        Queue<String> next = new ArrayDeque<>(List.of("second", "third"));

        try (Snapshot snapshot =
                Snapshot.of(data, () -> Optional.ofNullable(next.poll()).ifPresent(this::replaceFile))) {
            replaceFile("fourth");

            assertThat(namedFile(snapshot.database())).isEqualTo("third");
            assertThat(snapshot.files().get("jobs/third")).hasContent("third");
            assertThat(snapshot.files()).doesNotContainKeys("jobs/input", "jobs/second", "jobs/fourth");
        }
    }

    @Test
    void overwritesNothing() throws IOException {
        Backup.write(data, file);
        byte[] first = Files.readAllBytes(file);

        assertThatThrownBy(() -> Backup.write(data, file)).hasMessageContaining("exists already");
        assertThatThrownBy(() -> Backup.restore(file, data)).hasMessageContaining("is not empty");
        assertThatThrownBy(() -> Backup.write(data, data.path().resolve("jobs/copy.zip")))
                .hasMessageContaining("inside the data folder");
        assertThatThrownBy(() -> Backup.write(restored, folder.resolve("none.zip")))
                .hasMessageContaining("nothing to back up");
        assertThat(file).hasBinaryContent(first);
        assertThat(restored.path()).doesNotExist();
    }

    @Test
    void aDamagedDatabaseIsNotBackedUp() throws IOException {
        server.close();
        Path database = data.path().resolve("precis.db");
        byte[] bytes = Files.readAllBytes(database);
        Arrays.fill(bytes, 4096, 8192, (byte) 7);
        Files.write(database, bytes);

        assertThatThrownBy(() -> Backup.write(data, file)).hasMessageContainingAll(database.toString(), "is damaged");
        assertThat(folder.toFile().list()).containsExactly("data");
    }

    @Test
    void aDamagedBackupRestoresNothing() throws IOException {
        Backup.write(data, file);
        byte[] whole = Files.readAllBytes(file);
        byte[] overwritten = whole.clone();
        int inDatabase = new String(whole, StandardCharsets.ISO_8859_1).indexOf("precis.db") + 500;
        Arrays.fill(overwritten, inDatabase, inDatabase + 20, (byte) 7);

        for (byte[] damaged : List.of(overwritten, Arrays.copyOf(whole, whole.length / 2), new byte[0])) {
            Files.write(file, damaged);
            assertRestoresNothing("is damaged");
        }
    }

    @ParameterizedTest
    @CsvSource({"../escaped, 1, outside the data folder", "jobs/input, 2, newer Precis"})
    void aForeignBackupRestoresNothing(String entry, int format, String cause) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (String name : List.of("precis.db", entry, BackupLabel.NAME)) {
                zip.putNextEntry(new ZipEntry(name));
            }
            zip.write("format=%d\nmade=2027-01-01T00:00:00Z\nfiles=2\nbytes=0"
                    .formatted(format)
                    .getBytes(StandardCharsets.UTF_8));
        }

        assertRestoresNothing(cause);
        assertThat(folder.resolve("escaped")).doesNotExist();
    }

    @Test
    void aFolderWhoseRestoreWasInterruptedIsNotUsed() throws IOException {
        Files.createFile(data.restoreMarker());

        assertThatThrownBy(data::create).hasMessageContaining("has not finished");
        assertThatThrownBy(() -> Backup.write(data, file)).hasMessageContaining("has not finished");
    }

    private void assertRestoresNothing(String cause) {
        assertThatThrownBy(() -> Backup.restore(file, restored)).hasMessageContaining(cause);
        assertThat(restored.path().toFile().list()).isNullOrEmpty();
    }

    /** Does what the server does with a checkpoint: writes the new one, names it, and deletes the old. */
    private void replaceFile(String name) {
        try {
            Path old = data.path().resolve("jobs").resolve(server.read(BackupTest::namedFile));
            Files.writeString(old.resolveSibling(name), name);
            server.change(sql -> sql.execute("UPDATE notes SET file = ?", name));
            Files.delete(old);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String namedFile(Handle sql) {
        return sql.select("SELECT file FROM notes").mapTo(String.class).one();
    }

    private static String modes(Path path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }
}
