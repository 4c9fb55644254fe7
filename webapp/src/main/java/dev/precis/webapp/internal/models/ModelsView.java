package dev.precis.webapp.internal.models;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.Route;
import dev.precis.engine.Engine;
import dev.precis.intake.Source;
import dev.precis.models.Card;
import dev.precis.models.ModelInfo;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.pages.Feedback;
import dev.precis.webapp.internal.pages.Live;
import dev.precis.webapp.internal.pages.LiveTable;
import dev.precis.webapp.internal.pages.MainLayout;
import dev.precis.webapp.internal.pages.Notice;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.Words;
import dev.precis.webapp.internal.pages.WorkBar;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/** Trains, imports and activates models. */
@Route(value = "models", layout = MainLayout.class)
public final class ModelsView extends LabView {
    private final Feedback feedback = new Feedback(this::refresh);
    private final TextField importName = new TextField(Words.of("models.import.name"));
    private final WorkBar work;
    private final Trainings trainings;
    private final LiveTable<ModelInfo> table;

    public ModelsView(Services services) {
        super(services);
        work = new WorkBar(services.background());
        trainings = new Trainings(services.jobs(), user);
        ModelActions actions = new ModelActions(services.models(), user, this::carryOut);
        table = new LiveTable<>(ModelInfo::id, Words.of("models.none"))
                .text(Words.of("pages.algorithm"), ModelInfo::algorithm)
                .column(Words.of("models.model"), "name", model -> model, ModelsView::name)
                .text(
                        Words.of("pages.languages"),
                        model -> model.languages().isEmpty()
                                ? Words.of("models.all-languages")
                                : String.join(", ", model.languages()))
                .column(Words.of("models.active-in"), "text", ModelInfo::active, ModelsView::active)
                .number(Words.of("models.dev-score"), ModelsView::devScore)
                .number(Words.of("models.size"), model -> Figures.size(model.bytes()))
                .column("", "actions", this::subject, actions::buttons);
        importName.setHelperText(Words.of("models.import.name.hint"));
        FilePicker picker = new FilePicker(Words.of("models.import.choose"), services.settings(), this::importFile);
        add(Parts.card(
                new H1(Words.of("models.title")),
                List.of(Parts.primary(Words.of("models.training.title"), () -> TrainingForm.open(services, ""))),
                Parts.hint(Words.of("models.hint")),
                feedback,
                work,
                table,
                new Details(Words.of("models.import"), styled("fields", new Div(importName)), picker)));
        addComponentAsFirst(trainings);
        refresh();
        Live.every(this, Duration.ofSeconds(1), this::refresh);
    }

    private void importFile(Source.File file) {
        String name = importName.getValue();
        carryOut(() -> Words.of(
                "models.imported",
                services.models().importFile(user, file.path(), name).id()));
    }

    /** Trying a model may load a network, which the page must not wait for. */
    private void carryOut(Supplier<String> change) {
        feedback.clear();
        work.start(status -> change.get(), feedback::succeeded, feedback::failed);
    }

    private void refresh() {
        trainings.refresh();
        table.show(services.models().list());
    }

    private ModelActions.Subject subject(ModelInfo model) {
        return new ModelActions.Subject(
                model,
                services.engine().languages().stream()
                        .map(Engine.LanguageInfo::id)
                        .filter(language -> (model.languages().isEmpty()
                                        || model.languages().contains(language))
                                && !model.active().contains(language))
                        .toList());
    }

    private static Component name(ModelInfo model) {
        Card card = model.card();
        Div cell = new Div(
                new Div(model.name()),
                Parts.hint(
                        model.shipped()
                                ? Words.of("plugins.origin.shipped")
                                : card == null ? "" : Figures.time(card.created())));
        if (model.problem() != null) {
            cell.add(Notice.error(model.problem()));
        }
        return cell;
    }

    private static Component active(List<String> languages) {
        Span cell = new Span(languages.isEmpty() ? "–" : String.join(", ", languages));
        cell.setClassName(languages.isEmpty() ? "hint" : "badge good");
        return cell;
    }

    private static String devScore(ModelInfo model) {
        return Optional.ofNullable(model.card())
                .map(Card::dev)
                .map(dev -> dev.entries()
                        .get(dev.entries().size() - 1)
                        .score("rouge2", dev.measure())
                        .mean())
                .map(score -> String.format(Locale.ROOT, "%.2f", score))
                .orElse("–");
    }
}
