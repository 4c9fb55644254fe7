package dev.precis.webapp.internal.pages;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.VaadinServletRequest;
import com.vaadin.flow.server.VaadinSession;
import dev.precis.accounts.SignIn;
import dev.precis.accounts.User;
import dev.precis.runtime.Settings;
import java.util.Optional;

/** Who is at the browser that the current request came from. */
public final class Visitor {
    private Visitor() {}

    /** Returns the name of the user whose page is being built or clicked. */
    public static String name() {
        return user().orElseThrow().name();
    }

    public static Optional<User> user() {
        return Sessions.signInOf(VaadinSession.getCurrent().getSession()).map(SignIn::user);
    }

    /** Goes on with this session under a new sign-in. */
    public static void renew(SignIn signIn, Settings settings) {
        Sessions.renew(VaadinServletRequest.getCurrent(), signIn, settings);
    }

    /** Signs in, and opens the page that asked for it. */
    static void signIn(SignIn signIn, Settings settings) {
        String wanted = Sessions.begin(VaadinServletRequest.getCurrent(), signIn, settings);
        // A real page load is what makes a password manager offer to save.
        UI.getCurrent().getPage().executeJs("location.replace(document.baseURI + $0)", wanted);
    }

    static void signOut() {
        UI.getCurrent().getPage().setLocation("sign-in");
        VaadinSession.getCurrent().getSession().invalidate();
    }
}
