package dev.precis.cli;

import dev.precis.runtime.DurableFiles;
import dev.precis.runtime.FileErrors;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A command's output file. It overwrites none, and goes again unless the command gets as far as to keep it. */
final class NewFile implements Closeable {
    private final Path file;
    private final Path draft;
    private final OutputStream stream;

    NewFile(Path file) {
        this.file = file;
        draft = file.resolveSibling(
                file.getFileName() + "." + ProcessHandle.current().pid() + ".part");
        try {
            if (Files.exists(file)) {
                throw new FileAlreadyExistsException(file.toString());
            }
            stream = new BufferedOutputStream(Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW));
        } catch (IOException e) {
            throw FileErrors.cannot("write " + file, e);
        }
        // For Ctrl-C.
        draft.toFile().deleteOnExit();
    }

    OutputStream stream() {
        return stream;
    }

    void keep() {
        try {
            stream.close();
            DurableFiles.moveToNew(draft, file);
        } catch (IOException e) {
            throw FileErrors.cannot("write " + file, e);
        }
    }

    @Override
    public void close() throws IOException {
        try {
            stream.close();
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
