package dev.precis.webapp.internal.examples;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.component.upload.Upload;
import com.vaadin.flow.data.value.ValueChangeMode;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.streams.UploadEvent;
import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.intake.Source;
import dev.precis.runtime.Setting;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.UploadFolder;
import dev.precis.webapp.internal.pages.Confirm;
import dev.precis.webapp.internal.pages.Download;
import dev.precis.webapp.internal.pages.Feedback;
import dev.precis.webapp.internal.pages.LiveTable;
import dev.precis.webapp.internal.pages.MainLayout;
import dev.precis.webapp.internal.pages.Notice;
import dev.precis.webapp.internal.pages.Pager;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.RowButton;
import dev.precis.webapp.internal.pages.Uploads;
import dev.precis.webapp.internal.pages.Visitor;
import dev.precis.webapp.internal.pages.Words;
import java.util.List;
import java.util.function.Consumer;

/** Searches, edits, imports and exports the example bank. */
@Route(value = "examples", layout = MainLayout.class)
public final class ExamplesView extends Div {
    private static final int PAGE = 25;

    private final Services services;
    private final String actor = Visitor.name();
    private final Select<String> language = new Select<>();
    private final TextField search = new TextField(Words.of("pages.search"));
    private final Checkbox replacing = new Checkbox(Words.of("examples.replace"));
    private final Feedback feedback = new Feedback(this::changed);
    private final Div count = styled("hint", new Div());
    private final Pager pager = new Pager(PAGE, Words.of("pages.newer"), Words.of("pages.older"), this::refresh);
    private final LiveTable<String> table = new LiveTable<String>(example -> example, Words.of("examples.none"))
            .column(Words.of("examples.example"), "name", example -> example, this::text)
            .column("", "actions", example -> example, this::actions);

    public ExamplesView(Services services) {
        this.services = services;
        List<String> languages = services.engine().algorithms().stream()
                .filter(algorithm -> algorithm.id().equals(Bank.ALGORITHM))
                .flatMap(algorithm -> algorithm.languages().stream())
                .toList();
        Section card = Parts.card(new H1(Words.of("examples.title")));
        setClassName("stack");
        add(card);
        if (languages.isEmpty()) {
            card.add(Notice.warning(Words.of("examples.not-installed")));
            return;
        }
        card.add(
                Parts.hint(Words.of("examples.hint")),
                tools(languages),
                upload(),
                replacing,
                feedback,
                table,
                pager,
                count);
        refresh();
    }

    private Component tools(List<String> languages) {
        language.setLabel(Words.of("pages.language"));
        language.setItems(languages);
        language.setValue(languages.get(0));
        language.setVisible(languages.size() > 1);
        language.addValueChangeListener(change -> refresh());
        search.setClearButtonVisible(true);
        search.setValueChangeMode(ValueChangeMode.LAZY);
        search.addValueChangeListener(change -> refresh());
        Button add = new Button(
                Words.of("examples.add"), click -> edit(Words.of("examples.add"), "", text -> bank().add(text)));
        add.addThemeVariants(ButtonVariant.LUMO_PRIMARY);
        Anchor export = Download.link(
                Words.of("pages.export"),
                "examples.txt",
                "text/plain; charset=utf-8",
                out -> ExampleFiles.write(bank().all(), out));
        return styled("toolbar", new Div(language, search, add, export));
    }

    private Upload upload() {
        Upload upload = new Upload((UploadEvent event) -> {
            try (UploadFolder folder = new UploadFolder()) {
                Source.File file = folder.receive(event.getFileName(), event.getInputStream());
                feedback.attempt(
                        event.getUI(),
                        () -> bank().importAll(ExampleFiles.read(file, services.intake()), replacing.getValue()));
            }
        });
        upload.setMaxFiles(1);
        Uploads.label(upload, Words.of("examples.import"), Words.of("examples.drop"));
        upload.setMaxFileSize(services.settings().get(Setting.MAX_REQUEST_BYTES));
        upload.addFileRejectedListener(rejection ->
                feedback.failed(new PrecisException(ErrorCode.LIMIT_EXCEEDED, rejection.getErrorMessage())));
        upload.addAllFinishedListener(finished -> upload.clearFileList());
        return upload;
    }

    private Component text(String example) {
        Span text = new Span(example);
        text.getElement().setAttribute("lang", language.getValue());
        return text;
    }

    private Component actions(String example) {
        return new Div(
                RowButton.of(
                        Words.of("examples.edit"),
                        example,
                        () -> edit(Words.of("examples.edit.title"), example, text -> bank().replace(example, text))),
                RowButton.of(
                        Words.of("pages.delete"),
                        example,
                        () -> Confirm.ask(
                                Words.of("examples.delete.question"),
                                example,
                                Words.of("pages.delete"),
                                () -> feedback.attempt(UI.getCurrent(), () -> {
                                    bank().delete(example);
                                    return Words.of("examples.deleted");
                                }))));
    }

    private void edit(String title, String example, Consumer<String> save) {
        new ExampleDialog(title, example, language.getValue(), text -> {
                    save.accept(text);
                    feedback.succeeded(Words.of("examples.saved"));
                })
                .open();
    }

    private void changed() {
        replacing.clear();
        refresh();
    }

    private void refresh() {
        Bank bank = bank();
        List<String> found = bank.search(search.getValue());
        int first = pager.offsetIn(found.size());
        table.show(found.subList(first, Math.min(first + PAGE, found.size())));
        count.setText(Words.of("examples.count", bank.model().name(), bank.all().size()));
    }

    private Bank bank() {
        return new Bank(services.models(), language.getValue(), actor);
    }
}
