package dev.precis.store.internal;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.runtime.DataFolder;
import dev.precis.runtime.DurableFiles;
import dev.precis.runtime.FileErrors;
import dev.precis.store.Backup;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jdbi.v3.core.JdbiException;

/** Writes a backup under a draft's name, so that a file with the real name is always whole. */
public final class BackupWriter {
    private final DataFolder folder;
    private final DatabaseFile database;
    private final Path file;

    public BackupWriter(DataFolder folder, Path file) {
        this.folder = folder;
        this.file = file.toAbsolutePath().normalize();
        database = new DatabaseFile(folder);
    }

    public Backup write() {
        try {
            check();
            return write(draft(), draft());
        } catch (JdbiException e) {
            throw database.explain(e);
        } catch (IOException e) {

            throw new PrecisException(
                    ErrorCode.BAD_SETUP,
                    "The backup " + file + " was not written: " + FileErrors.fileAndReason(e) + ".",
                    e);
        }
    }

    private void check() throws IOException {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new PrecisException(ErrorCode.CONFLICT, file + " exists already. Name a new file for each backup.");
        }
        if (Files.notExists(database.path())) {
            throw new PrecisException(
                    ErrorCode.NOT_FOUND,
                    folder.path() + " has no " + DatabaseFile.NAME
                            + ", so there is nothing to back up. Name the server's data folder with --data.");
        }
        if (file.resolveSibling(".").toRealPath().startsWith(folder.path().toRealPath())) {
            throw new PrecisException(
                    ErrorCode.INVALID_VALUE,
                    file + " is inside the data folder, and would be lost with it. Name a file elsewhere.");
        }
        folder.checkRestored();
        DatabaseFile.loadSqlite();
    }

    private Backup write(Path archive, Path databaseCopy) throws IOException {
        try {
            Backup backup;
            try (Snapshot snapshot = Snapshot.of(folder);
                    ZipOutputStream zip =
                            new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(archive), 1 << 16))) {
                Instant made = Instant.now().truncatedTo(ChronoUnit.SECONDS);
                database.copy(snapshot.database(), databaseCopy);
                // Until then the server cannot empty its log.
                snapshot.database().close();
                snapshot.files().put(DatabaseFile.NAME, Files.newInputStream(databaseCopy));
                backup = new Backup(made, snapshot.files().size(), pack(snapshot.files(), zip));
                BackupLabel.write(backup, zip);
            }
            DurableFiles.moveToNew(archive, file);
            return backup;
        } finally {
            Files.deleteIfExists(archive);
            Files.deleteIfExists(databaseCopy);
        }
    }

    private static long pack(Map<String, InputStream> files, ZipOutputStream zip) throws IOException {
        zip.setLevel(Deflater.BEST_SPEED);
        long bytes = 0;
        for (Map.Entry<String, InputStream> entry : files.entrySet()) {
            zip.putNextEntry(new ZipEntry(entry.getKey()));
            bytes += entry.getValue().transferTo(zip);
        }
        return bytes;
    }

    /** Only its owner can read it, and it goes even if the command is interrupted. */
    private Path draft() throws IOException {
        Path draft = Files.createTempFile(file.resolveSibling("."), "precis-backup", ".part");
        draft.toFile().deleteOnExit();
        return draft;
    }
}
