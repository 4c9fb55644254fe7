package dev.precis.webapp.internal.examples;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.precis.webapp.internal.Problems;
import dev.precis.webapp.internal.pages.Words;
import java.util.function.Consumer;

/** Asks for an example's text, and stays open with the reason where it cannot be saved. */
final class ExampleDialog extends Dialog {
    private final TextField field = new TextField(Words.of("examples.example"));

    ExampleDialog(String title, String text, String language, Consumer<String> save) {
        super(title);
        field.setValue(text);
        field.setValueChangeMode(ValueChangeMode.EAGER);
        field.setHelperText(Words.of("examples.example.hint"));
        field.setManualValidation(true);
        field.setWidthFull();
        field.setAutofocus(true);
        field.getElement().setAttribute("lang", language);
        Button confirm = new Button(Words.of("pages.save"), click -> submit(save));
        confirm.addThemeVariants(ButtonVariant.LUMO_PRIMARY);
        setWidth("48rem");
        add(field);
        getFooter().add(new Button(Words.of("pages.cancel"), click -> close()), confirm);
    }

    private void submit(Consumer<String> save) {
        try {
            save.accept(field.getValue());
            close();
        } catch (RuntimeException failure) {
            field.setErrorMessage(Words.explain(Problems.explain(failure)));
            field.setInvalid(true);
        }
    }
}
