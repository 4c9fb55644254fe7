package dev.precis.webapp.internal.reader;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import dev.precis.accounts.User;
import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.engine.AspectOptions;
import dev.precis.engine.Engine;
import dev.precis.engine.Length;
import dev.precis.engine.SummaryOptions;
import dev.precis.intake.Source;
import dev.precis.intake.Submission;
import dev.precis.intake.TableOptions;
import dev.precis.webapp.internal.ModelAccess;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.pages.Visitor;
import dev.precis.webapp.internal.pages.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How to summarize: the length and the focus, and folded away, all that few people need. */
final class OptionsPanel extends Div {
    private final Services services;
    private final User user = Visitor.user().orElseThrow();
    private final LengthField length;
    private final TextField focus = Fields.focus();
    private final Select<Engine.LanguageInfo> language = Fields.language();
    private final AlgorithmFields algorithm = new AlgorithmFields();
    private final TableFields table = new TableFields();
    private final Checkbox keyPhrases = new Checkbox(Words.of("reader.key-phrases"));
    private final AspectFields aspects;
    private final Details more = new Details(Words.of("pages.more-options"));

    /** The listener hears of the changes that a summary on the screen follows at once. The buttons go beside the fields. */
    OptionsPanel(Services services, Runnable onChange, Button submit, Button submitAsJob) {
        this.services = services;
        length = new LengthField().sliding(onChange);
        keyPhrases.addValueChangeListener(change -> onChange.run());
        aspects = new AspectFields(onChange);
        more.add(styled("fields", new Div(language, algorithm)), table, keyPhrases, aspects);
        setClassName("options");
        add(styled("main-options", new Div(length, focus, submit, submitAsJob)), more);
        refreshChoices();
    }

    /** Lists the languages and algorithms that are installed now, keeping what was chosen where it still exists. */
    void refreshChoices() {
        Fields.offerLanguages(language, services.engine());
        algorithm.offer(new ModelAccess(services, user).algorithms());
    }

    /** Returns the request, or nothing where a field is wrong, which then says why. */
    Optional<Submission> submission(List<Source> sources) {
        Fields.clearErrors(language);
        Optional<Length> askedLength = length.read();
        Optional<Map<String, String>> askedOptions = algorithm.readOptions();
        Optional<TableOptions> askedTable = table.read();
        Optional<AspectOptions> askedAspects = aspects.read();
        if (askedOptions.isEmpty() || askedTable.isEmpty() || askedAspects.isEmpty()) {
            more.setOpened(true);
            return Optional.empty();
        }
        return askedLength.map(asked -> new Submission(
                sources,
                askedTable.orElseThrow(),
                new SummaryOptions(
                        algorithm.id(),
                        language.getValue().id(),
                        asked,
                        focus.getValue(),
                        algorithm.model(),
                        askedOptions.orElseThrow(),
                        false,
                        keyPhrases.getValue() ? SummaryOptions.USUAL_KEY_PHRASES : 0,
                        askedAspects.orElseThrow())));
    }

    /** Shows a failure beside the option that caused it, or returns false where none did. */
    boolean showError(PrecisException failure) {
        ErrorCode code = failure.code();
        if (code == ErrorCode.COLUMN_NEEDED) {
            table.showError(failure);
        } else if (code == ErrorCode.UNKNOWN_ALGORITHM || code == ErrorCode.MODEL_UNAVAILABLE) {
            algorithm.showError(Words.explain(failure));
        } else if (code == ErrorCode.LANGUAGE_UNAVAILABLE
                && !language.getValue().id().equals(SummaryOptions.AUTO)) {
            Fields.showError(language, Words.explain(failure));
        } else {
            return false;
        }
        more.setOpened(true);
        return true;
    }
}
