package dev.precis.webapp.internal.network;

import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import org.eclipse.jetty.server.Request;

/** What the settings say of the address at which browsers see the server. */
public final class PublicAddress {
    private PublicAddress() {}

    /** Returns the path that everything lies under, such as {@code /precis}. It is empty for the root. */
    public static String basePath(Settings settings) {
        return settings.get(Setting.PUBLIC_URL)
                .map(url -> url.getPath().substring(0, url.getPath().length() - 1))
                .orElse("");
    }

    /** Returns a request's path as it would be with no base path. */
    public static String pathOf(Request request, Settings settings) {
        String path = String.valueOf(request.getHttpURI().getPath());
        String base = basePath(settings);
        return path.startsWith(base) ? path.substring(base.length()) : path;
    }

    /** Says whether browsers use HTTPS, be it to this server or to a proxy. */
    public static boolean isHttps(Settings settings) {
        return settings.get(Setting.PUBLIC_URL)
                .map(url -> url.getScheme().equals("https"))
                .orElseGet(() -> settings.get(Setting.TLS_CERTIFICATE).isPresent());
    }
}
