package dev.precis.webapp.internal.reader;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.checkbox.CheckboxGroup;
import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextArea;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.Route;
import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.engine.Engine;
import dev.precis.engine.SummaryOptions;
import dev.precis.intake.Source;
import dev.precis.intake.Submission;
import dev.precis.intake.TableOptions;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.pages.Live;
import dev.precis.webapp.internal.pages.MainLayout;
import dev.precis.webapp.internal.pages.Wording;
import dev.precis.webapp.internal.pages.Words;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Several algorithms side by side on one input. */
@Route(value = "compare", layout = MainLayout.class)
public final class CompareView extends InputView {
    private static final Set<String> USUAL = Set.of(SummaryOptions.AUTO, "lead", "textrank");
    private static final int LONGEST_REFERENCE = 20_000;

    private final CheckboxGroup<String> algorithms =
            styled("contenders", new CheckboxGroup<>(Words.of("reader.compare.algorithms")));
    private final TextArea reference = styled("reference", new TextArea(Words.of("reader.compare.reference")));
    private final LengthField length = new LengthField();
    private final TextField focus = Fields.focus();
    private final Select<Engine.LanguageInfo> language = Fields.language();
    private final TextField column = TableFields.column();
    private final Details more =
            new Details(Words.of("pages.more-options"), styled("fields", new Div(language, column)));
    private List<String> offered = List.of();

    public CompareView(Services services) {
        super(services, Words.of("reader.compare.heading"), Words.of("reader.compare.title"));
        algorithms.setItemLabelGenerator(id -> Wording.algorithm(id, services.engine()));
        reference.setHelperText(Words.of("reader.compare.reference.hint"));
        offer(USUAL);
        Live.on(this, services.engine()::onChange, () -> offer(algorithms.getValue()));
        layOut(styled(
                "options",
                new Div(algorithms, reference, styled("main-options", new Div(length, focus, submit)), more)));
    }

    @Override
    void run(List<Source> sources) {
        Fields.clearErrors(algorithms, reference, language, column);
        List<String> chosen = offered.stream().filter(algorithms::isSelected).toList();
        String wanted = reference.getValue().strip();
        if (chosen.isEmpty()) {
            Fields.showError(algorithms, Words.of("reader.compare.none-chosen"));
        } else if (wanted.length() > LONGEST_REFERENCE) {
            Fields.showError(reference, Words.of("reader.compare.reference.too-long", LONGEST_REFERENCE));
        } else {
            length.read()
                    .ifPresent(asked -> compare(
                            new Submission(
                                    sources,
                                    new TableOptions(column.getValue().strip(), "", false),
                                    SummaryOptions.DEFAULTS
                                            .withLength(asked)
                                            .withQuery(focus.getValue())
                                            .withLanguage(language.getValue().id())),
                            chosen,
                            wanted));
        }
    }

    @Override
    boolean showBesideOption(PrecisException failure) {
        if (failure.code() != ErrorCode.COLUMN_NEEDED) {
            return false;
        }
        more.setOpened(true);
        Fields.showError(column, Words.explain(failure));
        return true;
    }

    private void compare(Submission submission, List<String> chosen, String wanted) {
        work.start(
                status -> new Summarizing(services, status)
                        .compare(submission, chosen).stream()
                                .map(result -> Comparison.Entry.of(result, wanted, services.lab()))
                                .toList(),
                entries -> output.present(
                        new Comparison(entries, services),
                        List.of(entries.get(0).result())),
                this::showError);
    }

    private void offer(Set<String> ticked) {
        Fields.offerLanguages(language, services.engine());
        List<String> installed = services.engine().algorithms().stream()
                .map(Engine.AlgorithmInfo::id)
                .toList();
        if (!installed.equals(offered)) {
            offered = installed;
            Set<String> kept = installed.stream().filter(ticked::contains).collect(Collectors.toSet());
            algorithms.setItems(installed);
            algorithms.setValue(kept);
        }
    }
}
