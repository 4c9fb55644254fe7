package dev.precis.webapp.internal.accounts;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.PasswordField;
import com.vaadin.flow.router.Route;
import dev.precis.accounts.Account;
import dev.precis.accounts.SignIn;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.pages.FormDialog;
import dev.precis.webapp.internal.pages.MainLayout;
import dev.precis.webapp.internal.pages.Notice;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.Visitor;
import dev.precis.webapp.internal.pages.Words;
import java.util.List;

/** A user's own role, password and tokens. */
@Route(value = "account", layout = MainLayout.class)
@StyleSheet("context://assets/accounts.css")
public final class AccountView extends Div {
    private final Services services;
    private final Notice done = Notice.forSuccess();

    public AccountView(Services services) {
        this.services = services;
        Account account = services.accounts().get(Visitor.name());
        List<Component> actions = account.singleSignOn()
                ? List.of()
                : List.of(new Button(Words.of("access.account.change-password"), click -> changePassword()));
        setClassName("stack");
        add(
                Parts.card(
                        new H1(Words.of("access.account.title")),
                        actions,
                        new Paragraph(Words.of(
                                "access.account.who", account.name(), Words.name("access.role", account.role()))),
                        Parts.hint(Words.name("access.rights", account.role())),
                        done),
                new TokenCard(services, account.name()));
    }

    private void changePassword() {
        PasswordField current = new PasswordField(Words.of("access.account.current-password"));
        current.setAutocomplete(Autocomplete.CURRENT_PASSWORD);
        current.setAutofocus(true);
        PasswordField wanted = FormDialog.newPassword(Words.of("access.new-password"));
        done.clear();
        FormDialog.open(
                Words.of("access.account.change-password"),
                Words.of("pages.save"),
                () -> {
                    SignIn renewed =
                            services.signIns().changePassword(Visitor.name(), current.getValue(), wanted.getValue());
                    Visitor.renew(renewed, services.settings());
                    done.show(Words.of("access.account.password-changed"));
                },
                current,
                wanted);
    }
}
