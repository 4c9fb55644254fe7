package dev.precis.webapp.internal.pages;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.notification.Notification;
import com.vaadin.flow.di.DefaultInstantiator;
import com.vaadin.flow.di.Instantiator;
import com.vaadin.flow.function.DeploymentConfiguration;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.NotFoundException;
import com.vaadin.flow.server.ErrorEvent;
import com.vaadin.flow.server.SessionExpiredException;
import com.vaadin.flow.server.VaadinRequest;
import com.vaadin.flow.server.VaadinServlet;
import com.vaadin.flow.server.VaadinServletService;
import com.vaadin.flow.server.VaadinSession;
import dev.precis.accounts.User;
import dev.precis.webapp.internal.Problems;
import dev.precis.webapp.internal.Services;
import java.io.IOException;
import java.net.URL;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Guards every request and navigation, builds the views, and finds their static files. */
final class PageService extends VaadinServletService {
    /** A file with an extension: no folder, and no segment that starts with a dot. */
    private static final Pattern FILE = Pattern.compile("(/\\w[\\w.-]*+){1,16}(?<=\\.\\w{1,8})");

    private final Services services;
    private final SessionWatch sessionWatch;

    PageService(VaadinServlet servlet, DeploymentConfiguration configuration, Services services) {
        super(servlet, configuration);
        this.services = services;
        sessionWatch = new SessionWatch(services.signIns());
        sessionWatch.watch(this);
        addUIInitListener(event -> event.getUI().addBeforeEnterListener(PageService::guard));
        addUIInitListener(event -> Preferences.applyTo(event.getUI(), VaadinRequest.getCurrent()));
        addSessionInitListener(event -> event.getSession().setErrorHandler(PageService::apologise));
    }

    /** Every page load, click, upload and push message passes here first. */
    @Override
    public VaadinSession findVaadinSession(VaadinRequest request) throws SessionExpiredException {
        sessionWatch.endUnlessCurrent(request);
        return super.findVaadinSession(request);
    }

    /** Serves META-INF/resources of the embedded jars, as a container does for those of a web archive. */
    @Override
    public @Nullable URL getStaticResource(String path) {
        return FILE.matcher(path).matches() ? PageService.class.getResource("/META-INF/resources" + path) : null;
    }

    @Override
    protected Instantiator createInstantiator() {
        return new DefaultInstantiator(this) {
            @Override
            public <T> T getOrCreate(Class<T> type) {
                return Page.of(type)
                        .map(page -> type.cast(page.create(services)))
                        .orElseGet(() -> super.getOrCreate(type));
            }
        };
    }

    private static void guard(BeforeEnterEvent navigation) {
        User user = Visitor.user().orElse(null);
        boolean admitted = navigation.isErrorEvent()
                || Page.of(navigation.getNavigationTarget())
                        .filter(page -> page.admits(user))
                        .isPresent();
        if (admitted) {
            return;
        }
        if (user == null) {
            Sessions.want(
                    VaadinSession.getCurrent().getSession(),
                    navigation.getLocation().getPath());
            navigation.forwardTo(SignInView.class);
        } else {
            navigation.rerouteToError(NotFoundException.class);
        }
    }

    private static void apologise(ErrorEvent event) {
        // An IOException here is a browser that went away.
        if (!(event.getThrowable() instanceof IOException)) {
            String message = Words.explain(Problems.explain(event.getThrowable()));
            if (UI.getCurrent() != null) {
                Notification.show(message);
            }
        }
    }
}
