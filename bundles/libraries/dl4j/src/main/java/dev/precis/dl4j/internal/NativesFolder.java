package dev.precis.dl4j.internal;

import java.nio.file.Files;
import java.nio.file.Path;

/** Where JavaCPP unpacks native code, which it keeps from one start to the next. */
public final class NativesFolder {
    private static final String PROPERTY = "org.bytedeco.javacpp.cachedir";

    private NativesFolder() {}

    /** Settles the folder, unless JAVA_OPTS has, and returns it. This must come before any native code is loaded. */
    public static String choose() {
        System.getProperties().computeIfAbsent(PROPERTY, unused -> usual().toString());
        return System.getProperty(PROPERTY);
    }

    /** JavaCPP's own fallback is a folder in the shared /tmp, where another user could plant code. */
    private static Path usual() {
        String named = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
        if (!named.isBlank()) {
            return Path.of(named, "precis", "natives");
        }
        Path home = Path.of(System.getProperty("user.home"));
        return Files.isWritable(home)
                ? home.resolve(".cache/precis/natives")
                : Path.of(System.getProperty("precis.scratch"), "natives");
    }
}
