package dev.precis.webapp.internal.pages;

import com.vaadin.flow.component.confirmdialog.ConfirmDialog;

/** Asks before something that cannot be undone. */
public final class Confirm {
    private Confirm() {}

    /** The verb labels the button that goes ahead. */
    public static void ask(String question, String consequence, String verb, Runnable action) {
        new ConfirmDialog(question, consequence, verb, yes -> action.run(), Words.of("pages.cancel"), no -> {}).open();
    }
}
