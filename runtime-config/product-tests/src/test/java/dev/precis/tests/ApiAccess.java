package dev.precis.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.precis.tests.Intranet.Role;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every operation of the API, as nobody and as each role, with each request and reply checked against openapi.json. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class ApiAccess {
    /** The least role, the operation, the status that it then gives, and what is sent. They run in this order. */
    private static final List<Row> TABLE = """
            nobody   GET     /health/live                                     200
            nobody   GET     /health/ready                                    200
            reader   GET     /metrics                                         200
            reader   GET     /api/v1/openapi.json                             200
            reader   GET     /api/v1/me                                       200
            reader   GET     /api/v1/algorithms                               200
            reader   GET     /api/v1/languages                                200
            reader   POST    /api/v1/summaries                                200  text
            reader   POST    /api/v1/summaries                                200  table
            reader   POST    /api/v1/analyses                                 200  languages
            reader   POST    /api/v1/jobs                                     202  batch
            reader   GET     /api/v1/jobs/{id}/result                         200
            reader   GET     /api/v1/jobs/{id}/result?format=csv              200
            reader   POST    /api/v1/jobs                                     202  text
            reader   GET     /api/v1/jobs?limit=5                             200
            reader   GET     /api/v1/jobs/{id}                                200
            reader   POST    /api/v1/jobs/{id}/cancel                         200
            reader   POST    /api/v1/jobs/{id}/retry                          409
            reader   GET     /api/v1/jobs/{id}/curve                          200
            reader   DELETE  /api/v1/jobs/{id}                                200
            reader   GET     /api/v1/models                                   200
            manager  GET     /api/v1/trainers                                 200
            manager  POST    /api/v1/corpora?name=tried                       201  corpus
            manager  GET     /api/v1/corpora                                  200
            manager  GET     /api/v1/corpora/{name}                           200
            manager  GET     /api/v1/corpora/{name}/file                      200
            manager  GET     /api/v1/corpora/{name}/rows?offset=1             200
            manager  GET     /api/v1/corpora/{name}/rows/{index}              200
            manager  PUT     /api/v1/corpora/{name}/rows/{index}/ticked       200  ticks
            manager  POST    /api/v1/jobs                                     202  evaluation
            manager  GET     /api/v1/jobs/{id}/rows                           200
            manager  POST    /api/v1/jobs                                     202  training
            manager  GET     /api/v1/models/{algorithm}/{name}/file           200
            manager  DELETE  /api/v1/models/{algorithm}/{name}                204
            manager  POST    /api/v1/models?name=tried                        201  model
            manager  GET     /api/v1/models/{algorithm}/{name}                200
            manager  POST    /api/v1/models/{algorithm}/{name}/activate       200
            manager  POST    /api/v1/models/{algorithm}/{name}/rollback       200
            manager  DELETE  /api/v1/models/{algorithm}/{name}                204
            manager  DELETE  /api/v1/corpora/{name}                           204
            admin    GET     /api/v1/workers                                  200
            admin    POST    /api/v1/plugins                                  201  jar-1
            admin    POST    /api/v1/plugins                                  201  jar-2
            admin    GET     /api/v1/plugins                                  200
            admin    POST    /api/v1/plugins/{id}/rollback                    200
            admin    POST    /api/v1/plugins/{id}/disable                     200
            admin    POST    /api/v1/plugins/{id}/enable                      200
            admin    DELETE  /api/v1/plugins/{id}                             204
            admin    POST    /api/v1/users                                    201  user
            admin    PATCH   /api/v1/users/{name}                             200  change
            admin    GET     /api/v1/users                                    200
            admin    DELETE  /api/v1/users/{name}                             204
            admin    GET     /api/v1/audit?q=tried                            200
            """.lines().map(Row::parse).toList();

    private static final JsonMapper JSON = new JsonMapper();

    private final Intranet intranet;
    private final ApiDescription description;
    private String job = "none";
    private byte[] model = new byte[0];

    private record Row(Role least, String method, String address, int status, String body) {
        static Row parse(String line) {
            String[] cells = (line + " ").split(" +", -1);
            return new Row(
                    Role.valueOf(cells[0].toUpperCase(Locale.ROOT)),
                    cells[1],
                    cells[2],
                    Integer.parseInt(cells[3]),
                    cells[4]);
        }

        String operation() {
            return method + " " + address.replaceFirst("\\?.*", "");
        }

        List<String> named(String pattern) {
            return Pattern.compile(pattern)
                    .matcher(address)
                    .results()
                    .map(found -> found.group(1))
                    .toList();
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Body(String type, byte[] bytes) {
        static Body json(Object value) {
            return new Body(
                    "application/json", JSON.valueToTree(value).toString().getBytes(UTF_8));
        }

        JsonNode tree() {
            return new Api.Reply(0, null, new String(bytes, UTF_8)).json();
        }
    }

    ApiAccess(Intranet intranet) {
        this.intranet = intranet;
        Api admin = intranet.api(Server.ADMIN_TOKEN);
        description = new ApiDescription(admin.get("openapi.json").ok());
        admin.upload("plugins", Parrots.jar(intranet.folder).bytes());
    }

    /** The served description lists every route, whether or not openapi.json does. */
    @Test
    void theTableAndTheDescriptionHoldEveryOperation() {
        assertThat(TABLE.stream().map(Row::operation).distinct())
                .as("Each operation needs a row in this class's table")
                .containsExactlyInAnyOrderElementsOf(description.operations().keySet());
        for (Row row : TABLE) {
            JsonNode operation = description.operations().get(row.operation());
            Role least = TABLE.stream()
                    .filter(other -> other.operation().equals(row.operation()))
                    .findFirst()
                    .orElseThrow()
                    .least();
            assertThat(operation.fieldNames())
                    .toIterable()
                    .as("%s in openapi.json", row.operation())
                    .contains("operationId", "summary", "responses");
            assertThat(operation.path("x-role").asText("nobody"))
                    .as(row.operation())
                    .isEqualTo(least.id());
            assertThat(description.parameters(row.operation(), "path")).isEqualTo(row.named("\\{(\\w+)}"));
            assertThat(row.named("(\\w+)=")).isSubsetOf(description.parameters(row.operation(), "query"));
        }
        assertThat(description.operations().values())
                .extracting(operation -> operation.get("operationId"))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource
    void eachRoleGetsWhatTheTableSays(Role role) {
        Api api = intranet.as(role).api();
        for (Row row : TABLE) {
            boolean admitted = role.compareTo(row.least()) >= 0;
            Api.Reply reply = send(api, row);
            assertThat(reply.status())
                    .as("%s: %s", row, reply.body())
                    .isEqualTo(admitted ? row.status() : refusal(role));
            description.checkReply(row.operation(), reply);
            if (reply.status() == 202) {
                job = reply.json().required("id").asText();
                assertThat(reply.header("Location")).isEqualTo("/precis/api/v1/jobs/" + job);
                description.checkReply("GET /api/v1/jobs/{id}", awaitJob(api));
            } else if (reply.header("Content-Type").equals("application/zip")) {
                model = api.download("models/parrot/tried/file");
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"READER", "MANAGER", "ADMIN"})
    void nobodyReachesAnothersJob(Role owner) {
        Api own = intranet.as(owner).api();
        job = JobApi.accepted(own.post("jobs", JobApi.request("lead", "", Articles.ENGLISH)));
        awaitJob(own);
        for (Role other : EnumSet.complementOf(EnumSet.of(owner, Role.NOBODY))) {
            Api api = intranet.as(other).api();
            TABLE.stream()
                    .filter(row -> row.address().contains("/jobs/{id}"))
                    .forEach(row -> assertThat(send(api, row).status())
                            .as("%s as %s", row, other)
                            .isEqualTo(other.compareTo(row.least()) >= 0 ? 404 : 403));
            assertThat(api.get("jobs").ok().findValuesAsText("id")).doesNotContain(job);
        }
        assertThat(own.get("jobs/" + job).ok().at("/result/summary").asText()).contains("bridge");
    }

    private static int refusal(Role role) {
        return role == Role.NOBODY ? 401 : 403;
    }

    /** Asks seldom enough to stay within the rate limit. */
    private Api.Reply awaitJob(Api api) {
        Patience.until(
                () -> assertThat(api.get("jobs/" + job).ok().path("state").asText())
                        .isEqualTo("succeeded"),
                Duration.ofMinutes(1).dividedBy(Intranet.REQUESTS_PER_MINUTE));
        return api.get("jobs/" + job);
    }

    private Api.Reply send(Api api, Row row) {
        String path = row.address()
                .replace("jobs/{id}", "jobs/" + job)
                .replace("{id}", "test.tried")
                .replace("{algorithm}", "parrot")
                .replace("{name}", "tried")
                .replace("{index}", "0");
        HttpRequest.Builder request = api.request("/precis" + path);
        if (row.body().isEmpty()) {
            return api.send(request.method(row.method(), BodyPublishers.noBody()));
        }
        Body body = body(row.body());
        description.checkRequest(row.operation(), body.type(), body::tree);
        return api.send(request.header("Content-Type", body.type())
                .method(row.method(), BodyPublishers.ofByteArray(body.bytes())));
    }

    private Body body(String name) {
        List<Object> english = List.of(Map.of("title", "News", "text", Articles.ENGLISH));
        return switch (name) {
            case "text" ->
                Body.json(
                        Map.of("documents", english, "length", Map.of("words", 30), "explain", true, "keyPhrases", 3));
            case "table" ->
                new Body(
                        Form.TYPE,
                        new Form()
                                .file("reviews.csv", Articles.REVIEWS)
                                .field("request", "{\"groupBy\": \"product\", \"aspects\": [\"lamp\"]}")
                                .bytes());
            case "languages" ->
                Body.json(Map.of(
                        "documents", List.of(Map.of("text", Articles.HINDI), Map.of("text", Articles.JAPANESE))));
            case "batch" -> Body.json(Map.of("type", "batch", "documents", english));
            case "corpus" -> new Body("application/jsonl", (Parrots.corpus(12) + "{broken\n").getBytes(UTF_8));
            case "ticks" -> Body.json(List.of(Parrots.OPENING));
            case "evaluation" ->
                Body.json(Map.of("type", name, "algorithm", "lead,parrot", "parameters", Map.of("corpus", "tried")));
            case "training" ->
                Body.json(Map.of(
                        "type", name, "algorithm", "parrot", "parameters", Map.of("corpus", "tried", "name", "tried")));
            case "model" -> new Body("application/zip", model);
            case "jar-1", "jar-2" ->
                new Body("application/java-archive", new TestJar("tried", name.substring(4) + ".0.0").bytes());
            case "user" -> Body.json(Map.of("name", "tried", "password", Precis.PASSWORD, "role", "manager"));
            case "change" -> Body.json(Map.of("role", "reader", "enabled", false));
            default -> throw new AssertionError(name);
        };
    }
}
