package dev.precis.webapp.internal.pages;

import com.vaadin.flow.server.WrappedSession;
import dev.precis.accounts.SignIn;
import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpSession;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a browser's session remembers about signing in. */
public final class Sessions {
    private static final String SIGN_IN = SignIn.class.getName();
    private static final String WANTED = "precis.wanted";
    private static final String REFUSAL = "precis.refusal";
    /** A view's address, and nothing that could lead to another site. */
    private static final Pattern VIEW = Pattern.compile("[a-z][a-z-]*(/\\w[\\w.-]*){0,3}");

    private Sessions() {}

    /** Signs a session in, and returns the address, from the base path, of the view that asked for that. */
    public static String begin(HttpServletRequest request, SignIn signIn, Settings settings) {
        HttpSession session = request.getSession();
        // Another tab may have signed in first, and its open pages must not pass to someone else.
        if (session.getAttribute(SIGN_IN) instanceof SignIn earlier && !earlier.equals(signIn)) {
            throw new PrecisException(
                    ErrorCode.CONFLICT,
                    "This browser is signed in as " + earlier.user().name() + " in another tab. Sign out there first.");
        }
        renew(request, signIn, settings);
        return session.getAttribute(WANTED) instanceof String path
                        && VIEW.matcher(path).matches()
                ? path
                : "";
    }

    /** Ends a session that is signed in, and with it its open pages. */
    public static void endIfSignedIn(HttpSession session) {
        if (session.getAttribute(SIGN_IN) != null) {
            session.invalidate();
        }
    }

    static void renew(HttpServletRequest request, SignIn signIn, Settings settings) {
        // Whoever knew the session's id before must gain nothing by it.
        request.changeSessionId();
        request.getSession().setAttribute(SIGN_IN, signIn);
        request.getSession().setMaxInactiveInterval(60 * settings.get(Setting.SESSION_MINUTES));
    }

    /** Keeps a message for the sign-in page. */
    public static void leaveRefusal(HttpSession session, PrecisException reason) {
        session.setAttribute(REFUSAL, reason);
    }

    static void want(WrappedSession session, String path) {
        session.setAttribute(WANTED, path);
    }

    static Optional<PrecisException> takeRefusal(WrappedSession session) {
        Optional<PrecisException> reason = Optional.ofNullable((PrecisException) session.getAttribute(REFUSAL));
        session.removeAttribute(REFUSAL);
        return reason;
    }

    static Optional<SignIn> signInOf(WrappedSession session) {
        return Optional.ofNullable((SignIn) session.getAttribute(SIGN_IN));
    }
}
