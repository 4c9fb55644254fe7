package dev.precis.webapp.internal.rest;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import io.javalin.http.Context;
import java.util.Objects;

/** The parameters in a call's address. */
final class Query {
    private static final int DEFAULT_ROWS = 20;
    private static final int MOST_ROWS = 1_000;

    private Query() {}

    /** Returns an empty text where it is absent. */
    static String text(Context call, String name) {
        return Objects.requireNonNullElse(call.queryParam(name), "");
    }

    static int number(Context call, String name, int otherwise) {
        String given = call.queryParam(name);
        if (given != null && !given.matches("[0-9]{1,9}")) {
            throw new PrecisException(ErrorCode.INVALID_VALUE, "\"" + name + "\" takes a whole number, 0 or more.");
        }
        return given == null ? otherwise : Integer.parseInt(given);
    }

    static int offset(Context call) {
        return number(call, "offset", 0);
    }

    static int limit(Context call) {
        return Math.min(MOST_ROWS, number(call, "limit", DEFAULT_ROWS));
    }
}
