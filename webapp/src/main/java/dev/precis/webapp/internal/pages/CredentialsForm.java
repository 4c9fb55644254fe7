package dev.precis.webapp.internal.pages;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.textfield.Autocapitalize;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.PasswordField;
import com.vaadin.flow.component.textfield.TextField;
import dev.precis.api.PrecisException;
import java.util.function.BiConsumer;

/** A name and a password in a real HTML form, which is what password managers look for. */
@Tag("form")
final class CredentialsForm extends HtmlContainer {
    private final Notice error = Notice.forErrors();
    private final TextField name = new TextField(Words.of("access.name"));
    private final PasswordField password = new PasswordField(Words.of("access.password"));

    /** The action takes the name and the password, and refuses them by throwing a {@link PrecisException}. */
    CredentialsForm(String submitLabel, BiConsumer<String, String> action) {
        name.getElement().setAttribute("name", "username");
        name.setAutocomplete(Autocomplete.USERNAME);
        name.setAutocapitalize(Autocapitalize.NONE);
        password.getElement().setAttribute("name", "password");
        password.setAutocomplete(Autocomplete.CURRENT_PASSWORD);
        add(name, password, error, styled("submit", new NativeButton(submitLabel)));

        // A password manager may fill the fields without the events that would bring their values here.
        String typedName = "element.elements.username.value";
        String typedPassword = "element.elements.password.value";
        getElement().setAttribute("method", "post");
        getElement()
                .addEventListener("submit", event -> {
                    try {
                        action.accept(
                                event.getEventData().getString(typedName).strip(),
                                event.getEventData().getString(typedPassword));
                    } catch (PrecisException refusal) {
                        error.show(refusal);
                    }
                })
                .addEventData(typedName)
                .addEventData(typedPassword)
                .preventDefault();
    }

    void refuse(String reason) {
        error.show(reason);
    }

    CredentialsForm focused() {
        name.setAutofocus(true);
        return this;
    }

    CredentialsForm forNewPassword() {
        password.setAutocomplete(Autocomplete.NEW_PASSWORD);
        password.setHelperText(Words.of("access.password-hint"));
        return this;
    }
}
