package dev.precis.runtime;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;

/** Puts files in place so that a crash at any moment leaves the old content or the new, whole. */
public final class DurableFiles {
    private DurableFiles() {}

    public static void write(Path file, byte[] content) throws IOException {
        Path draft = file.resolveSibling(file.getFileName() + ".part");
        Files.write(draft, content);
        move(draft, file);
    }

    /** Takes two paths on one file system. */
    public static void move(Path draft, Path file) throws IOException {
        force(draft, StandardOpenOption.WRITE);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        syncFolder(file.resolveSibling("."));
    }

    /** Does the same as {@link #move}, but throws where the file exists. */
    public static void moveToNew(Path draft, Path file) throws IOException {
        force(draft, StandardOpenOption.WRITE);
        Files.move(draft, file);
        syncFolder(file.resolveSibling("."));
    }

    /** A new name is only safe once its folder is. Windows cannot open a folder, and needs no such step. */
    public static void syncFolder(Path folder) throws IOException {
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            force(folder, StandardOpenOption.READ);
        }
    }

    private static void force(Path path, StandardOpenOption mode) throws IOException {
        try (FileChannel channel = FileChannel.open(path, mode)) {
            channel.force(true);
        }
    }

    /** Deletes the drafts in a folder that a crash left behind. Another process may be writing a recent one. */
    public static void tidy(Path folder) throws IOException {
        long stale = Instant.now().minus(Duration.ofDays(1)).toEpochMilli();
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, "*.part")) {
            for (Path draft : drafts) {
                if (draft.toFile().lastModified() < stale) {
                    Files.deleteIfExists(draft);
                }
            }
        }
    }
}
