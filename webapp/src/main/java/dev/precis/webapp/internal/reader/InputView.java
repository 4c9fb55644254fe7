package dev.precis.webapp.internal.reader;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.dependency.JavaScript;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Section;
import dev.precis.api.PrecisException;
import dev.precis.intake.Source;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.pages.Notice;
import dev.precis.webapp.internal.pages.Visitor;
import dev.precis.webapp.internal.pages.WorkBar;
import java.util.List;
import java.util.function.Consumer;

/** A view with the form for text, files and links above what is made of them. */
@StyleSheet("context://assets/reader.css")
@JavaScript("context://assets/reader.js")
public abstract class InputView extends Div {
    final Services services;
    final InputPanel input;
    final WorkBar work;
    final Button submit;

    final Notice error = Notice.forErrors();
    final Output output;

    InputView(Services services, String heading, String verb) {
        this.services = services;
        input = new InputPanel(heading, services.settings(), afresh(this::run));
        work = new WorkBar(services.background());
        output = new Output(services.background());
        submit = button(verb, this::run);
        submit.addThemeVariants(ButtonVariant.LUMO_PRIMARY);
        submit.addClassName("go");
        submit.getElement().setAttribute("aria-keyshortcuts", "Control+Enter").setAttribute("title", "Ctrl+Enter");
        setClassName("reader");
    }

    /** Does the view's work on at least one source. */
    abstract void run(List<Source> sources);

    /** Shows a failure beside the option that caused it, or returns false where none did. */
    abstract boolean showBesideOption(PrecisException failure);

    final void layOut(Component options) {
        add(styled("card", new Section(input, options, error, work)), output);
    }

    final Button button(String label, Consumer<List<Source>> action) {
        return new Button(label, click -> input.submit(afresh(action)));
    }

    final void showError(PrecisException failure) {
        // An earlier summary would pass for the answer.
        output.clear();
        if (!showBesideOption(failure) && !input.showError(failure)) {
            error.show(failure);
        }
    }

    private Consumer<List<Source>> afresh(Consumer<List<Source>> action) {
        return sources -> {
            work.cancel();
            error.clear();
            input.clearErrors();
            try {
                services.requestLimit().spend(Visitor.name());
            } catch (PrecisException tooMany) {
                error.show(tooMany);
                return;
            }
            action.accept(sources);
        };
    }
}
