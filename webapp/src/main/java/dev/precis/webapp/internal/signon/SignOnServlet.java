package dev.precis.webapp.internal.signon;

import dev.precis.accounts.SignIn;
import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import dev.precis.runtime.Trust;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.pages.Sessions;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;
import java.io.IOException;
import java.net.URI;
import javax.net.ssl.SSLSocketFactory;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.ee10.servlet.ServletHolder;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** {@code /sign-on} sends a browser to the provider, and {@code /sign-on/callback} takes it back. */
public final class SignOnServlet extends HttpServlet {
    private static final Logger LOG = LoggerFactory.getLogger(SignOnServlet.class);
    private static final String ATTEMPT = Attempt.class.getName();

    private final Services services;
    private final URI home;
    private final SSLSocketFactory trust;
    private volatile @Nullable Provider provider;

    private SignOnServlet(Services services) {
        this.services = services;
        Settings settings = services.settings();
        home = settings.get(Setting.PUBLIC_URL)
                .orElseThrow(() -> missing("public-url, to which the provider sends people back"));
        if (settings.get(Setting.OIDC_CLIENT_ID).isEmpty()) {
            throw missing("oidc-client-id");
        }
        if (!Claims.anyGroupIsListed(settings)) {
            throw missing("oidc-reader-groups, in which * admits everyone that the provider knows");
        }
        trust = Trust.FILE_ALONE.context(settings, Setting.OIDC_CA_FILE).getSocketFactory();
    }

    /** Does nothing where no provider is set. The provider need not be up for the server to start. */
    public static void mountOn(ServletContextHandler context, Services services) {
        if (services.settings().get(Setting.OIDC_ISSUER).isPresent()) {
            ServletHolder servlet = new ServletHolder("sign-on", new SignOnServlet(services));
            context.addServlet(servlet, "/sign-on");
            context.addServlet(servlet, "/sign-on/callback");
        }
    }

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        response.setHeader("Cache-Control", "no-store");
        URI next;
        try {
            next = request.getServletPath().endsWith("/callback") ? finish(request) : begin(request);
        } catch (PrecisException refusal) {
            next = refuse(request, refusal);
        } catch (IOException failure) {
            // Part of it is the provider's text.
            LOG.warn("Single sign-on failed. {}", failure.toString().replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " "));
            provider = null;
            next = refuse(
                    request,
                    new PrecisException(
                            ErrorCode.UNAUTHORIZED,
                            "Single sign-on failed. Try again, and if it fails again ask an administrator to read the log."));
        }
        response.sendRedirect(next.toString());
    }

    private URI begin(HttpServletRequest request) throws IOException {
        Attempt attempt = Provider.newAttempt();
        request.getSession().setAttribute(ATTEMPT, attempt);
        return provider().addressFor(attempt);
    }

    private URI finish(HttpServletRequest request) throws IOException {
        HttpSession session = request.getSession();
        if (!(session.getAttribute(ATTEMPT) instanceof Attempt attempt)
                || !attempt.state().equals(request.getParameter("state"))) {
            throw new PrecisException(
                    ErrorCode.UNAUTHORIZED, "This sign-on is out of date, or began in another window. Try again.");
        }
        session.removeAttribute(ATTEMPT);
        String code = request.getParameter("code");
        if (code == null || code.isBlank()) {
            String error = String.valueOf(request.getParameter("error"));
            throw new PrecisException(
                    ErrorCode.UNAUTHORIZED,
                    "The provider did not sign you in"
                            + (error.matches("[a-z]+(_[a-z]+){1,4}") ? " (" + error + ")" : "")
                            + ". Try again, or ask an administrator.");
        }
        String address = services.clientAddress().of(request);
        services.passwordLimit().spend(address);
        Claims claims = provider().redeem(attempt, code);
        SignIn signIn = services.signIns().withProvider(claims.providerId(), claims.name(), claims.role(), address);
        services.passwordLimit().refund(address);
        Sessions.endIfSignedIn(session);
        return home.resolve(Sessions.begin(request, signIn, services.settings()));
    }

    private URI refuse(HttpServletRequest request, PrecisException reason) {
        Sessions.leaveRefusal(request.getSession(), reason);
        return home.resolve("sign-in");
    }

    /** Two first sign-ons may each discover it, which is better than all waiting behind a provider that is down. */
    private Provider provider() throws IOException {
        Provider known = provider;
        if (known == null) {
            known = Provider.discover(services.settings(), home.resolve("sign-on/callback"), trust);
            provider = known;
        }
        return known;
    }

    private static PrecisException missing(String setting) {
        return new PrecisException(ErrorCode.BAD_SETUP, "With oidc-issuer, also set " + setting + ".");
    }
}
