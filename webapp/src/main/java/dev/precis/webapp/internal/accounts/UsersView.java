package dev.precis.webapp.internal.accounts;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import com.vaadin.flow.router.Route;
import dev.precis.accounts.Account;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.pages.Badge;
import dev.precis.webapp.internal.pages.Feedback;
import dev.precis.webapp.internal.pages.LiveTable;
import dev.precis.webapp.internal.pages.MainLayout;
import dev.precis.webapp.internal.pages.Moment;
import dev.precis.webapp.internal.pages.Pager;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.Visitor;
import dev.precis.webapp.internal.pages.Words;
import java.util.List;
import java.util.Locale;

/** Lists the users, and lets an administrator add and change them. */
@Route(value = "users", layout = MainLayout.class)
@StyleSheet("context://assets/accounts.css")
public final class UsersView extends Div {
    private static final int PAGE = 50;

    private final Services services;
    private final Feedback feedback = new Feedback(this::refresh);
    private final TextField filter = new TextField(Words.of("access.users.find"));
    private final Pager pager = new Pager(PAGE, Words.of("pages.previous"), Words.of("pages.next"), this::refresh);
    private final LiveTable<Account> table;

    public UsersView(Services services) {
        this.services = services;
        UserActions actions = new UserActions(services, Visitor.name(), feedback);
        table = new LiveTable<>(Account::name, Words.of("access.users.none"))
                .column(Words.of("access.name"), "name", account -> account, UsersView::name)
                .text(Words.of("access.role"), account -> Words.name("access.role", account.role()))
                .column(Words.of("access.users.state"), "text", Account::enabled, UsersView::state)
                .column(
                        Words.of("access.users.last-sign-in"),
                        "time",
                        account -> account,
                        account -> Moment.orNever(account.lastSignIn()))
                .column("", "actions", account -> account, actions::buttons);
        filter.setClearButtonVisible(true);
        filter.setValueChangeMode(ValueChangeMode.LAZY);
        filter.addValueChangeListener(change -> refresh());
        addClassNames("stack", "users");
        add(Parts.card(
                new H1(Words.of("access.users.title")),
                List.of(Parts.primary(Words.of("access.users.add"), actions::add)),
                styled("toolbar", new Div(filter)),
                feedback,
                table,
                pager));
        refresh();
    }

    private void refresh() {
        String wanted = filter.getValue().strip().toLowerCase(Locale.ROOT);
        List<Account> found = services.accounts().list().stream()
                .filter(account -> account.name().toLowerCase(Locale.ROOT).contains(wanted))
                .toList();
        table.show(found.stream().skip(pager.offsetIn(found.size())).limit(PAGE).toList());
    }

    private static Component name(Account account) {
        Div cell = new Div(new Div(account.name()));
        if (account.singleSignOn()) {
            cell.add(Parts.hint(Words.of("access.users.single-sign-on")));
        }
        return cell;
    }

    private static Component state(boolean enabled) {
        return enabled
                ? new Badge(Words.of("access.users.enabled"), Badge.Tone.GOOD)
                : new Badge(Words.of("access.users.disabled"), Badge.Tone.PLAIN);
    }
}
