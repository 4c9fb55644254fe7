package dev.precis.runtime;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Optional;
import java.util.concurrent.TimeoutException;

/** Says why a file operation failed. Java's own message is often just the path. */
public final class FileErrors {
    private FileErrors() {}

    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission is denied";
        }
        if (failure instanceof FileAlreadyExistsException) {
            return "a file of that name is in the way";
        }
        if (failure.getCause() instanceof TimeoutException) {
            return "its sender stalled";
        }
        if (failure instanceof FileSystemException named && named.getReason() != null) {
            return named.getReason();
        }
        return String.valueOf(failure.getMessage());
    }

    /** Returns the reason, after the file that it concerns where the failure names one. */
    public static String fileAndReason(IOException failure) {
        return (failure instanceof FileSystemException named ? named.getFile() + ": " : "") + reason(failure);
    }

    /** Returns a failure of the machine in words, given what was being done, such as "store the model". */
    public static PrecisException cannot(String what, IOException failure) {
        return new PrecisException(ErrorCode.BAD_SETUP, "Cannot " + what + ": " + reason(failure) + ".", failure);
    }

    /** Returns the reason where a failure is the file system's. Other kinds of {@link IOException} may quote a user's text. */
    public static Optional<String> ofDisk(Throwable failure) {
        return failure instanceof IOException disk
                        && (disk instanceof FileSystemException || disk.getClass() == IOException.class)
                ? Optional.of(reason(disk))
                : Optional.empty();
    }
}
