package dev.precis.webapp.internal.network;

import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import java.time.Duration;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.CrossOriginHandler;
import org.eclipse.jetty.util.Callback;

/** Lets the scripts of the listed origins call the REST API with a token. The pages stay closed to them. */
public final class Cors extends CrossOriginHandler {
    private final Settings settings;

    public Cors(Settings settings, Handler next) {
        this.settings = settings;
        setHandler(next);
        setAllowedOriginPatterns(
                settings.get(Setting.CORS_ORIGINS).stream().map(Pattern::quote).collect(Collectors.toSet()));
        setAllowCredentials(false);
        setAllowedMethods(Set.of("GET", "POST", "PUT", "PATCH", "DELETE"));
        setAllowedHeaders(Set.of("Authorization", "Content-Type", "Idempotency-Key"));
        setExposedHeaders(Set.of("Location", "Retry-After", "Content-Disposition"));
        setPreflightMaxAge(Duration.ofMinutes(10));
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        boolean open = !getAllowedOriginPatterns().isEmpty()
                && PublicAddress.pathOf(request, settings).startsWith("/api/");
        return open ? super.handle(request, response, callback) : getHandler().handle(request, response, callback);
    }
}
