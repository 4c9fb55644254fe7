package dev.precis.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Calls a server's REST API. A path is taken from {@code /api/v1/}, unless it starts with a slash. */
final class Api {
    private static final JsonMapper JSON = new JsonMapper();
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final URI base;
    private final String token;
    private final HttpClient client;

    /** Calls as an administrator. */
    Api(Server server) {
        this(server, Server.ADMIN_TOKEN);
    }

    /** With an empty token, calls carry none. */
    Api(Server server, String token) {
        this(server, token, CLIENT);
    }

    /** Calls over the connections of this client. */
    Api(Server server, String token, HttpClient client) {
        this(server.address(), token, client);
    }

    /** Calls the server whose first page has this address. */
    Api(URI home, String token, HttpClient client) {
        this.client = client;
        this.base = home.resolve("api/v1/");
        this.token = token;
    }

    Reply get(String path) {
        return send(request(path));
    }

    /** Posts a string as it is, and anything else as JSON. */
    Reply post(String path, Object body) {
        return send(json(path, body));
    }

    Reply post(String path, Form form) {
        return send(request(path).header("Content-Type", Form.TYPE).POST(BodyPublishers.ofByteArray(form.bytes())));
    }

    Reply upload(String path, byte[] body) {
        return send(request(path).POST(BodyPublishers.ofByteArray(body)));
    }

    byte[] download(String path) {
        return client.sendAsync(request(path).build(), BodyHandlers.ofByteArray())
                .join()
                .body();
    }

    HttpRequest.Builder request(String path) {
        HttpRequest.Builder request = HttpRequest.newBuilder(base.resolve(path)).timeout(PATIENCE);
        return token.isEmpty() ? request : request.header("Authorization", "Bearer " + token);
    }

    HttpRequest.Builder json(String path, Object body) {
        String json = body instanceof String written
                ? written
                : JSON.valueToTree(body).toString();
        return request(path).header("Content-Type", "application/json").POST(BodyPublishers.ofString(json));
    }

    Reply send(HttpRequest.Builder request) {
        return start(request).join();
    }

    CompletableFuture<Reply> start(HttpRequest.Builder request) {
        return client.sendAsync(request.build(), BodyHandlers.ofString(UTF_8)).thenApply(Reply::new);
    }

    /** Opens a connection and sends exactly this text, for what no HTTP client would send. */
    Socket sendRaw(String text) throws IOException {
        Socket socket = new Socket(InetAddress.getByName(base.getHost()), base.getPort());
        socket.setSoTimeout((int) PATIENCE.toMillis());
        socket.getOutputStream().write(text.getBytes(UTF_8));
        return socket;
    }

    /** Returns the head of a POST of JSON, whose body has yet to be sent. */
    String rawHead(String path, long length, String... headers) {
        return "POST " + base.resolve(path).toString().replaceFirst("^\\w+://[^/]+", "") + " HTTP/1.1\r\nHost: "
                + base.getAuthority()
                + "\r\nAuthorization: Bearer " + token + "\r\nContent-Type: application/json\r\nContent-Length: "
                + length
                + "\r\nConnection: close\r\n"
                + Stream.of(headers).map(header -> header + "\r\n").collect(Collectors.joining()) + "\r\n";
    }

    /** Sends exactly this text, and returns all that comes back. */
    String exchangeRaw(String text) throws IOException {
        try (Socket socket = sendRaw(text)) {
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    record Reply(int status, HttpHeaders headers, String body) {
        Reply(HttpResponse<String> response) {
            this(response.statusCode(), response.headers(), response.body());
        }

        String header(String name) {
            return headers.firstValue(name).orElse("");
        }

        /** Checks that it is a success, and returns its body. */
        JsonNode ok() {
            assertThat(status).as(body).isEqualTo(200);
            assertThat(header("Content-Type")).startsWith("application/json");
            return json();
        }

        /** Checks that it is this problem document, and returns its detail. */
        String problem(int expectedStatus, String code) {
            assertThat(status).as(body).isEqualTo(expectedStatus);
            assertThat(header("Content-Type")).startsWith("application/problem+json");
            assertThat(body).doesNotContain("Exception", "\\tat ");
            JsonNode problem = json();
            assertThat(problem.path("status").asInt()).isEqualTo(expectedStatus);
            assertThat(problem.path("code").asText()).as(body).isEqualTo(code);
            return problem.required("detail").asText();
        }

        JsonNode json() {
            try {
                return JSON.readTree(body);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
