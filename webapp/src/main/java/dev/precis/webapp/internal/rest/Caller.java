package dev.precis.webapp.internal.rest;

import dev.precis.accounts.Role;
import dev.precis.accounts.User;
import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.webapp.internal.Services;
import io.javalin.http.Context;
import java.util.Objects;

/** Who made a call. */
final class Caller {
    private static final String BEARER = "Bearer ";
    private static final String USER = User.class.getName();

    private Caller() {}

    /** Throws unless the call carries a valid token, and its user is within their rate limit. */
    static void admit(Context call, Services services) {
        String header = Objects.requireNonNullElse(call.header("Authorization"), "");
        if (!header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            throw new PrecisException(
                    ErrorCode.UNAUTHORIZED,
                    "This call needs the header \"Authorization: Bearer TOKEN\". Make a token on the Account page, or with \"precis token create\".");
        }
        User user = services.tokens()
                .authenticate(header.substring(BEARER.length()).strip())
                .orElseThrow(
                        () -> new PrecisException(
                                ErrorCode.UNAUTHORIZED,
                                "The token is unknown, has expired or was revoked, or its user has not used single sign-on for a long time. Sign in, or make a new one on the Account page, or with \"precis token create\"."));
        try {
            services.requestLimit().spend(user);
        } catch (PrecisException tooMany) {
            call.header("Retry-After", String.valueOf(services.requestLimit().secondsToNext()));
            throw tooMany;
        }
        call.attribute(USER, user);
    }

    static User of(Context call) {
        return Objects.requireNonNull(call.attribute(USER));
    }

    static String name(Context call) {
        return of(call).name();
    }

    /** Throws unless the caller's role is this one or includes it. */
    static void require(Context call, Role role) {
        if (!of(call).has(role)) {
            throw new PrecisException(
                    ErrorCode.FORBIDDEN,
                    role == Role.ADMIN
                            ? "This call is for administrators. Use an administrator's token."
                            : "This call is for model managers and administrators. Use the token of one.");
        }
    }
}
