package dev.precis.history.internal;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.history.History;
import dev.precis.history.Note;
import dev.precis.history.SavedNote;
import dev.precis.store.Database;
import dev.precis.store.WordSearch;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jdbi.v3.core.statement.Query;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The {@code saved_summaries} table. A search scans one user's rows: an index of words would outlive a deletion. */
@Component
public final class StoredHistory implements History {
    /** The version of {@link Note} that is written. */
    private static final int FORMAT = 1;

    private static final int LONGEST_SUMMARY = 200_000;
    private static final int CHARACTERS_A_USER = 50_000_000;

    private static final String OWNED = " WHERE user_id = (SELECT id FROM users WHERE name = ?)";

    /** Hindi is typed with and without the nukta and the joiners. */
    private static final Pattern OPTIONAL_MARKS = Pattern.compile("[\u093c\u200c\u200d]");

    private static final JsonMapper JSON = new JsonMapper();
    private static final RowMapper<SavedNote> ENTRY = (row, context) ->
            new SavedNote(row.getString("id"), Instant.ofEpochMilli(row.getLong("saved")), read(row.getString("note")));

    private final Database database;
    private final int room;

    @Activate
    public StoredHistory(@Reference Database database) {
        this(database, CHARACTERS_A_USER);
    }

    StoredHistory(Database database, int room) {
        this.database = database;
        this.room = room;
    }

    @Override
    public String save(String owner, Note note) {
        if (note.summary().length() > LONGEST_SUMMARY) {
            throw new PrecisException(
                    ErrorCode.LIMIT_EXCEEDED,
                    String.format(
                            Locale.ENGLISH,
                            "The history takes summaries of up to %,d characters. Shorten this one, or export it.",
                            LONGEST_SUMMARY));
        }
        String id = UUID.randomUUID().toString();
        String json = write(note);
        String searched = searched(note);
        database.change(sql -> {
            long used = sql.select("SELECT total(size) FROM saved_summaries" + OWNED, owner)
                    .mapTo(long.class)
                    .one();
            if (used + json.length() > room) {
                throw new PrecisException(
                        ErrorCode.LIMIT_EXCEEDED, "Your history is full. Delete some summaries first.");
            }
            sql.execute(
                    "INSERT INTO saved_summaries VALUES (?, (SELECT id FROM users WHERE name = ?), ?, ?, ?, ?, ?)",
                    id,
                    owner,
                    Instant.now().toEpochMilli(),
                    json.length(),
                    FORMAT,
                    searched,
                    json);
        });
        return id;
    }

    @Override
    public Optional<SavedNote> get(String owner, String id) {
        return database.read(sql -> sql.select("SELECT * FROM saved_summaries" + OWNED + " AND id = ?", owner, id)
                .map(ENTRY)
                .findOne());
    }

    @Override
    public List<SavedNote> find(String owner, String search, int offset, int limit) {
        return database.read(sql -> matching(
                        sql,
                        "*",
                        owner,
                        search,
                        " ORDER BY saved DESC, rowid DESC LIMIT " + limit + " OFFSET " + offset)
                .map(ENTRY)
                .list());
    }

    @Override
    public int count(String owner, String search) {
        return database.read(sql ->
                matching(sql, "count(*)", owner, search, "").mapTo(int.class).one());
    }

    @Override
    public void rename(String owner, String id, String title) {
        get(owner, id)
                .map(entry -> entry.note().withTitle(title))
                .ifPresent(note -> erasing(
                        "UPDATE saved_summaries SET searched = ?, note = ?" + OWNED + " AND id = ?",
                        searched(note),
                        write(note),
                        owner,
                        id));
    }

    @Override
    public void delete(String owner, String id) {
        erasing("DELETE FROM saved_summaries" + OWNED + " AND id = ?", owner, id);
    }

    @Override
    public void deleteAll(String owner) {
        erasing("DELETE FROM saved_summaries" + OWNED, owner);
    }

    private void erasing(String statement, Object... values) {
        database.change(sql -> sql.execute(statement, values));
        database.emptyLog();
    }

    private static Query matching(Handle sql, String columns, String owner, String search, String order) {
        WordSearch words = WordSearch.of(fold(search));
        return sql.select(
                "SELECT " + columns + " FROM saved_summaries" + OWNED + words.conditions("instr(searched, ?)") + order,
                words.after(owner));
    }

    private static String searched(Note note) {
        return fold(Stream.of(
                        List.of(note.title(), note.query(), note.summary()),
                        note.keyPhrases(),
                        note.sources(),
                        note.aspects().stream().map(Note.Aspect::summary).toList())
                .flatMap(List::stream)
                .collect(Collectors.joining("\n")));
    }

    private static String fold(String text) {
        return OPTIONAL_MARKS
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFKC))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    private static String write(Note note) {
        return JSON.valueToTree(note).toString();
    }

    private static Note read(String json) {
        try {
            return JSON.readValue(json, Note.class);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
