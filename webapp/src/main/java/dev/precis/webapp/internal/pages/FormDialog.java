package dev.precis.webapp.internal.pages;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Key;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.PasswordField;
import dev.precis.api.PrecisException;

/** Asks for a few fields. A refusal is shown beside them, and keeps what was typed. */
public final class FormDialog {
    private FormDialog() {}

    /** The verb labels the button that runs the action, which refuses by throwing a {@link PrecisException}. */
    public static void open(String title, String verb, Runnable action, Component... fields) {
        Dialog dialog = new Dialog(title);
        Notice error = Notice.forErrors();
        Div form = styled("dialog-form", new Div(fields));
        Button submit = Parts.primary(verb, () -> {
            try {
                action.run();
                dialog.close();
            } catch (PrecisException refusal) {
                error.show(refusal);
            }
        });
        // A field sends its value when it loses the focus.
        submit.addClickShortcut(Key.ENTER).listenOn(form).resetFocusOnActiveElement();
        dialog.add(form, error);
        dialog.setWidth("30rem");
        dialog.setCloseOnOutsideClick(false);
        dialog.getFooter().add(new Button(Words.of("pages.cancel"), click -> dialog.close()), submit);
        dialog.open();
    }

    public static PasswordField newPassword(String label) {
        PasswordField field = new PasswordField(label);
        field.setAutocomplete(Autocomplete.NEW_PASSWORD);
        field.setHelperText(Words.of("access.password-hint"));
        return field;
    }
}
