package dev.precis.webapp.internal.rest;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.plugins.PluginInfo;
import dev.precis.plugins.Plugins;
import io.javalin.http.Context;
import java.io.IOException;

/** {@code /plugins}, for administrators. */
final class PluginResource {
    private final Plugins plugins;

    PluginResource(Plugins plugins) {
        this.plugins = plugins;
    }

    Items list(Context unused) {
        return new Items(plugins.list());
    }

    PluginInfo install(Context call) throws IOException {
        String actor = Caller.name(call);
        if (call.isMultipart()) {
            throw new PrecisException(
                    ErrorCode.UNSUPPORTED_TYPE,
                    "The jar is sent in a form. Send it as the whole body, as with curl --data-binary @plugin.jar.");
        }
        PluginInfo installed = plugins.install(actor, call.req().getInputStream());
        call.status(201);
        return installed;
    }

    PluginInfo rollBack(Context call) {
        return plugins.rollBack(Caller.name(call), call.pathParam("id"));
    }

    PluginInfo setEnabled(Context call, boolean enabled) {
        return plugins.setEnabled(Caller.name(call), call.pathParam("id"), enabled);
    }

    void remove(Context call) {
        plugins.remove(Caller.name(call), call.pathParam("id"));
        call.status(204);
    }
}
