package dev.precis.webapp.internal.network;

import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import java.util.List;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.PreEncodedHttpField;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.Request;

/** Puts the same protective headers on every reply. */
public final class SecurityHeaders implements HttpConfiguration.Customizer {
    private final HttpFields.Mutable headers = HttpFields.build();
    private final boolean https;

    public SecurityHeaders(Settings settings) {
        https = PublicAddress.isHttps(settings);
        List<String> portals = settings.get(Setting.EMBED_ORIGINS);
        // Vaadin needs inline and evaluated scripts. Nothing may come from, or go to, another origin.
        add(
                "Content-Security-Policy",
                "default-src 'self' data:; script-src 'self' 'unsafe-inline' 'unsafe-eval';"
                        + " style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'self';"
                        + " form-action 'self'; frame-ancestors "
                        + (portals.isEmpty() ? "'none'" : String.join(" ", portals)));
        if (portals.isEmpty()) {
            add("X-Frame-Options", "DENY");
        }
        add("X-Content-Type-Options", "nosniff");
        // The address of the set-up page holds a secret.
        add("Referrer-Policy", "no-referrer");
        add("Permissions-Policy", "camera=(), microphone=(), geolocation=()");
    }

    public void putOn(HttpFields.Mutable reply) {
        headers.forEach(reply::put);
    }

    @Override
    public Request customize(Request request, HttpFields.Mutable responseHeaders) {
        putOn(responseHeaders);
        // Behind a proxy that ends TLS, this marks the session cookie Secure. A forged header only locks out its
        // sender.
        return https || request.getHeaders().contains(HttpHeader.X_FORWARDED_PROTO, "https")
                ? asSecure(request)
                : request;
    }

    private void add(String name, String value) {
        headers.add(new PreEncodedHttpField(name, value));
    }

    private static Request asSecure(Request request) {
        return new Request.Wrapper(request) {
            @Override
            public boolean isSecure() {
                return true;
            }
        };
    }
}
