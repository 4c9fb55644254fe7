package dev.precis.webapp.internal.rest;

import dev.precis.accounts.Role;
import dev.precis.webapp.internal.TransferFaults;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import java.io.IOException;

/** Adds the API's routes, each with the least role that may call it, and tells {@link OpenApi} of them. */
final class Routes {
    private final RoutesConfig javalin;
    private final OpenApi openApi;

    Routes(RoutesConfig javalin, OpenApi openApi) {
        this.openApi = openApi;
        this.javalin = javalin;
    }

    void getWithoutToken(String path, Handler handler) {
        openApi.add(new OpenApi.Route(HandlerType.GET.name(), path, null));
        javalin.get(path, handler);
    }

    void get(Role role, String path, Handler handler) {
        add(HandlerType.GET, role, path, handler);
    }

    void post(Role role, String path, Handler handler) {
        add(HandlerType.POST, role, path, handler);
    }

    void put(Role role, String path, Handler handler) {
        add(HandlerType.PUT, role, path, handler);
    }

    void patch(Role role, String path, Handler handler) {
        add(HandlerType.PATCH, role, path, handler);
    }

    void delete(Role role, String path, Handler handler) {
        add(HandlerType.DELETE, role, path, handler);
    }

    private void add(HandlerType method, Role role, String path, Handler handler) {
        openApi.add(new OpenApi.Route(method.name(), path, role));
        javalin.addHttpHandler(method, path, call -> {
            Caller.require(call, role);
            try {
                handler.handle(call);
            } catch (IOException e) {
                // Javalin would answer a stalled client itself, with no words.
                throw TransferFaults.stallOrDisk(e).map(Exception.class::cast).orElse(e);
            }
        });
    }
}
