package dev.precis.webapp.internal.pages;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeDetails;
import com.vaadin.flow.component.html.Span;

/** Links and buttons that drop down. precis.js closes it on Escape, and on a click or a step outside. */
public final class Menu extends NativeDetails {
    private final Div items = styled("items", new Div());

    public Menu(String label) {
        setSummary(new Span(label));
        setContent(items);
        setClassName("menu");
    }

    public void add(Component item) {
        items.add(item);
    }

    public boolean isEmpty() {
        return items.getComponentCount() == 0;
    }

    /** Says what the menu is for, where its label does not. */
    void setHint(String hint) {
        getSummary().setTitle(hint);
    }
}
