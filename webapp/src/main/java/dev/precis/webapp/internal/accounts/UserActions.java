package dev.precis.webapp.internal.accounts;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import com.vaadin.flow.component.radiobutton.RadioGroupVariant;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.PasswordField;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.renderer.ComponentRenderer;
import dev.precis.accounts.Account;
import dev.precis.accounts.Accounts;
import dev.precis.accounts.Role;
import dev.precis.accounts.User;
import dev.precis.api.PrecisException;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.pages.Confirm;
import dev.precis.webapp.internal.pages.Feedback;
import dev.precis.webapp.internal.pages.FormDialog;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.RowButton;
import dev.precis.webapp.internal.pages.Words;

/** What an administrator can do with a user. */
record UserActions(Services services, String actor, Feedback feedback) {
    void add() {
        TextField name = new TextField(Words.of("access.name"));
        name.setAutocomplete(Autocomplete.OFF);
        name.setAutofocus(true);
        PasswordField password = FormDialog.newPassword(Words.of("access.password"));
        RadioButtonGroup<Role> role = roles(Role.READER);
        FormDialog.open(
                Words.of("access.users.add"),
                Words.of("access.users.add-verb"),
                () -> {
                    User user = services.accounts().add(actor, name.getValue(), password.getValue(), role.getValue());
                    feedback.succeeded(Words.of("access.users.added", user.name()));
                },
                name,
                password,
                role);
    }

    /** Nobody can shut themselves out here. */
    Component buttons(Account account) {
        String name = account.name();
        if (name.equals(actor)) {
            return Parts.hint(Words.of("access.users.you"));
        }
        Div buttons = new Div();
        if (!account.singleSignOn()) {
            buttons.add(
                    RowButton.of(Words.of("access.users.change-role"), name, () -> changeRole(account)),
                    RowButton.of(Words.of("access.users.reset-password"), name, () -> resetPassword(name)));
        }
        Accounts accounts = services.accounts();
        buttons.add(
                RowButton.of(Words.of("access.users.tokens"), name, () -> showTokens(name)),
                account.enabled()
                        ? confirmed("access.users.disable", name, () -> accounts.setEnabled(actor, name, false))
                        : confirmed("access.users.enable", name, () -> accounts.setEnabled(actor, name, true)),
                confirmed("access.users.remove", name, () -> accounts.remove(actor, name)));
        return buttons;
    }

    private void changeRole(Account account) {
        RadioButtonGroup<Role> role = roles(account.role());
        FormDialog.open(
                Words.of("access.users.role-of", account.name()),
                Words.of("pages.save"),
                () -> {
                    services.accounts().setRole(actor, account.name(), role.getValue());
                    feedback.succeeded(Words.of(
                            "access.users.has-role", account.name(), Words.name("access.role", role.getValue())));
                },
                role,
                Parts.hint(Words.of("access.users.signs-out")));
    }

    private void resetPassword(String name) {
        PasswordField password = FormDialog.newPassword(Words.of("access.new-password"));
        password.setAutofocus(true);
        FormDialog.open(
                Words.of("access.users.password-of", name),
                Words.of("pages.save"),
                () -> {
                    services.accounts().resetPassword(actor, name, password.getValue());
                    feedback.succeeded(Words.of("access.users.password-reset", name));
                },
                password,
                Parts.hint(Words.of("access.users.signs-out")));
    }

    private void showTokens(String name) {
        Parts.dialog(
                Words.of("access.users.tokens-of", name),
                Words.of("pages.close"),
                new TokenTable(services.tokens(), name, () -> {}));
    }

    /** The key names the verb, and under it lie the question, the consequence and the report. */
    private Button confirmed(String key, String name, Runnable change) {
        String verb = Words.of(key);
        return RowButton.of(
                verb,
                name,
                () -> Confirm.ask(Words.of(key + ".question", name), Words.of(key + ".consequence"), verb, () -> {
                    try {
                        change.run();
                        feedback.succeeded(Words.of(key + ".done", name));
                    } catch (PrecisException refusal) {
                        feedback.failed(refusal);
                    }
                }));
    }

    private static RadioButtonGroup<Role> roles(Role chosen) {
        RadioButtonGroup<Role> roles = new RadioButtonGroup<>(Words.of("access.role"), Role.values());
        roles.addThemeVariants(RadioGroupVariant.LUMO_VERTICAL);
        roles.setRenderer(new ComponentRenderer<>(role ->
                new Div(new Div(Words.name("access.role", role)), Parts.hint(Words.name("access.rights", role)))));
        roles.setValue(chosen);
        return roles;
    }
}
