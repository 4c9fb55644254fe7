package dev.precis.cli;

import dev.precis.runtime.BundleGroup;
import dev.precis.runtime.Platform;
import dev.precis.runtime.Settings;

/** What the commands that change a data folder share. They work on it directly, beside a running server or none. */
final class Administration {
    private Administration() {}

    /** Returns a service of the accounts. */
    static <T> T service(Platform platform, DataOption data, Class<T> type) {
        start(platform, data, BundleGroup.ACCOUNTS);
        return platform.service(type);
    }

    /** Starts the engine, and the database too, for the audit log. */
    static void startEngine(Platform platform, DataOption data) {
        start(platform, data, BundleGroup.ENGINE, BundleGroup.ACCOUNTS);
    }

    /** Returns whom the audit log names. No user's name has a colon. */
    static String actor() {
        return "os:" + System.getProperty("user.name");
    }

    private static void start(Platform platform, DataOption data, BundleGroup... groups) {
        Settings settings = data.settings();
        settings.dataFolder().create();
        platform.start(settings, groups);
    }
}
