package dev.precis.runtime;

import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses the values of settings. A wrong value throws with what the setting takes. */
final class SettingValues {
    private static final Pattern ADDRESS = Pattern.compile(
            "(?<scheme>https?)://(?<host>[a-z0-9][a-z0-9.-]*|\\[[0-9a-f:.]+])(?<port>:[0-9]{1,5})?(?<path>(?:/[\\w~-][\\w.~-]*)*)/?",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.\\d+){3}|\\[::1]");

    private static final int SHORTEST_ADMIN_TOKEN = 32;

    private SettingValues() {}

    static Integer wholeNumber(String value, int least, int most) {
        if (!value.matches("[0-9]{1,10}") || Long.parseLong(value) < least || Long.parseLong(value) > most) {
            throw new IllegalArgumentException(
                    "a whole number from " + least + " to " + most + ", not \"" + value + "\"");
        }
        return Integer.valueOf(value);
    }

    static InetSocketAddress hostAndPort(String value) {
        Matcher parts = Pattern.compile("([\\w.-]+|\\[[\\w:.%]+]):([0-9]+)").matcher(value);
        if (!parts.matches()) {
            throw new IllegalArgumentException("HOST:PORT, such as 10.0.0.5:7800, not \"" + value + "\"");
        }
        return InetSocketAddress.createUnresolved(parts.group(1), wholeNumber(parts.group(2), 1, 65_535));
    }

    static String device(String value) {
        String device = value.toLowerCase(Locale.ROOT);
        if (!List.of("auto", "cpu", "gpu").contains(device)) {
            throw new IllegalArgumentException("auto, cpu or gpu, not \"" + value + "\"");
        }
        return device;
    }

    static Optional<String> adminToken(String value) {
        if (!value.isEmpty() && value.length() < SHORTEST_ADMIN_TOKEN) {
            throw new IllegalArgumentException(
                    "at least " + SHORTEST_ADMIN_TOKEN + " characters, and this one has " + value.length());
        }
        return Optional.of(value).filter(token -> !token.isEmpty());
    }

    static List<String> words(String value) {
        return split(value, "[,\\s]");
    }

    /** Names may hold spaces. Those of a directory hold commas too, and so are parted or ended by semicolons. */
    static List<String> names(String value) {
        return split(value, value.contains(";") ? ";" : ",");
    }

    /** Returns them as browsers write them. */
    static List<String> origins(String value) {
        return words(value).stream()
                .map(word -> {
                    Matcher parts = ADDRESS.matcher(word);
                    if (!parts.matches() || !parts.group("path").isEmpty()) {
                        throw new IllegalArgumentException(
                                "origins with no path or wildcard, such as https://portal.example.org, not \"" + word
                                        + "\"");
                    }
                    return origin(parts);
                })
                .toList();
    }

    /** Returns it with a closing slash. */
    static URI publicUrl(String value) {
        Matcher parts = ADDRESS.matcher(value);
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "an address such as https://intranet.example.org/precis/, not \"" + value + "\"");
        }
        return URI.create(origin(parts) + parts.group("path") + "/");
    }

    /** Returns it as written, since a token must name it exactly. Secrets go there, so it needs HTTPS off this machine. */
    static URI issuer(String value) {
        Matcher parts = ADDRESS.matcher(value);
        if (!parts.matches()
                || !(parts.group("scheme").equals("https")
                        || LOOPBACK.matcher(parts.group("host")).matches())) {
            throw new IllegalArgumentException(
                    "an HTTPS address without /.well-known, such as https://login.example.org/realms/staff, not \""
                            + value + "\"");
        }
        return URI.create(value);
    }

    private static String origin(Matcher parts) {
        String scheme = parts.group("scheme").toLowerCase(Locale.ROOT);
        String port = Objects.requireNonNullElse(parts.group("port"), "");
        boolean usual = port.equals(scheme.equals("https") ? ":443" : ":80");
        return scheme + "://" + parts.group("host").toLowerCase(Locale.ROOT) + (usual ? "" : port);
    }

    private static List<String> split(String value, String separator) {
        return Pattern.compile(separator)
                .splitAsStream(value)
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .toList();
    }
}
