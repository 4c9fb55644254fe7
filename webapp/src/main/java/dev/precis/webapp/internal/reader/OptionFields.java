package dev.precis.webapp.internal.reader;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HasHelper;
import com.vaadin.flow.component.HasLabel;
import com.vaadin.flow.component.HasValidation;
import com.vaadin.flow.component.HasValue;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import dev.precis.api.Option;
import dev.precis.api.PrecisException;
import dev.precis.webapp.internal.pages.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** A field for each option that an algorithm or a trainer describes. */
public final class OptionFields extends Div {
    private Map<Option, OptionField> fields = Map.of();

    public OptionFields() {
        setClassName("fields");
        // Plug-ins describe their options in English.
        getElement().setAttribute("lang", "en");
    }

    public void show(List<Option> options) {
        Map<Option, OptionField> before = fields;
        fields = new HashMap<>();
        removeAll();
        for (Option option : options) {
            // An option that is still there keeps its field, and so what was typed into it.
            OptionField field = Objects.requireNonNullElseGet(before.get(option), () -> OptionField.of(option));
            fields.put(option, field);
            add(field.component());
        }
    }

    /** Returns the options' values, or nothing where one is wrong, which then says why. */
    public Optional<Map<String, String>> read() {
        Map<String, String> values = new HashMap<>();
        fields.forEach((option, field) -> field.read().ifPresent(value -> values.put(option.key(), value)));
        return values.size() == fields.size() ? Optional.of(values) : Optional.empty();
    }

    private record OptionField(Component component, Supplier<Optional<String>> reader) {
        static OptionField of(Option option) {
            return switch (option.type()) {
                case FLAG -> of(option, new Checkbox(Boolean.parseBoolean(option.defaultValue())));
                case CHOICE -> {
                    Select<String> choices = new Select<>();
                    choices.setItems(option.choices());
                    choices.setValue(option.defaultValue());
                    yield of(option, choices);
                }
                case INTEGER, NUMBER -> {
                    TextField number = new TextField();
                    number.setValue(option.defaultValue());
                    yield of(option, number);
                }
            };
        }

        private static <F extends Component & HasValue<?, ?> & HasLabel & HasHelper & HasValidation> OptionField of(
                Option option, F field) {
            field.setLabel(option.key());
            field.setHelperText(option.description());
            return new OptionField(field, () -> {
                String value = String.valueOf(field.getValue()).strip();
                try {
                    Fields.clearErrors(field);
                    option.check(value);
                    return Optional.of(value);
                } catch (PrecisException refusal) {
                    Fields.showError(field, Words.explain(refusal));
                    return Optional.empty();
                }
            });
        }

        Optional<String> read() {
            return reader.get();
        }
    }
}
