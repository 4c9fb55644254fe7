package dev.precis.webapp.internal.accounts;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import com.vaadin.flow.router.Route;
import dev.precis.accounts.AuditLog;
import dev.precis.accounts.AuditLog.Entry;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.pages.LiveTable;
import dev.precis.webapp.internal.pages.MainLayout;
import dev.precis.webapp.internal.pages.Moment;
import dev.precis.webapp.internal.pages.Pager;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.Words;
import java.util.List;
import java.util.stream.Stream;

/** Searches the audit log. */
@Route(value = "audit", layout = MainLayout.class)
@StyleSheet("context://assets/accounts.css")
public final class AuditView extends Div {
    private static final int PAGE = 50;
    /** How actions start. */
    private static final List<String> AREAS =
            List.of("sign-in", "user", "token", "model", "corpus", "plugin", "backup", "server");

    private static final String ALL = "all";

    private final AuditLog log;
    private final TextField words = new TextField(Words.of("access.audit.search"));
    private final Select<String> area =
            Parts.select(Words.of("access.audit.area"), id -> Words.of("access.audit.area." + id));
    private final Pager pager = new Pager(PAGE, Words.of("pages.newer"), Words.of("pages.older"), this::refresh);
    private final LiveTable<Entry> table = new LiveTable<>(Entry::id, Words.of("access.audit.none"))
            .column(Words.of("access.audit.time"), "time", entry -> Moment.inUtc(entry.time()), Span::new)
            .text(Words.of("access.audit.actor"), entry -> orDash(entry.actor()))
            .column(Words.of("access.audit.action"), "time", Entry::action, Span::new)
            .text(Words.of("access.audit.subject"), entry -> orDash(entry.subject()))
            .column(Words.of("access.audit.detail"), "detail", entry -> orDash(entry.detail()), Span::new);

    public AuditView(Services services) {
        log = services.auditLog();
        words.setHelperText(Words.of("access.audit.search-hint"));
        words.setClearButtonVisible(true);
        words.setValueChangeMode(ValueChangeMode.LAZY);
        words.addValueChangeListener(change -> search());
        area.setItems(Stream.concat(Stream.of(ALL), AREAS.stream()).toList());
        area.setValue(ALL);
        area.addValueChangeListener(change -> search());
        addClassNames("stack", "audit");
        add(Parts.card(new H1(Words.of("access.audit.title")), styled("toolbar", new Div(words, area)), table, pager));
        refresh();
    }

    private void search() {
        pager.rewind();
        refresh();
    }

    private void refresh() {
        AuditLog.Search search =
                new AuditLog.Search(area.getValue().equals(ALL) ? "" : area.getValue() + ".", words.getValue(), 0);
        table.show(log.find(search, pager.offsetIn(log.count(search)), PAGE));
    }

    private static String orDash(String text) {
        return text.isEmpty() ? "–" : text;
    }
}
