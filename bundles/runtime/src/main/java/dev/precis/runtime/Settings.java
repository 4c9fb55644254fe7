package dev.precis.runtime;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** The checked value of every {@link Setting}. The command line registers it as an OSGi service. */
public final class Settings {
    private static final int MOST_EXPANSION = 4;

    private final DataFolder dataFolder;
    private final Map<Setting<?>, Object> values = new HashMap<>();

    /** Takes each value from the first that has it: the command's flags, the environment, the file, the default. */
    public Settings(DataFolder dataFolder, Map<Setting<?>, String> flags, Map<String, String> environment) {
        this.dataFolder = dataFolder;
        Map<String, String> file = SettingsFile.read(dataFolder.settingsFile());
        for (Setting<?> setting : Setting.all()) {
            String flag = flags.get(setting);
            String variable = environment.get(setting.variable());
            if (flag != null) {
                set(setting, flag, "--" + setting.key());
            } else if (variable != null) {
                set(setting, variable, setting.variable());
            } else {
                set(
                        setting,
                        file.getOrDefault(setting.key(), setting.defaultValue()),
                        setting.key() + " in " + dataFolder.settingsFile());
            }
        }
    }

    private Settings(DataFolder dataFolder, Settings same) {
        this.dataFolder = dataFolder;
        values.putAll(same.values);
    }

    /** Returns the defaults with some changes, ignoring the environment. */
    public static Settings of(Path dataFolder, Map<Setting<?>, String> changes) {
        return new Settings(new DataFolder(dataFolder), changes, Map.of());
    }

    /** Returns the same values for another data folder. */
    public Settings in(DataFolder other) {
        return new Settings(other, this);
    }

    public DataFolder dataFolder() {
        return dataFolder;
    }

    @SuppressWarnings("unchecked") // Each value was made by its own setting's parser.
    public <T> T get(Setting<T> setting) {
        return (T) Objects.requireNonNull(values.get(setting));
    }

    /**
     * Refuses an amount that passes a limit.
     *
     * @param what what is counted, in the plural
     */
    public void checkLimit(Setting<Integer> limit, long amount, String what) {
        if (amount > get(limit)) {
            throw limitExceeded(limit, what);
        }
    }

    /** A small gzip or zip file can hold any amount, so what is stored of a batch or corpus has a limit too. */
    public void checkUnpacked(long storedBytes) {
        checkLimit(Setting.MAX_BATCH_BYTES, storedBytes / MOST_EXPANSION, "bytes once it is unpacked");
    }

    public PrecisException limitExceeded(Setting<Integer> limit, String what) {
        return new PrecisException(
                ErrorCode.LIMIT_EXCEEDED,
                String.format(
                        Locale.ROOT,
                        "The input has more than %,d %s. Send less at a time, or have an administrator raise %s.",
                        get(limit),
                        what,
                        limit.key()));
    }

    private void set(Setting<?> setting, String value, String origin) {
        try {
            values.put(setting, setting.parse(value));
        } catch (IllegalArgumentException e) {
            throw new PrecisException(ErrorCode.BAD_SETUP, origin + " takes " + e.getMessage() + ".", e);
        }
    }
}
