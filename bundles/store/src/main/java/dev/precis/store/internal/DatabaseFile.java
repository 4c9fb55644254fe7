package dev.precis.store.internal;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.runtime.DataFolder;
import dev.precis.runtime.FileErrors;
import dev.precis.runtime.Scratch;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.StatementExceptions;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;
import org.sqlite.SQLiteJDBCLoader;

/** The database on disk: how it is checked and opened, and what its failures mean to a person. */
final class DatabaseFile {
    static final String NAME = "precis.db";

    private static final Duration BUSY_TIMEOUT = Duration.ofSeconds(30);

    private final DataFolder folder;
    private final Path path;

    DatabaseFile(DataFolder folder) {
        this(folder, folder.path().resolve(NAME));
    }

    private DatabaseFile(DataFolder folder, Path path) {
        this.folder = folder;
        this.path = path;
    }

    Path path() {
        return path;
    }

    /** Creates or migrates the file. One that cannot be trusted is refused before anything is written to it. */
    void prepare(Migrations migrations) {
        boolean created = createIfMissing();
        if (!created) {
            refuseIfEmptied();
        }
        check(migrations);
        try (Handle writer = openForWriting()) {
            useWriteAheadLog(writer);
            migrations.applyMissing(writer);
        } catch (JdbiException e) {
            throw explain(e);
        }
    }

    /** Throws where the file is damaged, or has a schema beyond these migrations. */
    void check(Migrations migrations) {
        loadSqlite();
        try (Handle reader = openForReading()) {
            check(reader, migrations);
        } catch (JdbiException e) {
            throw explain(e);
        }
    }

    /** Writes what an open transaction sees into an empty file. Throws where that is damaged, since no restore would take it. */
    void copy(Handle reader, Path copy) throws IOException {
        if (Migrations.versionOf(reader) == 0) {
            throw damaged(null);
        }
        try {
            SQLiteErrorCode outcome = SQLiteErrorCode.getErrorCode(reader.getConnection()
                    .unwrap(SQLiteConnection.class)
                    .getDatabase()
                    .backup("main", copy.toString(), null));
            if (outcome != SQLiteErrorCode.SQLITE_OK) {
                throw new IOException(outcome == SQLiteErrorCode.SQLITE_FULL ? "its disk is full" : outcome.message);
            }
        } catch (SQLException e) {
            throw new IOException(e.getMessage(), e);
        }
        try (Handle copied = new DatabaseFile(folder, copy).openForWriting()) {

            checkPages(copied);
        }
    }

    Handle openForReading() {
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(true);
        return open(config);
    }

    Handle openForWriting() {
        SQLiteConfig config = new SQLiteConfig();
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        config.enforceForeignKeys(true);
        return open(config);
    }

    static boolean emptyLog(Handle writer) {
        writer.execute("PRAGMA busy_timeout = 0");
        try {
            return writer.select("PRAGMA wal_checkpoint(TRUNCATE)")
                            .mapTo(int.class)
                            .one()
                    == 0;
        } finally {
            writer.execute("PRAGMA busy_timeout = " + BUSY_TIMEOUT.toMillis());
        }
    }

    /** Returns the failure in words where it is the machine's. A fault in our SQL stays as it is. */
    RuntimeException explain(JdbiException failure) {
        return switch (codeOf(failure)) {
            case SQLITE_CORRUPT, SQLITE_NOTADB -> damaged(failure);
            case SQLITE_BUSY ->
                new PrecisException(
                        ErrorCode.BUSY, "Another program keeps the database " + path + " locked. Try again.", failure);
            case SQLITE_FULL -> refusal("cannot grow, because its disk is full. Free some space.", failure);
            case SQLITE_CANTOPEN, SQLITE_READONLY, SQLITE_PERM, SQLITE_IOERR ->
                refusal(
                        "cannot be read and written. Check that this user owns it, and that it is on a local disk"
                                + " with free space.",
                        failure);
            default -> failure;
        };
    }

    static void loadSqlite() {
        System.setProperty("org.sqlite.tmpdir", Scratch.folder().toString());
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception e) {
            throw new PrecisException(
                    ErrorCode.BAD_SETUP,
                    "Cannot load SQLite from " + Scratch.folder() + ". If that disk is full or mounted noexec, name"
                            + " another folder with JAVA_OPTS=-Djava.io.tmpdir=FOLDER.",
                    e);
        }
    }

    /** SQLite would let everyone read a file that it made. Its log and index copy this one's permissions. */
    private boolean createIfMissing() {
        try {
            Files.createFile(path, folder.permissions("rw-------"));
            return true;
        } catch (FileAlreadyExistsException e) {
            return false;
        } catch (IOException e) {
            throw refusal("cannot be created: " + FileErrors.reason(e) + ". Choose another folder with --data.", e);
        }
    }

    /** SQLite would take a file that was cut to nothing for a new one. A recent one may be another process's beginning. */
    private void refuseIfEmptied() {
        File file = path.toFile();
        Instant deadline = Instant.ofEpochMilli(Math.min(file.lastModified(), System.currentTimeMillis()))
                .plus(BUSY_TIMEOUT);
        while (file.length() == 0) {
            if (Instant.now().isAfter(deadline)) {
                throw refusal("is empty. Restore a backup, or delete it to start with no users and no jobs.", null);
            }
            LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
        }
    }

    private Handle open(SQLiteConfig config) {
        config.setBusyTimeout(Math.toIntExact(BUSY_TIMEOUT.toMillis()));
        // As a URI, so that a question mark in a folder's name starts no options.
        Jdbi jdbi = Jdbi.create(() -> config.createConnection("jdbc:sqlite:" + path.toUri()));
        // The default message quotes the bound values, which would put users' text in the log.
        jdbi.getConfig(StatementExceptions.class).setMessageRendering(StatementExceptions.MessageRendering.NONE);
        return jdbi.open();
    }

    private void check(Handle reader, Migrations migrations) {
        int version = Migrations.versionOf(reader);
        if (version > migrations.latestVersion()) {
            throw refusal(
                    "was written by a newer Precis (schema " + version + "; this one knows up to "
                            + migrations.latestVersion() + "). Run the newer version, or restore an older backup.",
                    null);
        }
        checkPages(reader);
    }

    private void checkPages(Handle reader) {
        if (!reader.select("PRAGMA quick_check(1)").mapTo(String.class).one().equals("ok")) {
            throw damaged(null);
        }
    }

    /** When two processes switch a new file at once, SQLite fails one of them without the busy timeout's wait. */
    private static void useWriteAheadLog(Handle writer) {
        Instant deadline = Instant.now().plus(BUSY_TIMEOUT);
        while (true) {
            try {
                writer.select("PRAGMA journal_mode = WAL").mapTo(String.class).one();
                return;
            } catch (JdbiException e) {
                if (codeOf(e) != SQLiteErrorCode.SQLITE_BUSY || Instant.now().isAfter(deadline)) {
                    throw e;
                }
                LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
            }
        }
    }

    private static SQLiteErrorCode codeOf(JdbiException failure) {
        return failure.getCause() instanceof SQLiteException cause
                ? SQLiteErrorCode.getErrorCode(cause.getErrorCode())
                : SQLiteErrorCode.UNKNOWN_ERROR;
    }

    private PrecisException damaged(@Nullable Throwable cause) {
        return refusal(
                "is damaged. Restore a backup with \"precis restore\", or move it away to start with an empty one.",
                cause);
    }

    private PrecisException refusal(String why, @Nullable Throwable cause) {
        return new PrecisException(ErrorCode.BAD_SETUP, "The database " + path + " " + why, cause);
    }
}
