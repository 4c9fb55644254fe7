package dev.precis.cli;

import dev.precis.store.Backup;
import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "backup", description = "Copies the data folder into one file, also while a server is running on it.")
final class BackupCommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "A file that does not exist yet, outside the data folder.")
    private Path file = Path.of("");

    @Mixin
    private DataOption data = new DataOption();

    @Override
    public void run() {
        Backup backup = Backup.write(data.folder(), file);
        Terminal.say("Wrote " + file + ": " + size(backup) + ". Keep it secret: it holds users' documents.");
    }

    static String size(Backup backup) {
        return String.format(Locale.ROOT, "%,d files, %,.1f MB", backup.files(), backup.bytes() / 1e6);
    }
}
