package dev.precis.store;

import dev.precis.runtime.DataFolder;
import dev.precis.store.internal.BackupWriter;
import dev.precis.store.internal.Restoration;
import java.nio.file.Path;
import java.time.Instant;

/**
 * A data folder as it was at one moment, in a zip file. Neither writing nor restoring one overwrites anything, and a
 * failure leaves nothing behind.
 *
 * @param bytes the size of its files once they are restored
 */
public record Backup(Instant made, int files, long bytes) {
    /** Works beside a running server, and neither migrates nor changes what it copies. */
    public static Backup write(DataFolder folder, Path file) {
        return new BackupWriter(folder, file).write();
    }

    /** Takes a folder that is empty or does not exist. */
    public static Backup restore(Path file, DataFolder folder) {
        return new Restoration(file, folder).run();
    }
}
