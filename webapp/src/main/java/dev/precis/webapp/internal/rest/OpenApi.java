package dev.precis.webapp.internal.rest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precis.accounts.Role;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The API's description: the resource {@code openapi.json}, with what only the running server knows. Each role comes
 * from the route itself, so a route that the file lacks shows as an operation with nothing else in it.
 */
public final class OpenApi {
    /** A route with no role needs no token. */
    record Route(String method, String path, @Nullable Role role) {}

    private final String basePath;
    private final String version;
    private final List<Route> routes = new CopyOnWriteArrayList<>();

    public OpenApi(String basePath, String version) {
        this.basePath = basePath;
        this.version = version;
    }

    public JsonNode document() {
        ObjectNode document = read();
        document.withObjectProperty("info").put("version", version);
        document.putArray("servers").addObject().put("url", basePath.isEmpty() ? "/" : basePath);
        for (Route route : routes) {
            ObjectNode operation = document.withObjectProperty("paths")
                    .withObjectProperty(route.path())
                    .withObjectProperty(route.method().toLowerCase(Locale.ROOT));
            Role role = route.role();
            if (role == null) {
                operation.putArray("security");
            } else {
                String description = operation.path("description").asText() + "\n\nLeast role: `" + role.id() + "`.";
                operation.put("x-role", role.id()).put("description", description.strip());
            }
        }
        return document;
    }

    void add(Route route) {
        routes.add(route);
    }

    private static ObjectNode read() {
        try (InputStream file = OpenApi.class.getResourceAsStream("/openapi.json")) {
            return (ObjectNode) new JsonMapper().readTree(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
