package dev.precis.webapp.internal;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.engine.Problem;
import dev.precis.engine.ReplyJson;
import dev.precis.runtime.Alarms;
import dev.precis.runtime.Settings;
import dev.precis.webapp.internal.network.SecurityHeaders;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns every failure into a problem document: ours, and as Jetty's error handler, Jetty's own. */
public final class Problems implements Request.Handler {
    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);
    private static final int SECONDS_WHILE_BUSY = 2;
    private static final int SECONDS_WHILE_LOCKED_OUT = 60;

    private final Settings settings;

    public Problems(Settings settings) {
        this.settings = settings;
    }

    /** Returns what to tell a user about a failure. One that nobody foresaw is logged. */
    public static PrecisException explain(Throwable failure) {
        Optional<PrecisException> foreseen =
                failure instanceof PrecisException ours ? Optional.of(ours) : TransferFaults.explain(failure);
        if (foreseen.isPresent()) {
            Alarms.raiseIfTheMachines(foreseen.get());
            return foreseen.get();
        }
        if (failure instanceof OutOfMemoryError) {
            LOG.error("A request ran out of memory. Give Java more, as in JAVA_OPTS=-Xmx4g, or lower the limits.");
            return new PrecisException(
                    ErrorCode.BUSY, "The server ran out of memory. Try again later, or with less text.");
        }
        // Its message may quote a user's text, so only its type and place are logged.
        Throwable withoutMessage = new Throwable(failure.getClass().getName());
        withoutMessage.setStackTrace(failure.getStackTrace());
        LOG.error("A request failed.", withoutMessage);
        return new PrecisException(
                ErrorCode.INTERNAL,
                "Something went wrong on the server. Try again, and if it fails again ask an administrator to read the log.");
    }

    /** Returns the headers that a reply with this problem carries. */
    public static Map<String, String> headers(Problem problem) {
        Map<String, String> headers = new HashMap<>(Map.of("Content-Type", "application/problem+json"));
        switch (problem.status()) {
            case HttpStatus.UNAUTHORIZED_401 -> headers.put("WWW-Authenticate", "Bearer realm=\"Precis\"");
            case HttpStatus.TOO_MANY_REQUESTS_429 ->
                headers.put("Retry-After", String.valueOf(SECONDS_WHILE_LOCKED_OUT));
            case HttpStatus.SERVICE_UNAVAILABLE_503 -> headers.put("Retry-After", String.valueOf(SECONDS_WHILE_BUSY));
            default -> {}
        }
        return headers;
    }

    public Problem of(Request request, Throwable failure) {
        // Jetty refuses a body while somebody else is reading it, and they may have wrapped the refusal.
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof HttpException refusal && refusal.getCode() == HttpStatus.PAYLOAD_TOO_LARGE_413) {
                return of(request, refusal.getCode());
            }
        }
        return Problem.of(explain(failure));
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws IOException {
        Problem problem = of(request, response.getStatus());
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        ReplyJson.write(problem, body);
        new SecurityHeaders(settings).putOn(response.getHeaders());
        headers(problem).forEach(response.getHeaders()::put);
        response.write(true, ByteBuffer.wrap(body.toByteArray()), callback);
        return true;
    }

    private Problem of(Request request, int status) {
        String title = HttpStatus.getMessage(status);
        BiFunction<ErrorCode, String, Problem> problem =
                (code, detail) -> new Problem(title, status, code.id(), detail);
        return switch (status) {
            case HttpStatus.FORBIDDEN_403 -> problem.apply(ErrorCode.FORBIDDEN, "This is not allowed. Sign in again.");
            case HttpStatus.NOT_FOUND_404 ->
                problem.apply(ErrorCode.NOT_FOUND, "Nothing is at this address. Check its spelling.");
            case HttpStatus.PAYLOAD_TOO_LARGE_413 ->
                Problem.of(settings.limitExceeded(BodyLimits.of(request, settings), "bytes"));
            case HttpStatus.URI_TOO_LONG_414, HttpStatus.REQUEST_HEADER_FIELDS_TOO_LARGE_431 ->
                problem.apply(
                        ErrorCode.LIMIT_EXCEEDED, "The address or the headers are too long. Send text in the body.");
            case HttpStatus.INTERNAL_SERVER_ERROR_500 ->
                problem.apply(ErrorCode.INTERNAL, "The server failed. Ask an administrator to read its log.");
            case HttpStatus.SERVICE_UNAVAILABLE_503 ->
                problem.apply(ErrorCode.BUSY, "The server is stopping. Try again shortly.");
            default ->
                problem.apply(
                        ErrorCode.MALFORMED_REQUEST,
                        "This is not an HTTP request that the server accepts. Check its method, address and headers.");
        };
    }
}
