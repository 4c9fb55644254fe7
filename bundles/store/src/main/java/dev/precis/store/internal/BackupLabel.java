package dev.precis.store.internal;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.store.Backup;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Properties;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** The entry of a backup that says what it is. Every other entry is a file of the data folder. */
final class BackupLabel {
    static final String NAME = "precis-backup.properties";
    private static final int FORMAT = 1;
    private static final int LONGEST = 10_000;

    private BackupLabel() {}

    static void write(Backup backup, ZipOutputStream zip) throws IOException {
        zip.putNextEntry(new ZipEntry(NAME));
        zip.write(String.join(
                        "\n",
                        "format=" + FORMAT,
                        "made=" + backup.made(),
                        "files=" + backup.files(),
                        "bytes=" + backup.bytes(),
                        "")
                .getBytes(StandardCharsets.UTF_8));
    }

    static Backup read(ZipFile zip) throws IOException {
        ZipEntry entry = zip.getEntry(NAME);
        if (entry == null) {
            throw new ZipException("it has no " + NAME);
        }
        try (InputStream in = zip.getInputStream(entry)) {
            Properties label = new Properties();
            label.load(new ByteArrayInputStream(in.readNBytes(LONGEST)));
            if (Integer.parseInt(label.getProperty("format", "")) > FORMAT) {
                throw new PrecisException(
                        ErrorCode.BAD_SETUP,
                        zip.getName() + " was written by a newer Precis. Restore it with that version.");
            }
            return new Backup(
                    Instant.parse(label.getProperty("made", "")),
                    Integer.parseInt(label.getProperty("files", "")),
                    Long.parseLong(label.getProperty("bytes", "")));
        } catch (IllegalArgumentException | DateTimeParseException e) {
            throw new ZipException(NAME + " is unreadable");
        }
    }
}
