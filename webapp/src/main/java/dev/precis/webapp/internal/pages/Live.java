package dev.precis.webapp.internal.pages;

import com.vaadin.flow.component.Component;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;

/** Keeps a view current while it is on the screen. Updates are pushed, so they do not keep an idle session alive. */
public final class Live {
    private static final ScheduledExecutorService TIMER = Executors.newSingleThreadScheduledExecutor(work -> {
        Thread thread = new Thread(work, "precis-live");
        thread.setDaemon(true);
        return thread;
    });

    private Live() {}

    /**
     * Refreshes a view on each event of a source.
     *
     * @param source takes a listener, and returns what to run to stop listening
     */
    public static void on(Component view, UnaryOperator<Runnable> source, Runnable refresh) {
        view.addAttachListener(attach -> {
            // An open page must not slow down whoever caused the event.
            Runnable push = attach.getUI().accessLater(refresh::run, () -> {});
            Runnable stop = source.apply(() -> TIMER.execute(push));
            view.addDetachListener(detach -> {
                detach.unregisterListener();
                stop.run();
            });
        });
    }

    /** Cleans up once a component has left its page. Vaadin also detaches all of a page that it only sends again. */
    public static void whenGone(Component component, Runnable cleanUp) {
        component.addDetachListener(detach -> {
            if (!detach.getUI().getInternals().getStateTree().isPreparingForResync()) {
                cleanUp.run();
            }
        });
    }

    public static void every(Component view, Duration interval, Runnable refresh) {
        on(
                view,
                tick -> {
                    Future<?> ticks = TIMER.scheduleWithFixedDelay(
                            tick, interval.toMillis(), interval.toMillis(), TimeUnit.MILLISECONDS);
                    return () -> ticks.cancel(false);
                },
                refresh);
    }
}
