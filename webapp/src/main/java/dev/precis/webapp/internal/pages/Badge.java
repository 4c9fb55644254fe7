package dev.precis.webapp.internal.pages;

import com.vaadin.flow.component.html.Span;
import java.util.Locale;

/** A state in a word, coloured by how it should feel. */
public final class Badge extends Span {
    /** How a state should feel. */
    public enum Tone {
        GOOD,
        PLAIN,
        WARNING,
        BAD
    }

    public Badge(String state, Tone tone) {
        super(state);
        addClassNames("badge", tone.name().toLowerCase(Locale.ROOT));
    }
}
