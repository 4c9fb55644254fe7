package dev.precis.webapp.internal.models;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.component.textfield.TextField;
import dev.precis.models.CorpusInfo;
import dev.precis.models.Lab;
import dev.precis.models.ModelInfo;
import dev.precis.models.Recipe;
import dev.precis.models.Split;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.pages.Notice;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.Visitor;
import dev.precis.webapp.internal.pages.Words;
import dev.precis.webapp.internal.pages.WorkBar;
import dev.precis.webapp.internal.reader.Fields;
import dev.precis.webapp.internal.reader.OptionFields;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Starts a training job, and leads to the page that shows it. */
final class TrainingForm extends Div {

    private final Services services;
    private final Select<Lab.TrainerInfo> trainer =
            styled("wide", Parts.select(Words.of("pages.algorithm"), Lab.TrainerInfo::id));
    private final TextField name = new TextField(Words.of("models.training.name"));
    private final Select<String> corpus = Parts.select(Words.of("models.corpus"), id -> id);
    private final Select<String> dev = Parts.select(
            Words.of("models.training.dev"), id -> id.isEmpty() ? Words.of("models.training.dev.split") : id);
    private final Select<String> base = Parts.select(
            Words.of("models.training.base"), id -> id.isEmpty() ? Words.of("models.training.base.default") : id);
    private final IntegerField seed = new IntegerField(Words.of("models.seed"));
    private final OptionFields options = new OptionFields();
    private final Details settings = new Details(Words.of("models.settings"), styled("fields", new Div(seed)), options);
    private final Notice error = Notice.forErrors();
    private final WorkBar work;

    private TrainingForm(Services services, List<Lab.TrainerInfo> trainers, List<String> corpora) {
        this.services = services;
        work = new WorkBar(services.background());
        trainer.addValueChangeListener(change -> trainer.getOptionalValue().ifPresent(this::describe));
        Fields.offer(trainer, trainers, Lab.TrainerInfo::id);
        Fields.offer(corpus, corpora, id -> id);
        Fields.offer(dev, Stream.concat(Stream.of(""), corpora.stream()).toList(), id -> id);
        dev.setHelperText(Words.of("models.training.dev.hint"));
        base.setHelperText(Words.of("models.training.base.hint"));
        seed.setValue((int) Recipe.DEFAULT_SEED);
        add(styled("fields", new Div(trainer, name, base, corpus, dev)), settings, error, work);
    }

    /** Takes the corpus to suggest, or an empty name. */
    static void open(Services services, String suggested) {
        List<Lab.TrainerInfo> trainers = services.lab().trainers();
        List<String> corpora =
                services.corpora().list().stream().map(CorpusInfo::id).toList();
        if (trainers.isEmpty() || corpora.isEmpty()) {
            Parts.dialog(
                    Words.of("models.training.title"),
                    Words.of("pages.close"),
                    new Span(
                            trainers.isEmpty()
                                    ? Words.of("models.training.no-trainer")
                                    : Words.of("models.training.no-corpus")));
            return;
        }
        TrainingForm form = new TrainingForm(services, trainers, corpora);
        if (corpora.contains(suggested)) {
            form.corpus.setValue(suggested);
        }
        form.name.setValue(
                form.corpus.getValue() + "-" + LocalDate.now(ZoneOffset.UTC).format(DateTimeFormatter.BASIC_ISO_DATE));
        Dialog dialog = Parts.dialog(Words.of("models.training.title"), Words.of("pages.cancel"), form);
        dialog.setCloseOnOutsideClick(false);
        dialog.getFooter().add(Parts.primary(Words.of("models.training.start"), () -> form.start(dialog)));
    }

    private void describe(Lab.TrainerInfo chosen) {
        trainer.setHelperText(chosen.description());
        options.show(chosen.options());
        Stream<String> models = services.models().list().stream()
                .filter(model -> model.algorithm().equals(chosen.id()))
                .map(ModelInfo::name);
        Fields.offer(base, Stream.concat(Stream.of(""), models).toList(), id -> id);
    }

    private void start(Dialog dialog) {
        error.clear();
        Optional<Map<String, String>> values = options.read();
        if (values.isEmpty()) {
            settings.setOpened(true);
            return;
        }
        Recipe recipe = new Recipe(
                trainer.getValue().id(),
                name.getValue().strip(),
                values.get(),
                seed.getOptionalValue().map(Integer::longValue).orElse(Recipe.DEFAULT_SEED),
                base.getValue(),
                List.of(),
                Split.DEFAULT);
        String user = Visitor.name();
        String corpusName = corpus.getValue();
        String devName = dev.getValue();
        work.start(
                status -> services.jobs()
                        .submit(user, services.lab().trainingOrder(recipe, corpusName, devName, false), ""),
                job -> {
                    dialog.close();
                    UI.getCurrent().navigate(ModelsView.class);
                },
                failure -> error.show(failure));
    }
}
