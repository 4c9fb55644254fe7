package dev.precis.webapp.internal.pages;

import com.vaadin.flow.server.WrappedSession;
import dev.precis.accounts.SignIn;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import jakarta.servlet.http.HttpSession;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a browser's session remembers about signing in. */
public final class Sessions {
    private static final String SIGN_IN = SignIn.class.getName();
    private static final String WANTED = "precis.wanted";
    private static final String REFUSAL = "precis.refusal";
    /** A view's address, and nothing that could lead to another site. */
    private static final Pattern VIEW = Pattern.compile("[a-z][a-z-]*(/\\w[\\w.-]*)?");

    private Sessions() {}

    /** The session must have an id that is new since the user proved who they are. */
    public static void begin(HttpSession session, SignIn signIn, Settings settings) {
        session.setAttribute(SIGN_IN, signIn);
        session.setMaxInactiveInterval(60 * settings.get(Setting.SESSION_MINUTES));
    }

    /** Returns the address, from the base path, of the view that asked for the sign-in. */
    public static String wantedPage(HttpSession session) {
        return session.getAttribute(WANTED) instanceof String path
                        && VIEW.matcher(path).matches()
                ? path
                : "";
    }

    /** Keeps a message for the sign-in page. */
    public static void leaveRefusal(HttpSession session, String reason) {
        session.setAttribute(REFUSAL, reason);
    }

    static void want(WrappedSession session, String path) {
        session.setAttribute(WANTED, path);
    }

    static Optional<String> takeRefusal(WrappedSession session) {
        Optional<String> reason = Optional.ofNullable((String) session.getAttribute(REFUSAL));
        session.removeAttribute(REFUSAL);
        return reason;
    }

    static Optional<SignIn> signInOf(WrappedSession session) {
        return Optional.ofNullable((SignIn) session.getAttribute(SIGN_IN));
    }
}
