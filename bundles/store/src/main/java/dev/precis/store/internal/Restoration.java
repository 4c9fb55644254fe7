package dev.precis.store.internal;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.runtime.DataFolder;
import dev.precis.runtime.DurableFiles;
import dev.precis.runtime.FileErrors;
import dev.precis.runtime.Folders;
import dev.precis.store.Backup;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Unpacks a backup. Until all is checked and on disk, a marker keeps every command from using the folder. */
public final class Restoration {

    private final Path file;
    private final DataFolder folder;

    public Restoration(Path file, DataFolder folder) {
        this.file = file;
        this.folder = folder;
    }

    public Backup run() {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            Backup backup = BackupLabel.read(zip);
            restore(zip, backup);
            return backup;
        } catch (ZipException | EOFException e) {
            throw new PrecisException(
                    ErrorCode.UNREADABLE_FILE,
                    file + " is damaged, cut short or no backup of Precis (" + e.getMessage()
                            + "). Nothing was restored.",
                    e);
        } catch (IOException e) {
            throw new PrecisException(
                    ErrorCode.BAD_SETUP,
                    "Cannot restore " + file + " into " + folder.path() + ": " + FileErrors.reason(e)
                            + ". Nothing was restored.",
                    e);
        }
    }

    private void restore(ZipFile zip, Backup backup) throws IOException {
        Files.createDirectories(folder.path(), folder.permissions("rwx------"));
        if (!contents().isEmpty()) {
            throw new PrecisException(
                    ErrorCode.CONFLICT,
                    folder.path()
                            + " is not empty, and a restore overwrites nothing. Move it away, or name a new folder with --data.");
        }
        Path marker = folder.restoreMarker();
        Files.createFile(marker);
        try {
            folder.makePrivate();
            DurableFiles.syncFolder(folder.path());
            unpack(zip, backup);
            new DatabaseFile(folder).check(Migrations.shipped());
        } catch (IOException | RuntimeException e) {
            for (Path entry : contents()) {
                Folders.delete(entry);
            }
            throw e;
        }
        Files.delete(marker);
        DurableFiles.syncFolder(folder.path());
    }

    private void unpack(ZipFile zip, Backup backup) throws IOException {
        List<? extends ZipEntry> entries = zip.stream()
                .filter(entry -> !entry.getName().equals(BackupLabel.NAME))
                .toList();
        if (entries.size() != backup.files() || zip.getEntry(DatabaseFile.NAME) == null) {
            throw new ZipException("its files differ from what its label says");
        }
        for (ZipEntry entry : entries) {
            Path target = folder.path().resolve(entry.getName()).normalize();
            if (!target.startsWith(folder.path()) || target.equals(folder.path())) {
                throw new ZipException(entry.getName() + " lies outside the data folder");
            }
            Files.createDirectories(target.resolveSibling("."), folder.permissions("rwx------"));
            Path draft = Files.createTempFile(target.resolveSibling("."), "restore", ".part");
            try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32());
                    OutputStream out = Files.newOutputStream(draft)) {
                in.transferTo(out);
                if (in.getChecksum().getValue() != entry.getCrc()) {
                    throw new ZipException("the checksum of " + entry.getName() + " is wrong");
                }
            }
            DurableFiles.moveToNew(draft, target);
        }
    }

    /** The root of a new file system counts as empty. */
    private List<Path> contents() throws IOException {
        try (Stream<Path> entries = Files.list(folder.path())) {
            return entries.filter(entry -> !entry.endsWith("lost+found")).toList();
        }
    }
}
