package dev.precis.webapp.internal;

import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import dev.precis.webapp.internal.network.PublicAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.SizeLimitHandler;
import org.eclipse.jetty.util.Callback;

/** Bounds the size of every request. A batch or a corpus, which goes straight to disk, may be larger than the rest. */
public final class BodyLimits extends Handler.Wrapper {
    /** How the address of a page's upload ends where it may be large. Vaadin serves it only to the page that made it. */
    public static final String LARGE_UPLOAD = "large-upload";

    private final Settings settings;
    private final Map<Setting<Integer>, Handler> limited = new HashMap<>();

    BodyLimits(Settings settings, Handler next) {
        super(next);
        this.settings = settings;
        for (Setting<Integer> limit : List.of(Setting.MAX_REQUEST_BYTES, Setting.MAX_BATCH_BYTES)) {
            limited.put(limit, new SizeLimitHandler(settings.get(limit), -1) {
                @Override
                public Handler getHandler() {
                    return next;
                }
            });
        }
    }

    static Setting<Integer> of(Request request, Settings settings) {
        String type = String.valueOf(request.getHeaders().get(HttpHeader.CONTENT_TYPE))
                .toLowerCase(Locale.ROOT);
        String path = PublicAddress.pathOf(request, settings);
        boolean large = (path.equals("/api/v1/jobs") && type.startsWith("multipart/form-data"))
                || path.equals("/api/v1/corpora")
                || path.equals("/api/v1/models")
                || (path.startsWith("/VAADIN/dynamic/resource/") && path.endsWith("/" + LARGE_UPLOAD));
        return large ? Setting.MAX_BATCH_BYTES : Setting.MAX_REQUEST_BYTES;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        return Objects.requireNonNull(limited.get(of(request, settings))).handle(request, response, callback);
    }
}
