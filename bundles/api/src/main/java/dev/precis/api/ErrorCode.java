package dev.precis.api;

import java.util.Locale;

/** Why something was refused or failed. Clients see the name in lower case, so names never change. */
public enum ErrorCode {
    /** The body is not the JSON that the call expects. */
    MALFORMED_REQUEST(400),
    UNAUTHORIZED(401),
    FORBIDDEN(403),
    NOT_FOUND(404),
    METHOD_NOT_ALLOWED(405),
    /** The name or file exists already. */
    CONFLICT(409),
    LIMIT_EXCEEDED(413),
    UNSUPPORTED_TYPE(415),
    /** A field or option has a value that it cannot take. */
    INVALID_VALUE(422),
    EMPTY_INPUT(422),
    UNKNOWN_ALGORITHM(422),
    LANGUAGE_UNAVAILABLE(422),
    MODEL_UNAVAILABLE(422),
    /** The file is of a known type, but is damaged, encrypted or holds no readable text. */
    UNREADABLE_FILE(422),
    /** A table's text column is missing or ambiguous. */
    COLUMN_NEEDED(422),
    URL_REFUSED(422),
    URL_FAILED(422),
    /** A jar was not deployed, and nothing changed. */
    PLUGIN_REFUSED(422),
    TOO_MANY_ATTEMPTS(429),
    /** A user has had their share for now. */
    RATE_LIMITED(429),
    /** An algorithm or language pack threw, or broke its contract. */
    PLUGIN_FAILED(500),
    /** Every worker that was given this input stopped answering, or failed on it. */
    WORKER_FAILED(500),
    /** The machine or the settings do not let Precis run. */
    BAD_SETUP(500),
    INTERNAL(500),
    /** The same request may succeed later. */
    BUSY(503);

    private final int httpStatus;

    ErrorCode(int httpStatus) {
        this.httpStatus = httpStatus;
    }

    public int httpStatus() {
        return httpStatus;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
