package dev.precis.webapp.internal.pages;

import com.vaadin.flow.component.html.Div;
import dev.precis.api.PrecisException;

/** A message that stays on the page until it is cleared. Screen readers announce it. */
public final class Notice extends Div {
    private Notice(String kind, String role) {
        addClassNames("notice", kind);
        getElement().setAttribute("role", role);
        setVisible(false);
    }

    /** Returns a place for an error, hidden until one is shown. */
    public static Notice forErrors() {
        return new Notice("error", "alert");
    }

    /** Returns a place to say that something worked, hidden until then. */
    public static Notice forSuccess() {
        return new Notice("success", "status");
    }

    public static Notice warning(String text) {
        return new Notice("warning", "note").saying(text);
    }

    public static Notice error(String text) {
        return forErrors().saying(text);
    }

    /** Shows a text, and scrolls to it if it is off the screen. */
    public void show(String text) {
        saying(text).getElement().executeJs("this.scrollIntoView({block: 'nearest'})");
    }

    public void show(PrecisException failure) {
        show(Words.explain(failure));
    }

    public void clear() {
        setVisible(false);
    }

    private Notice saying(String text) {
        setText(text);
        setVisible(true);
        return this;
    }
}
