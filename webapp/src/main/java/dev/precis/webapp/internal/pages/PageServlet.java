package dev.precis.webapp.internal.pages;

import com.vaadin.flow.di.LookupInitializer;
import com.vaadin.flow.function.DeploymentConfiguration;
import com.vaadin.flow.router.InternalServerError;
import com.vaadin.flow.server.InitParameters;
import com.vaadin.flow.server.ServiceException;
import com.vaadin.flow.server.VaadinServlet;
import com.vaadin.flow.server.VaadinServletService;
import com.vaadin.flow.server.startup.ErrorNavigationTargetInitializer;
import com.vaadin.flow.server.startup.LookupServletContainerInitializer;
import com.vaadin.flow.server.startup.RouteRegistryInitializer;
import com.vaadin.flow.server.startup.VaadinAppShellInitializer;
import dev.precis.runtime.Setting;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.network.PublicAddress;
import jakarta.servlet.SessionTrackingMode;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import org.atmosphere.cpr.ApplicationConfig;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.ee10.servlet.ServletHolder;
import org.eclipse.jetty.ee10.servlet.SessionHandler;
import org.eclipse.jetty.ee10.websocket.jakarta.server.config.JakartaWebSocketServletContainerInitializer;
import org.eclipse.jetty.http.HttpCookie;

/** Vaadin's servlet, and what a servlet container would otherwise set up for it. */
public final class PageServlet extends VaadinServlet {
    /** Anyone can start a session, so one is short until it has signed in. */
    private static final Duration ANONYMOUS_SESSION = Duration.ofMinutes(15);

    private final Services services;

    public PageServlet(Services services) {
        this.services = services;
    }

    public void mountOn(ServletContextHandler context) {
        SessionHandler sessions = context.getSessionHandler();
        sessions.setSessionCookie("precis-session");
        sessions.setSessionTrackingModes(Set.of(SessionTrackingMode.COOKIE));
        sessions.setHttpOnly(true);
        // A portal on another site gets the cookie only with these, and browsers take them only over HTTPS.
        boolean framed =
                !services.settings().get(Setting.EMBED_ORIGINS).isEmpty() && PublicAddress.isHttps(services.settings());
        sessions.setSameSite(framed ? HttpCookie.SameSite.NONE : HttpCookie.SameSite.LAX);
        sessions.setPartitioned(framed);
        sessions.setMaxInactiveInterval((int) ANONYMOUS_SESSION.toSeconds());

        // Nothing scans the class path, so each initializer is handed the classes that a scan would find.
        JakartaWebSocketServletContainerInitializer.configure(context, null);
        context.addServletContainerInitializer(new LookupServletContainerInitializer(), LookupInitializer.class);
        context.addServletContainerInitializer(
                new RouteRegistryInitializer(),
                Arrays.stream(Page.values()).map(Page::view).toArray(Class<?>[]::new));
        context.addServletContainerInitializer(new VaadinAppShellInitializer(), Shell.class);
        context.addServletContainerInitializer(
                new ErrorNavigationTargetInitializer(), NotFoundView.class, InternalServerError.class);

        ServletHolder servlet = new ServletHolder("pages", this);
        servlet.setAsyncSupported(true);
        servlet.setInitOrder(1);
        // Otherwise an open tab's heartbeats would keep it signed in for ever.
        servlet.setInitParameter(InitParameters.SERVLET_PARAMETER_CLOSE_IDLE_SESSIONS, "true");
        servlet.setInitParameter(ApplicationConfig.ATMOSPHERE_INTERCEPTORS, PushFaults.class.getName());
        context.addServlet(servlet, "/*");
    }

    /** Vaadin answers any address with 200 and its first page, which a program with a wrong address would believe. */
    @Override
    protected boolean serveStaticOrWebJarRequest(HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        if (super.serveStaticOrWebJarRequest(request, response)) {
            return true;
        }
        String path = Objects.requireNonNullElse(request.getPathInfo(), "/").substring(1);
        boolean forVaadin = path.startsWith("VAADIN/")
                || String.valueOf(request.getHeader("Accept")).contains("text/html")
                || getService()
                        .getRouter()
                        .getRegistry()
                        .getNavigationTarget(path)
                        .isPresent();
        if (!forVaadin) {
            response.sendError(HttpServletResponse.SC_NOT_FOUND);
        }
        return !forVaadin;
    }

    @Override
    protected VaadinServletService createServletService(DeploymentConfiguration configuration) throws ServiceException {
        PageService service = new PageService(this, configuration, services);
        service.init();
        return service;
    }
}
