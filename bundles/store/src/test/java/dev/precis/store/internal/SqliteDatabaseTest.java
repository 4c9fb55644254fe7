package dev.precis.store.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.runtime.DataFolder;
import dev.precis.runtime.Settings;
import dev.precis.store.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class SqliteDatabaseTest {
    private static final String NOTES = "CREATE TABLE notes (text TEXT UNIQUE); INSERT INTO notes VALUES ('a; b');";
    private static final String SECOND_NOTE = "INSERT INTO notes VALUES ('second');";

    @TempDir
    Path folder;

    @Test
    void opensDurablyAndPrivately() throws IOException {
        try (SqliteDatabase database = new SqliteDatabase(Settings.of(folder, Map.of()))) {
            database.change(sql -> sql.execute("DELETE FROM users"));
            Map.of("journal_mode", "wal", "synchronous", "2", "secure_delete", "1", "foreign_keys", "1")
                    .forEach((pragma, value) -> database.change(sql -> assertThat(sql.select("PRAGMA " + pragma)
                                    .mapTo(String.class)
                                    .one())
                            .isEqualTo(value)));
            for (String name : List.of("precis.db", "precis.db-wal", "precis.db-shm")) {
                assertThat(Files.getPosixFilePermissions(folder.resolve(name)))
                        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
            }
        }
        assertThat(folder.resolve("precis.db-wal")).doesNotExist();
    }

    @Test
    void opensInAFolderWithAnOddName() throws IOException {
        folder = Files.createDirectory(folder.resolve("my data?mode=ro #100%"));
        open(NOTES).close();
        assertThat(file()).isNotEmptyFile();
    }

    @Test
    void appliesEachMigrationOnce() {
        open(NOTES).close();
        open(NOTES, SECOND_NOTE).close();
        try (SqliteDatabase database = open(NOTES, SECOND_NOTE)) {
            assertThat(notes(database)).containsExactly("a; b", "second");
        }
    }

    @Test
    void undoesAllOfAFailedMigration() {
        assertThatThrownBy(() -> open(NOTES, SECOND_NOTE + "INSERT INTO nowhere VALUES (1);"))
                .hasMessageContaining("nowhere");
        try (SqliteDatabase database = open(NOTES)) {
            assertThat(notes(database)).containsExactly("a; b");
        }
    }

    @RepeatedTest(10)
    void severalStartAndWriteAtOnce() throws Exception {
        int starters = 4;
        CyclicBarrier together = new CyclicBarrier(starters);
        Callable<Integer> start = () -> {
            together.await();
            try (SqliteDatabase database = open(NOTES, SECOND_NOTE)) {
                return database.write(sql -> sql.execute(
                        "INSERT INTO notes VALUES (?)", notes(database).size()));
            }
        };
        ExecutorService threads = Executors.newFixedThreadPool(starters);
        for (Future<Integer> inserted : threads.invokeAll(Collections.nCopies(starters, start))) {
            assertThat(inserted.get()).isOne();
        }
        threads.shutdown();
        try (SqliteDatabase database = open(NOTES, SECOND_NOTE)) {
            assertThat(notes(database)).containsExactly("a; b", "second", "2", "3", "4", "5");
        }
    }

    @Test
    void refusesANewerDatabase() throws IOException {
        open(NOTES, SECOND_NOTE).close();
        assertRefusedAndUntouched("newer Precis");
    }

    @Test
    void refusesAFileThatIsNoDatabase() throws IOException {
        Files.writeString(file(), "Not a database. ".repeat(100));
        assertRefusedAndUntouched("is damaged");
    }

    @Test
    void refusesADatabaseWithADamagedPage() throws IOException {
        open(NOTES).close();
        byte[] bytes = Files.readAllBytes(file());
        Arrays.fill(bytes, 4096, 8192, (byte) 7);
        Files.write(file(), bytes);
        assertRefusedAndUntouched("is damaged");
    }

    @Test
    void refusesATruncatedDatabase() throws IOException {
        open(NOTES).close();
        Files.write(file(), Arrays.copyOf(Files.readAllBytes(file()), 5000));
        assertRefusedAndUntouched("is damaged");
    }

    @Test
    void refusesADatabaseThatWasCutToNothing() throws IOException {
        Files.setLastModifiedTime(
                Files.createFile(file()), FileTime.from(Instant.now().minusSeconds(3600)));

        assertRefusedAndUntouched("is empty");
    }

    @Test
    void undoesNestedWritesAndKeepsValuesOutOfTheMessage() {
        try (SqliteDatabase database = open(NOTES)) {
            assertThatThrownBy(() -> database.change(sql -> {
                        database.change(inner -> inner.execute("INSERT INTO notes VALUES (?)", "confidential"));
                        sql.execute("INSERT INTO notes VALUES (?)", "confidential");
                    }))
                    .isInstanceOf(JdbiException.class)
                    .hasMessageNotContaining("confidential");
            assertThat(notes(database)).containsExactly("a; b");
        }
    }

    @Test
    void explainsAFullDiskAndCarriesOn() {
        try (SqliteDatabase database = open(NOTES)) {
            database.change(sql ->
                    sql.select("PRAGMA max_page_count = 10").mapTo(int.class).one());
            assertThatThrownBy(() ->
                            database.change(sql -> sql.execute("INSERT INTO notes VALUES (?)", "x".repeat(99_999))))
                    .isInstanceOf(PrecisException.class)
                    .hasMessageContaining("disk is full");
            database.change(sql -> sql.execute(SECOND_NOTE));
            assertThat(notes(database)).containsExactly("a; b", "second");
        }
    }

    @Test
    void erasesWhatIsDeleted() throws IOException {
        open(NOTES, SECOND_NOTE).close();
        assertThat(file()).content(ISO_8859_1).contains("second");
        open(NOTES, SECOND_NOTE, "DELETE FROM notes WHERE text = 'second'").close();
        assertThat(Files.readString(file(), ISO_8859_1)).doesNotContain("second");
    }

    @Test
    @Timeout(60)
    void erasesItFromTheLogOnceAnotherProcessHasStoppedReading() throws IOException, InterruptedException {
        Path log = folder.resolve("precis.db-wal");
        try (SqliteDatabase database = open(NOTES, SECOND_NOTE)) {
            try (Handle backup = new DatabaseFile(new DataFolder(folder)).openForReading()) {
                backup.execute("BEGIN");
                Migrations.versionOf(backup);
                database.change(sql -> sql.execute("DELETE FROM notes"));
                database.emptyLog();
                assertThat(log).isNotEmptyFile();
            }
            while (Files.size(log) > 0) {
                Thread.sleep(20);
            }
            assertThat(Files.readString(file(), ISO_8859_1)).doesNotContain("second");
        }
    }

    private void assertRefusedAndUntouched(String cause) throws IOException {
        byte[] before = Files.readAllBytes(file());
        assertThatThrownBy(() -> open(NOTES))
                .hasFieldOrPropertyWithValue("code", ErrorCode.BAD_SETUP)
                .hasMessageContainingAll(file().toString(), cause, "backup");
        assertThat(file()).hasBinaryContent(before);
    }

    private SqliteDatabase open(String... migrations) {
        return new SqliteDatabase(new DatabaseFile(new DataFolder(folder)), new Migrations(List.of(migrations)));
    }

    private Path file() {
        return folder.resolve("precis.db");
    }

    private static List<String> notes(Database database) {
        return database.read(sql -> sql.select("SELECT text FROM notes ORDER BY rowid")
                .mapTo(String.class)
                .list());
    }
}
