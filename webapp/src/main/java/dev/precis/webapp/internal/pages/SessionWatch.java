package dev.precis.webapp.internal.pages;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.VaadinRequest;
import com.vaadin.flow.server.VaadinService;
import com.vaadin.flow.server.VaadinSession;
import com.vaadin.flow.server.WrappedSession;
import dev.precis.accounts.SignIns;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * Ends the sessions of users who were disabled, removed, or given another role or password. Any request does so, and
 * since an open page may also just listen, they are checked each second too.
 */
final class SessionWatch {
    private final SignIns signIns;
    private final Set<VaadinSession> sessions = ConcurrentHashMap.newKeySet();

    SessionWatch(SignIns signIns) {
        this.signIns = signIns;
    }

    void watch(VaadinService service) {
        ScheduledExecutorService timer =
                Executors.newSingleThreadScheduledExecutor(work -> new Thread(work, "precis-sessions"));
        var unused = timer.scheduleWithFixedDelay(() -> sessions.forEach(this::check), 1, 1, TimeUnit.SECONDS);
        service.addSessionInitListener(event -> sessions.add(event.getSession()));
        service.addSessionDestroyListener(event -> sessions.remove(event.getSession()));
        service.addServiceDestroyListener(event -> timer.shutdownNow());
    }

    /** Its page then reloads, and asks again. */
    void endUnlessCurrent(VaadinRequest request) {
        WrappedSession session = request.getWrappedSession(false);
        try {
            if (session != null && isStale(session)) {
                session.invalidate();
            }
        } catch (IllegalStateException alreadyEnded) {
            // A websocket keeps the session that it was opened in. Vaadin goes on to report that as expired.
        }
    }

    private void check(VaadinSession session) {
        WrappedSession stored = session.getSession();
        try {
            if (stored != null && isStale(stored)) {
                var unused = session.access(() -> end(session, stored));
            }
        } catch (RuntimeException | OutOfMemoryError endedOrUnreadable) {
            // It is gone by the next round, or is checked again then. Throwing would end all rounds.
        }
    }

    private void end(VaadinSession session, WrappedSession stored) {
        try {
            // Its own user may have been changing their password.
            if (isStale(stored)) {
                for (UI page : List.copyOf(session.getUIs())) {
                    page.getPage().reload();
                    page.push();
                }
                stored.invalidate();
            }
        } catch (IllegalStateException alreadyEnded) {
            // A request of its own came first.
        }
    }

    private boolean isStale(WrappedSession session) {
        return Sessions.signInOf(session)
                .filter(signIn -> !signIns.isCurrent(signIn))
                .isPresent();
    }
}
