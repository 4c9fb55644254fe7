package dev.precis.webapp.internal.reader;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import dev.precis.webapp.internal.pages.Live;
import dev.precis.webapp.internal.pages.Notice;
import dev.precis.webapp.internal.pages.Words;
import java.util.List;
import java.util.concurrent.Executor;

/** Where a view shows its result, whose documents count in the {@link PageMemory}. */
final class Output extends Div {
    private final Executor background;
    private Runnable release = () -> {};

    Output(Executor background) {
        this.background = background;
        setClassName("output");
        getElement()
                .setAttribute("tabindex", "-1")
                .setAttribute("role", "region")
                .setAttribute("aria-label", Words.of("reader.result"));
        Live.whenGone(this, () -> release.run());
    }

    /** Shows what holds the documents of these results, and takes the eye and the keyboard there. */
    void present(Component shown, List<Result> results) {
        clear();
        add(shown);
        getElement().executeJs("precis.present(this)");
        long characters = results.stream()
                .flatMap(result -> result.documents().stream())
                .mapToLong(document -> document.text().length())
                .sum();
        Runnable close = UI.getCurrent().accessLater(() -> close(shown), () -> {});
        // Vaadin would otherwise change that page on a thread that has locked another's session.
        release = PageMemory.SHARED.hold(characters * Character.BYTES, () -> background.execute(close));
    }

    void clear() {
        removeAll();
        release.run();
        release = () -> {};
    }

    private void close(Component shown) {
        if (shown.isAttached()) {
            clear();
            add(Notice.warning(Words.of("reader.result.closed")));
            if (shown instanceof ResultPanel panel) {
                panel.withoutSource().ifPresent(this::add);
            }
        }
    }
}
