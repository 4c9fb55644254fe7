package dev.precis.webapp.internal.models;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.router.RouterLink;
import dev.precis.api.ErrorCode;
import dev.precis.engine.Engine;
import dev.precis.engine.SummaryOptions;
import dev.precis.intake.Source;
import dev.precis.models.CorpusInfo;
import dev.precis.models.CorpusUpload;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.pages.Confirm;
import dev.precis.webapp.internal.pages.LiveTable;
import dev.precis.webapp.internal.pages.MainLayout;
import dev.precis.webapp.internal.pages.Notice;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.RowButton;
import dev.precis.webapp.internal.pages.Wording;
import dev.precis.webapp.internal.pages.Words;
import dev.precis.webapp.internal.pages.WorkBar;
import dev.precis.webapp.internal.reader.Fields;

/** Uploads corpora, and lists them. */
@Route(value = "corpora", layout = MainLayout.class)
public final class CorporaView extends LabView {
    private final TextField name = new TextField(Words.of("models.corpora.name"));
    private final TextField terms = styled("focus", new TextField(Words.of("models.corpora.terms")));
    private final TextField column = new TextField(Words.of("reader.column"));
    private final TextField referenceColumn = new TextField(Words.of("models.corpora.summary-column"));
    private final Select<Engine.LanguageInfo> language = Fields.language();
    private final Details more =
            new Details(Words.of("pages.more-options"), styled("fields", new Div(language, column, referenceColumn)));
    private final Div chosen = styled("chosen", new Div());
    private final Div form = new Div();
    private final Notice error = Notice.forErrors();
    private final FilePicker picker;
    private final WorkBar work;
    private final LiveTable<CorpusInfo> table = new LiveTable<>(CorpusInfo::id, Words.of("models.corpora.none"))
            .column(Words.of("models.corpus"), "name", CorpusInfo::id, id -> new RouterLink(id, CorpusView.class, id))
            .number(Words.of("models.corpus.rows"), corpus -> Wording.number(corpus.rows()))
            .number(Words.of("models.corpora.labelled"), corpus -> Wording.number(corpus.labelled()))
            .number(Words.of("models.corpus.bad-rows"), corpus -> Wording.number(corpus.badRows()))
            .text(
                    Words.of("pages.languages"),
                    corpus -> String.join(", ", corpus.languages().keySet()))
            .text(Words.of("models.corpora.added"), corpus -> Figures.time(corpus.created()))
            .column(
                    "",
                    "actions",
                    CorpusInfo::id,
                    id -> RowButton.of(Words.of("pages.delete"), id, () -> confirmDelete(id)));

    public CorporaView(Services services) {
        super(services);
        picker = new FilePicker(Words.of("models.corpora.upload"), services.settings(), this::offerForm);
        work = new WorkBar(services.background());
        Fields.offerLanguages(language, services.engine());
        terms.setPlaceholder(Words.of("models.corpora.terms.hint"));
        column.setHelperText(Words.of("models.corpora.column.hint"));
        referenceColumn.setHelperText(Words.of("models.corpora.summary-column.hint"));
        form.add(
                chosen,
                styled("main-options", new Div(name, terms, Parts.primary(Words.of("models.corpora.add"), this::add))),
                more);
        form.setVisible(false);
        add(Parts.card(
                new H1(Words.of("models.corpora.title")),
                picker,
                Parts.hint(Words.of("models.corpora.hint")),
                form,
                error,
                work,
                table));
        refresh();
    }

    private void offerForm(Source.File file) {
        error.clear();
        chosen.setText(file.name() + " (" + Figures.size(file.path().toFile().length()) + ")");
        name.setValue(file.name()
                .replaceFirst("\\..*", "")
                .replaceAll("[^\\w-]+", "-")
                .replaceAll("^[_-]+|-+$", ""));
        form.setVisible(true);
    }

    private void add() {
        error.clear();
        CorpusUpload upload = new CorpusUpload(
                name.getValue().strip(),
                terms.getValue(),
                picker.file().stream().toList(),
                column.getValue(),
                referenceColumn.getValue(),
                SummaryOptions.DEFAULTS.withLanguage(language.getValue().id()));
        work.start(
                status -> services.corpora()
                        .add(
                                user,
                                upload,
                                (source, done, total, unit) ->
                                        status.report(Words.of("reader.work.reading"), done, total, unit)),
                corpus -> getUI().ifPresent(ui -> ui.navigate(CorpusView.class, corpus.id())),
                failure -> {
                    more.setOpened(more.isOpened() || failure.code() == ErrorCode.COLUMN_NEEDED);
                    error.show(failure);
                });
    }

    private void confirmDelete(String id) {
        Confirm.ask(
                Words.of("models.delete.question", id),
                Words.of("models.corpora.delete.consequence"),
                Words.of("pages.delete"),
                () -> {
                    services.corpora().delete(user, id);
                    refresh();
                });
    }

    private void refresh() {
        table.show(services.corpora().list());
    }
}
