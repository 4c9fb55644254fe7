package dev.precis.history.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precis.api.Warning;
import dev.precis.history.History;
import dev.precis.history.Note;
import dev.precis.runtime.Settings;
import dev.precis.store.internal.SqliteDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoredHistoryTest {
    @TempDir
    Path folder;

    private SqliteDatabase database;
    private History history;

    @BeforeEach
    void open() {
        database = new SqliteDatabase(Settings.of(folder, Map.of()));
        history = new StoredHistory(database, 100_000);
        for (String name : List.of("ann", "bob")) {
            database.change(sql -> sql.execute(
                    "INSERT INTO users (name, folded_name, role, password_hash, session_stamp) VALUES (?, ?, 'READER', '', 1)",
                    name,
                    name));
        }
    }

    @AfterEach
    void close() {
        database.close();
    }

    @Test
    void anEntryIsOnlyItsOwners() {
        Note note = note("Bridge", "It fell.");
        String id = history.save("ann", note);

        history.rename("bob", id, "Mine");
        history.delete("bob", id);
        history.deleteAll("bob");

        assertThat(history.get("bob", id)).isEmpty();
        assertThat(history.find("bob", "", 0, 10)).isEmpty();
        assertThat(history.count("bob", "bridge")).isZero();
        assertThat(history.get("ann", id).orElseThrow().note()).isEqualTo(note);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FELL bridge | Bridge
            100% | Bridge
            % | Bridge
            ｐｄｆ　東京 | 橋
            कानून | पुल
            report | पुल,橋,Bridge
            _ |
            "' OR 1 = 1 --" |
            """, quoteCharacter = '"')
    void aSearchFindsEveryWordInAnyScript(String search, String titles) {
        history.save("ann", note("Bridge", "It fell, 100% of it."));
        history.save("ann", note("橋", "東京で橋が開通した。"));
        history.save("ann", note("पुल", "नया क़ानून बना।"));
        List<String> expected = titles == null ? List.of() : List.of(titles.split(","));

        assertThat(history.find("ann", search, 0, 10))
                .map(entry -> entry.note().title())
                .isEqualTo(expected);
        assertThat(history.count("ann", search)).isEqualTo(expected.size());
    }

    @Test
    void whatIsDeletedOrRenamedLeavesTheFiles() throws IOException {
        String deleted = history.save("ann", note("Merger", "zebrafish ".repeat(2_000)));
        String renamed = history.save("ann", note("okapi", "It stays."));
        assertThat(bytesOnDisk()).contains("zebrafish", "okapi");

        history.rename("ann", renamed, "Plain");
        history.delete("ann", deleted);

        assertThat(bytesOnDisk()).doesNotContain("zebrafish", "okapi").contains("It stays.");
        assertThat(history.count("ann", "plain")).isOne();
    }

    @Test
    void aNewUserOfAnOldNameInheritsNothing() {
        history.save("bob", note("Bridge", "It fell."));

        database.change(sql -> sql.execute("DELETE FROM users WHERE name = 'bob'"));

        int left = database.read(sql -> sql.select("SELECT count(*) FROM saved_summaries")
                .mapTo(int.class)
                .one());
        assertThat(left).isZero();
    }

    @Test
    void aFullHistoryRefusesMoreAndKeepsWhatItHas() {
        Note large = note("Long", "word ".repeat(6_000));
        history.save("ann", large);

        assertThatThrownBy(() -> history.save("ann", large)).hasMessageContaining("history is full");
        assertThatThrownBy(() -> history.save("bob", note("Longer", "w".repeat(200_001))))
                .hasMessageContaining("200,000");
        history.save("bob", large);
        assertThat(history.count("ann", "")).isOne();
    }

    @Test
    void readsTheFirstFormat() {
        database.change(sql -> sql.execute("INSERT INTO saved_summaries VALUES ('old', 1, 0, 1, 1, '', ?)", """
                {"title": "Bridge", "query": "", "summary": "It fell.", "language": "en", "algorithm": "lead",
                 "algorithmVersion": "1.0.0", "model": null, "generated": false, "warnings": [{"code": "a", "detail": "b"}],
                 "sentences": [{"text": "It fell.", "source": "report.pdf", "page": 2, "row": null}],
                 "keyPhrases": [], "sources": ["report.pdf"]}"""));

        assertThat(history.get("ann", "old").orElseThrow().note()).isEqualTo(note("Bridge", "It fell."));
    }

    private static Note note(String title, String text) {
        return new Note(
                title,
                "",
                text,
                "en",
                "lead",
                "1.0.0",
                null,
                false,
                List.of(new Warning("a", "b")),
                List.of(new Note.Sentence(text, "report.pdf", 2, null)),
                List.of(),
                List.of("report.pdf"),
                List.of());
    }

    private String bytesOnDisk() throws IOException {
        return Files.readString(folder.resolve("precis.db"), ISO_8859_1)
                + Files.readString(folder.resolve("precis.db-wal"), ISO_8859_1);
    }
}
