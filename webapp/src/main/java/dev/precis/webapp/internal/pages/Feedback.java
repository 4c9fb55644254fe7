package dev.precis.webapp.internal.pages;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import dev.precis.api.PrecisException;
import dev.precis.webapp.internal.Problems;
import java.util.function.Supplier;

/** Says how the last change on a page went. */
public final class Feedback extends Div {
    private final Notice done = Notice.forSuccess();
    private final Notice error = Notice.forErrors();
    private final Runnable refresh;

    /** The refresh follows each report. */
    public Feedback(Runnable refresh) {
        this.refresh = refresh;
        add(done, error);
    }

    public void succeeded(String message) {
        report(done, message);
    }

    public void failed(PrecisException failure) {
        report(error, Words.explain(failure));
    }

    public void clear() {
        done.clear();
        error.clear();
    }

    /** Makes a change on this thread, which need not hold the page's lock, and reports what it returns or throws. */
    public void attempt(UI page, Supplier<String> change) {
        Words.runFor(
                page, () -> page.accessLater(outcomeOf(change)::run, () -> {}).run());
    }

    private Runnable outcomeOf(Supplier<String> change) {
        try {
            String message = change.get();
            return () -> succeeded(message);
        } catch (RuntimeException failure) {
            PrecisException explained = Problems.explain(failure);
            return () -> failed(explained);
        }
    }

    private void report(Notice notice, String message) {
        clear();
        notice.show(message);
        refresh.run();
    }
}
