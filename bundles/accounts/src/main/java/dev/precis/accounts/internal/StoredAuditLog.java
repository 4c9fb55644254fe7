package dev.precis.accounts.internal;

import dev.precis.accounts.AuditLog;
import dev.precis.accounts.AuditLog.Entry;
import dev.precis.accounts.AuditLog.Search;
import dev.precis.api.PrecisException;
import dev.precis.store.Database;
import dev.precis.store.WordSearch;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The {@code audit_log} table. */
@Component
public final class StoredAuditLog implements AuditLog {
    private static final Logger LOG = LoggerFactory.getLogger(StoredAuditLog.class);

    /** What could start a line, steer a terminal or turn the text around. */
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202a-\\u202e\\u2066-\\u2069]");

    private static final int LONGEST_FIELD = 1_000;

    private static final String HAS_WORD =
            "instr(lower(concat_ws(' ', datetime(time / 1000, 'unixepoch'), actor, action, subject, detail)), lower(?))";

    private final Database database;

    @Activate
    public StoredAuditLog(@Reference Database database) {
        this.database = database;
    }

    @Override
    public void record(String actor, String action, String subject, String detail) {
        database.change(sql -> sql.execute(
                "INSERT INTO audit_log (time, actor, action, subject, detail) VALUES (?, ?, ?, ?, ?)",
                Instant.now().toEpochMilli(),
                oneLine(actor),
                action,
                oneLine(subject),
                oneLine(detail)));
    }

    @Override
    public void note(String actor, String action, String subject, String detail) {
        try {
            record(actor, action, subject, detail);
        } catch (PrecisException unwritable) {
            String entry = oneLine(String.join(" ", actor, action, subject, detail));
            LOG.error("The audit log lacks \"{}\". {}", entry, unwritable.getMessage());
        }
    }

    @Override
    public List<Entry> find(Search search, int offset, int limit) {
        return database.read(sql -> select(sql, "*", search, " ORDER BY id DESC LIMIT " + limit + " OFFSET " + offset)
                .map((row, context) -> new Entry(
                        row.getLong("id"),
                        Instant.ofEpochMilli(row.getLong("time")),
                        row.getString("actor"),
                        row.getString("action"),
                        row.getString("subject"),
                        row.getString("detail")))
                .list());
    }

    @Override
    public int count(Search search) {
        return database.read(
                sql -> select(sql, "count(*)", search, "").mapTo(int.class).one());
    }

    private static Query select(Handle sql, String columns, Search search, String ending) {
        WordSearch words = WordSearch.of(search.words());
        return sql.select(
                "SELECT " + columns + " FROM audit_log WHERE id > ? AND instr(action, ?) = 1"
                        + words.conditions(HAS_WORD) + ending,
                words.after(search.after(), search.actionPrefix()));
    }

    private static String oneLine(String text) {
        String start = text.substring(0, Math.min(text.length(), LONGEST_FIELD));
        return CONTROL.matcher(start)
                .replaceAll(found -> "\\\\u%04x".formatted((int) found.group().charAt(0)));
    }
}
