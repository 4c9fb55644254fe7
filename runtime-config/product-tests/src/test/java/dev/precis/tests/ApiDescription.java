package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** The served {@code openapi.json}, against which calls are checked. An operation is named like {@code GET /metrics}. */
final class ApiDescription {
    private static final SchemaRegistry SCHEMAS = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);

    private final JsonNode document;
    private final Map<String, JsonNode> operations = new TreeMap<>();

    ApiDescription(JsonNode document) {
        this.document = document;
        document.required("paths")
                .properties()
                .forEach(path -> path.getValue()
                        .properties()
                        .forEach(method -> operations.put(
                                method.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey(), method.getValue())));
        // Clients must put up with new fields, but here each must be described.
        closeObjects(document);
    }

    Map<String, JsonNode> operations() {
        return operations;
    }

    JsonNode resolve(JsonNode node) {
        return node.has("$ref") ? document.requiredAt(node.get("$ref").asText().substring(1)) : node;
    }

    List<String> parameters(String operation, String place) {
        return operations
                .get(operation)
                .path("parameters")
                .valueStream()
                .map(this::resolve)
                .filter(parameter -> parameter.required("in").asText().equals(place))
                .map(parameter -> parameter.required("name").asText())
                .toList();
    }

    void checkRequest(String operation, String type, Supplier<JsonNode> body) {
        check(operation + " takes", resolve(operations.get(operation).required("requestBody")), type, body);
    }

    void checkReply(String operation, Api.Reply reply) {
        String status = reply.status() < 400 ? String.valueOf(reply.status()) : "default";
        JsonNode response =
                resolve(operations.get(operation).required("responses").required(status));
        if (reply.status() != 204) {
            check(operation + " gives", response, reply.header("Content-Type"), reply::json);
        }
    }

    private void check(String what, JsonNode message, String contentType, Supplier<JsonNode> body) {
        String type = contentType.replaceFirst(";.*", "");
        assertThat(message.required("content").fieldNames())
                .toIterable()
                .as(what)
                .contains(type);
        if (type.endsWith("json")) {
            ObjectNode schema =
                    message.get("content").get(type).required("schema").deepCopy();
            schema.set("components", document.get("components"));
            assertThat(SCHEMAS.getSchema(schema).validate(body.get()))
                    .as("openapi.json on what %s", what)
                    .isEmpty();
        }
    }

    private static void closeObjects(JsonNode node) {
        node.forEach(ApiDescription::closeObjects);
        if (node instanceof ObjectNode schema && schema.has("properties") && !schema.has("additionalProperties")) {
            schema.put("additionalProperties", false);
        }
    }
}
