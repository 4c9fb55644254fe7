package dev.precis.webapp.internal.history;

import static dev.precis.webapp.internal.pages.Styles.inLanguage;
import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.BeforeEvent;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.HasUrlParameter;
import com.vaadin.flow.router.NotFoundException;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.router.RouterLink;
import dev.precis.history.Note;
import dev.precis.history.SavedNote;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.pages.FormDialog;
import dev.precis.webapp.internal.pages.MainLayout;
import dev.precis.webapp.internal.pages.Moment;
import dev.precis.webapp.internal.pages.Visitor;
import dev.precis.webapp.internal.pages.Wording;
import dev.precis.webapp.internal.pages.Words;
import dev.precis.webapp.internal.reader.AspectList;
import dev.precis.webapp.internal.reader.NoteBody;

/** One saved summary. The tab's title does not name it, which would put it in the browser's own history. */
@Route(value = "history/summary", layout = MainLayout.class)
@StyleSheet("context://assets/reader.css")
public final class SavedView extends Div implements HasUrlParameter<String>, HasDynamicTitle {
    private static final int LONGEST_TITLE = 200;

    private final Services services;
    private final String owner = Visitor.name();

    public SavedView(Services services) {
        this.services = services;
        setClassName("history");
    }

    @Override
    public void setParameter(BeforeEvent event, String id) {
        services.history()
                .get(owner, id)
                .ifPresentOrElse(this::show, () -> event.rerouteToError(NotFoundException.class));
    }

    @Override
    public String getPageTitle() {
        return Words.title("history.title");
    }

    private void show(SavedNote entry) {
        Note note = entry.note();
        NoteTools tools = new NoteTools(note);
        tools.addButton(Words.of("history.rename"), () -> rename(entry));
        tools.addButton(
                Words.of("pages.delete"),
                () -> HistoryView.confirmDelete(
                        services.history(), entry, () -> UI.getCurrent().navigate(HistoryView.class)));
        Section card = styled(
                "card",
                new Section(
                        styled("heading", new Div(inLanguage(note.language(), new H1(note.title())))),
                        styled("heading", new Div(styled("hint", new Moment(entry.saved())), tools))));
        if (!note.query().isEmpty()) {
            card.add(styled("reason", new Div(Words.of("history.focus", note.query()))));
        }
        card.add(new NoteBody(note, services.engine(), index -> new Paragraph()));
        if (!note.aspects().isEmpty()) {
            card.add(AspectList.of(note));
        }
        if (!note.sources().isEmpty()) {
            card.add(new H2(Words.of("history.sources")));
            note.sources().forEach(source -> card.add(styled("place", new Div(source))));
        }
        removeAll();
        add(styled("back", new RouterLink(Words.of("history.back"), HistoryView.class)), card);
    }

    private void rename(SavedNote entry) {
        TextField title = new TextField(Words.of("history.rename.title"));
        title.setValue(entry.note().title());
        title.setAutoselect(true);
        title.setAutofocus(true);
        FormDialog.open(
                Words.of("history.rename"),
                Words.of("pages.save"),
                () -> {
                    if (!title.getValue().isBlank()) {
                        services.history()
                                .rename(
                                        owner,
                                        entry.id(),
                                        Wording.clip(title.getValue().strip(), LONGEST_TITLE));
                        services.history().get(owner, entry.id()).ifPresent(this::show);
                    }
                },
                title);
    }
}
