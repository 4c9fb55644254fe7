package dev.precis.runtime;

import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses the settings that are lists or web addresses. A wrong value throws with what the setting takes. */
final class SettingValues {
    private static final Pattern ADDRESS = Pattern.compile(
            "(?<scheme>https?)://(?<host>[a-z0-9][a-z0-9.-]*|\\[[0-9a-f:.]+])(?<port>:[0-9]{1,5})?(?<path>(?:/[\\w~-][\\w.~-]*)*)/?",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.\\d+){3}|\\[::1]");

    private SettingValues() {}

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
