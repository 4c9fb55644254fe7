package dev.precis.webapp.internal.history;

import static dev.precis.webapp.internal.pages.Styles.inLanguage;
import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Article;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.router.RouterLink;
import dev.precis.history.History;
import dev.precis.history.Note;
import dev.precis.history.SavedNote;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.pages.Confirm;
import dev.precis.webapp.internal.pages.MainLayout;
import dev.precis.webapp.internal.pages.Moment;
import dev.precis.webapp.internal.pages.Pager;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.RowButton;
import dev.precis.webapp.internal.pages.Visitor;
import dev.precis.webapp.internal.pages.Wording;
import dev.precis.webapp.internal.pages.Words;
import dev.precis.webapp.internal.reader.ReaderView;
import java.util.stream.Collectors;

/** Lists and searches the visitor's saved summaries. */
@Route(value = "history", layout = MainLayout.class)
@StyleSheet("context://assets/reader.css")
public final class HistoryView extends Div {
    private static final int PAGE = 20;
    private static final int LONGEST_PREVIEW = 400;

    private final History history;
    private final String owner = Visitor.name();
    private final TextField search = new TextField();
    private final Div count = styled("hint", new Div());
    private final Div entries = new Div();
    private final Button deleteAll = new Button(Words.of("history.delete-all"), click -> confirmDeleteAll());
    private final Pager pager = new Pager(PAGE, Words.of("pages.newer"), Words.of("pages.older"), this::refresh);

    public HistoryView(Services services) {
        history = services.history();
        search.setAriaLabel(Words.of("pages.search"));
        search.setPlaceholder(Words.of("history.search"));
        search.setClearButtonVisible(true);
        search.setValueChangeMode(ValueChangeMode.LAZY);
        search.setValueChangeTimeout(150);
        search.addValueChangeListener(change -> {
            pager.rewind();
            refresh();
        });
        count.getElement().setAttribute("role", "status");
        deleteAll.addThemeVariants(ButtonVariant.LUMO_TERTIARY, ButtonVariant.LUMO_SMALL);
        setClassName("history");
        add(styled(
                "card",
                new Section(
                        styled("heading", new Div(new H1(Words.of("history.title")), deleteAll)),
                        Parts.hint(Words.of("history.hint")),
                        search,
                        count,
                        entries,
                        pager)));
        refresh();
    }

    /** Asks, and then deletes. */
    static void confirmDelete(History history, SavedNote entry, Runnable afterwards) {
        Confirm.ask(
                Words.of("history.delete.question"),
                Words.of("history.delete.consequence", entry.note().title()),
                Words.of("pages.delete"),
                () -> {
                    history.delete(Visitor.name(), entry.id());
                    afterwards.run();
                });
    }

    private void confirmDeleteAll() {
        Confirm.ask(
                Words.of("history.delete-all.question"),
                Words.of("history.delete-all.consequence", history.count(owner, "")),
                Words.of("pages.delete"),
                () -> {
                    history.deleteAll(owner);
                    refresh();
                });
    }

    private void refresh() {
        int found = history.count(owner, search.getValue());
        boolean unused = history.count(owner, "") == 0;
        search.setVisible(!unused);
        deleteAll.setVisible(!unused);
        count.setText(unused ? "" : Words.of("history.count", found));
        entries.removeAll();
        history.find(owner, search.getValue(), pager.offsetIn(found), PAGE)
                .forEach(entry -> entries.add(preview(entry)));
        if (unused) {
            entries.add(styled(
                    "nothing",
                    new Div(
                            new Paragraph(Words.of("history.none")),
                            new RouterLink(Words.of("history.start"), ReaderView.class))));
        }
    }

    private Component preview(SavedNote entry) {
        Note note = entry.note();
        return styled(
                "saved",
                new Article(
                        inLanguage(note.language(), new H2(new RouterLink(note.title(), SavedView.class, entry.id()))),
                        RowButton.of(
                                Words.of("pages.delete"),
                                note.title(),
                                () -> confirmDelete(history, entry, this::refresh)),
                        inLanguage(note.language(), new Paragraph(Wording.clip(note.summary(), LONGEST_PREVIEW))),
                        styled(
                                "hint",
                                new Div(
                                        new Moment(entry.saved()),
                                        new Span(note.sources().stream()
                                                .limit(3)
                                                .map(source -> " · " + source)
                                                .collect(Collectors.joining()))))));
    }
}
