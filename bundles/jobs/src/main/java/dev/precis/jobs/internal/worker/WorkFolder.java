package dev.precis.jobs.internal.worker;

import dev.precis.runtime.DataFolder;
import dev.precis.runtime.FileErrors;
import dev.precis.runtime.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A worker's temporary files. They lie in the data folder, so that the next start erases what a crash has left. */
public record WorkFolder(Path path) implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(WorkFolder.class);

    /** Takes a data folder that this process has locked. */
    public static WorkFolder emptied(DataFolder data) {
        WorkFolder folder = new WorkFolder(data.path().resolve("work"));
        folder.close();
        return folder;
    }

    WorkFolder newFolder() throws IOException {
        return new WorkFolder(Files.createDirectories(newFile()));
    }

    Path newFile() {
        return path.resolve(UUID.randomUUID().toString());
    }

    /** Deletes it with all that it holds. */
    @Override
    public void close() {
        try {
            Folders.delete(path);
        } catch (IOException e) {
            LOG.warn("Could not delete {}: {}", path, FileErrors.reason(e));
        }
    }
}
