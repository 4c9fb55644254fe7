package dev.precis.store.internal;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.runtime.DataFolder;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Handle;

/**
 * The data folder at one moment, taken with no lock: its files held open, and a read transaction on its database.
 *
 * <p>Precis replaces files and never rewrites one, so an open file stays as it was. If the same files were there before
 * and after the transaction began, this is what a power cut at that moment would have left, and all that Precis stores
 * is made to survive that.
 */
final class Snapshot implements Closeable {
    private static final int MOST_TRIES = 100;

    /** What is rebuilt or passing, the database, which is copied through SQLite, and what a file system adds. */
    private static final Pattern LEFT_OUT = Pattern.compile(
            "work|workers|deploy|plugins/orders|lost\\+found|precis\\.db(-wal|-shm|-journal)?|.*\\.(part|lock)");

    private final Handle database;
    private final SortedMap<String, InputStream> files = new TreeMap<>();

    private Snapshot(Handle database) {
        this.database = database;
    }

    static Snapshot of(DataFolder folder) throws IOException {
        return of(folder, () -> {});
    }

    /** Takes what to run just before each transaction begins, which lets a test play the server. */
    static Snapshot of(DataFolder folder, Runnable meanwhile) throws IOException {
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            Snapshot snapshot = new Snapshot(new DatabaseFile(folder).openForReading());
            boolean taken = false;
            try {
                taken = snapshot.take(folder.path(), meanwhile);
                if (taken) {
                    return snapshot;
                }
            } finally {
                if (!taken) {
                    snapshot.close();
                }
            }
        }
        throw new PrecisException(
                ErrorCode.BUSY,
                "The files in " + folder.path()
                        + " keep changing. Try again, and keep other programs' files elsewhere.");
    }

    /** Returns the files by their paths in the folder, with slashes. Each can be read once. */
    SortedMap<String, InputStream> files() {
        return files;
    }

    Handle database() {
        return database;
    }

    @Override
    public void close() throws IOException {
        try (database) {
            for (InputStream file : files.values()) {
                file.close();
            }
        }
    }

    private boolean take(Path folder, Runnable meanwhile) throws IOException {
        try {
            Map<String, List<Object>> before = stamps(folder);
            for (String name : before.keySet()) {
                files.put(name, Files.newInputStream(folder.resolve(name)));
            }
            meanwhile.run();
            database.execute("BEGIN");
            // A transaction's view is fixed by its first read.
            Migrations.versionOf(database);
            return stamps(folder).equals(before);
        } catch (NoSuchFileException deletedMeanwhile) {
            return false;
        }
    }

    private static Map<String, List<Object>> stamps(Path folder) throws IOException {
        Map<String, List<Object>> stamps = new HashMap<>();
        addStamps(folder, "", stamps);
        return stamps;
    }

    /** Follows links, since a large folder may have been moved to another disk. */
    private static void addStamps(Path folder, String prefix, Map<String, List<Object>> stamps) throws IOException {
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(
                folder, entry -> !LEFT_OUT.matcher(prefix + entry.getFileName()).matches())) {
            for (Path entry : entries) {
                if (Files.isSymbolicLink(entry) && Files.notExists(entry)) {
                    throw new IOException(entry + " is a link to nothing");
                }
                BasicFileAttributes file = Files.readAttributes(entry, BasicFileAttributes.class);
                if (file.isDirectory()) {
                    addStamps(entry, prefix + entry.getFileName() + "/", stamps);
                } else if (file.isRegularFile()) {
                    stamps.put(
                            prefix + entry.getFileName(),
                            Arrays.asList(file.fileKey(), file.size(), file.lastModifiedTime()));
                }
            }
        }
    }
}
