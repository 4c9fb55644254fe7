package dev.precis.webapp.internal.pages;

import static dev.precis.webapp.internal.pages.Wording.number;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.progressbar.ProgressBar;
import dev.precis.api.PrecisException;
import dev.precis.runtime.TextRoom;
import dev.precis.webapp.internal.Problems;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs one piece of work at a time off the page's thread, and shows how far it has come. */
public final class WorkBar extends Div {
    private static final Duration BETWEEN_REPORTS = Duration.ofMillis(200);

    private static final Duration WAIT_FOR_MEMORY = Duration.ofMinutes(2);

    private final ExecutorService background;
    private final Span label = new Span();
    private final ProgressBar bar = new ProgressBar();

    private @Nullable Run current;

    public WorkBar(ExecutorService background) {
        this.background = background;
        Button cancel = new Button(Words.of("pages.cancel"), click -> cancel());
        cancel.addThemeVariants(ButtonVariant.LUMO_TERTIARY, ButtonVariant.LUMO_SMALL);
        label.getElement().setAttribute("role", "status");
        bar.getElement().setAttribute("aria-label", Words.of("jobs.progress"));
        setClassName("work");
        setVisible(false);
        add(label, bar, cancel);
        // A result comes by push, which may be lost without a word. The answer to this event brings what was missed.
        getElement().addEventListener("still-waiting", event -> {});
        Live.whenGone(this, this::cancel);
    }

    /** Starts the work. One of the two callbacks follows with the page locked, unless the work is cancelled first. */
    public <T> void start(Function<Status, T> work, Consumer<T> onResult, Consumer<PrecisException> onFailure) {
        cancel();
        Run run = new Run(UI.getCurrent());
        current = run;
        show(Words.of("jobs.working"), 0, 0, "");
        setVisible(true);
        getElement().executeJs("precis.askWhileShown(this)");
        background.execute(() -> Words.runFor(run.ui, () -> {
            try (TextRoom room = TextRoom.open(WAIT_FOR_MEMORY)) {
                T result = work.apply(run);
                run.finish(() -> onResult.accept(result));
            } catch (RuntimeException | Error failure) {
                if (!run.cancelled) {
                    PrecisException explained = Problems.explain(failure);
                    run.finish(() -> onFailure.accept(explained));
                }
            }
        }));
    }

    public boolean isRunning() {
        return current != null;
    }

    /** Stops the work at its next report, and drops whatever it still returns. */
    public void cancel() {
        if (current != null) {
            current.cancelled = true;
            current = null;
        }
        setVisible(false);
    }

    private void show(String activity, long done, long total, String unit) {
        String count = total > 0 ? Words.of("pages.part-of", done, total) : number(done);
        label.setText(
                unit.isEmpty() ? activity + "…" : activity + ": " + count + " " + Words.supplied("unit." + unit, unit));
        bar.setIndeterminate(total == 0);
        bar.setValue(total == 0 ? 0 : Math.min(1, (double) done / total));
    }

    private final class Run implements Status {
        private final UI ui;
        private volatile boolean cancelled;
        private long nextReport = System.nanoTime();

        Run(UI ui) {
            this.ui = ui;
        }

        @Override
        public synchronized void report(String activity, long done, long total, String unit) {
            if (cancelled) {
                throw new CancellationException();
            }
            long now = System.nanoTime();
            if (unit.isEmpty() || now - nextReport >= 0) {
                nextReport = now + BETWEEN_REPORTS.toNanos();
                onPage(() -> show(activity, done, total, unit));
            }
        }

        void finish(Runnable ending) {
            onPage(() -> {
                cancel();
                ending.run();
            });
        }

        private void onPage(Runnable change) {
            ui.accessLater(
                            () -> {
                                if (!cancelled) {
                                    change.run();
                                }
                            },
                            () -> cancelled = true)
                    .run();
        }
    }
}
