package dev.precis.webapp.internal.pages;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;

/** A button in a row of a table. Screen readers hear what it is for. */
public final class RowButton {
    private RowButton() {}

    public static Button of(String verb, String subject, Runnable action) {
        Button button = new Button(verb, click -> action.run());
        button.setAriaLabel(Words.of("pages.action-on", verb, subject));
        button.addThemeVariants(ButtonVariant.LUMO_TERTIARY, ButtonVariant.LUMO_SMALL);
        return button;
    }
}
