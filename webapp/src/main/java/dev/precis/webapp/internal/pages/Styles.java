package dev.precis.webapp.internal.pages;

import com.vaadin.flow.component.Component;

/** Ties components to the classes of the style sheets under {@code assets}. */
public final class Styles {
    private Styles() {}

    /** The language also picks the font and the height of a line. */
    public static <T extends Component> T inLanguage(String language, T component) {
        component.getElement().setAttribute("lang", language);
        return component;
    }

    public static <T extends Component> T styled(String className, T component) {
        component.addClassName(className);
        return component;
    }
}
