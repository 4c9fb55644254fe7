package dev.precis.runtime;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The folder that holds all that Precis stores. Only its owner can enter it. */
public record DataFolder(Path path) {
    public DataFolder {
        path = path.toAbsolutePath().normalize();
    }

    /** Returns the folder that the flag names, or else {@code PRECIS_DATA}, or else the user's usual place. */
    public static DataFolder locate(@Nullable Path flag, Map<String, String> environment) {
        Function<String, Optional<Path>> variable = name -> Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
        Path home = variable.apply("HOME").orElseGet(() -> Path.of(System.getProperty("user.home")));
        String usual = System.getProperty("os.name").startsWith("Mac") ? "Library/Application Support" : ".local/share";
        return new DataFolder(Optional.ofNullable(flag)
                .or(() -> variable.apply("PRECIS_DATA"))
                .orElseGet(() -> variable.apply("XDG_DATA_HOME")
                        .or(() -> variable.apply("LOCALAPPDATA"))
                        .orElse(home.resolve(usual))
                        .resolve("precis")));
    }

    public Path settingsFile() {
        return path.resolve("precis.properties");
    }

    /** Creates the folder and its settings file where they are missing, and checks that it can be written. */
    public void create() {
        checkRestored();
        try {
            Files.createDirectories(path, permissions("rwx------"));
            if (!Files.isWritable(path)) {
                throw Files.getFileStore(path).isReadOnly()
                        ? new IOException("its file system is read-only")
                        : new AccessDeniedException(path.toString());
            }
            if (Files.notExists(settingsFile())) {
                makePrivate();
                createSettingsFile();
            }
        } catch (IOException e) {
            throw unusable(e);
        }
    }

    /** The folder may have been made beforehand, open to all. */
    public void makePrivate() throws IOException {
        if (isPosix()) {
            Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
        }
    }

    /** Returns the file that exists while a backup is being restored into the folder. */
    public Path restoreMarker() {
        return path.resolve("restoring");
    }

    /** Throws where the folder holds only a part of a backup. */
    public void checkRestored() {
        if (Files.exists(restoreMarker())) {
            throw new PrecisException(
                    ErrorCode.BAD_SETUP,
                    "A restore into " + path
                            + " has not finished. If it was interrupted, empty the folder and restore again.");
        }
    }

    /** Claims the folder for one server, until the result is closed or the process ends. */
    public Closeable lock() {
        return tryLock()
                .orElseThrow(() -> new PrecisException(
                        ErrorCode.BAD_SETUP,
                        "Another server is using the data folder " + path
                                + ". Stop it, or choose another folder with --data."));
    }

    /** Does the same as {@link #lock}, but returns nothing where another process has the folder. */
    public Optional<Closeable> tryLock() {
        try {
            FileChannel channel =
                    FileChannel.open(path.resolve("server.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (channel.tryLock() == null) {
                channel.close();
                return Optional.empty();
            }
            return Optional.of(channel);
        } catch (IOException e) {
            throw unusable(e);
        }
    }

    private void createSettingsFile() throws IOException {
        try {
            Files.writeString(Files.createFile(settingsFile(), permissions("rw-------")), SettingsFile.template());
        } catch (FileAlreadyExistsException expected) {
            // Another command started at the same moment.
        }
    }

    private PrecisException unusable(IOException cause) {
        return new PrecisException(
                ErrorCode.BAD_SETUP,
                "Cannot write to the data folder " + path + ": " + FileErrors.reason(cause)
                        + ". Choose another with --data.",
                cause);
    }

    /** Returns the attributes that create a file in it with these POSIX modes, where its file system has any. */
    public FileAttribute<?>[] permissions(String modes) {
        return isPosix()
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(modes))}
                : new FileAttribute<?>[0];
    }

    private boolean isPosix() {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
