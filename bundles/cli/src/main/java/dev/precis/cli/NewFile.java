package dev.precis.cli;

import dev.precis.runtime.FileErrors;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Keeps commands from overwriting files. */
final class NewFile {
    private NewFile() {}

    /** Opens a file for writing, and throws where it exists. */
    static OutputStream open(Path file) {
        try {
            return new BufferedOutputStream(Files.newOutputStream(file, StandardOpenOption.CREATE_NEW));
        } catch (IOException e) {
            throw FileErrors.cannot("write " + file, e);
        }
    }
}
