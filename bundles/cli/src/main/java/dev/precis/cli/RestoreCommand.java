package dev.precis.cli;

import dev.precis.accounts.AuditLog;
import dev.precis.runtime.Platform;
import dev.precis.store.Backup;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "restore", description = "Unpacks a backup into a data folder that is empty or new.")
final class RestoreCommand implements Runnable {
    private final Platform platform;

    @Parameters(paramLabel = "FILE", description = "A file from \"precis backup\".")
    private Path file = Path.of("");

    @Mixin
    private DataOption data = new DataOption();

    RestoreCommand(Platform platform) {
        this.platform = platform;
    }

    @Override
    public void run() {
        Backup backup = Backup.restore(file, data.folder());
        Terminal.say("Restored " + data.folder().path() + " as it was at " + backup.made() + ": "
                + BackupCommand.size(backup) + ".");
        Terminal.say(
                "Users, passwords and tokens are as they were then. Disable, change or revoke again what has been since.");
        Administration.service(platform, data, AuditLog.class)
                .record(
                        Administration.actor(),
                        "backup.restore",
                        file.toAbsolutePath().toString(),
                        "made " + backup.made());
    }
}
