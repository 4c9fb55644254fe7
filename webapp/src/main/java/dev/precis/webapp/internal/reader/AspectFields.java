package dev.precis.webapp.internal.reader;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import dev.precis.api.PrecisException;
import dev.precis.engine.AspectOptions;
import dev.precis.webapp.internal.pages.Styles;
import dev.precis.webapp.internal.pages.Words;
import java.util.Optional;

/** Asks for a digest of reviews: of the aspects that are found in them, or of named ones. */
final class AspectFields extends Div {
    private final Checkbox wanted = new Checkbox(Words.of("digest.wanted"));
    private final TextField names = Styles.styled("wide", new TextField(Words.of("digest.names")));

    /** The listener hears of each change. */
    AspectFields(Runnable onChange) {
        names.setPlaceholder(Words.of("reader.detect"));
        names.setHelperText(Words.of("digest.names.hint"));
        names.setClearButtonVisible(true);
        names.setVisible(false);
        names.addValueChangeListener(change -> onChange.run());
        wanted.addValueChangeListener(change -> {
            names.setVisible(change.getValue());
            onChange.run();
        });
        add(wanted, Styles.styled("fields", new Div(names)));
    }

    /** Returns the choice, or nothing where the names are wrong, which then says why. */
    Optional<AspectOptions> read() {
        Fields.clearErrors(names);
        if (!wanted.getValue()) {
            return Optional.of(AspectOptions.NONE);
        }
        try {
            return Optional.of(
                    names.getValue().isBlank() ? AspectOptions.USUAL : AspectOptions.parse(names.getValue()));
        } catch (PrecisException refusal) {
            Fields.showError(names, Words.explain(refusal));
            return Optional.empty();
        }
    }
}
