package dev.precis.cli;

import dev.precis.runtime.DataFolder;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --data} option that every command has, and the settings that it leads to. */
final class DataOption {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The data folder. Default: PRECIS_DATA, or precis in your user's data folder.")
    private @Nullable Path folder;

    DataFolder folder() {
        return DataFolder.locate(folder, System.getenv());
    }

    Settings settings() {
        return settings(Map.of());
    }

    Settings settings(Map<Setting<?>, String> flags) {
        return new Settings(folder(), flags, System.getenv());
    }
}
