package dev.precis.webapp.internal.reader;

import com.vaadin.flow.component.HasValue;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.RangeInput;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.NumberField;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.precis.api.PrecisException;
import dev.precis.engine.Length;
import dev.precis.webapp.internal.pages.Notice;
import dev.precis.webapp.internal.pages.Wording;
import dev.precis.webapp.internal.pages.Words;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** An amount and its unit. A ratio is shown as a percentage. */
public final class LengthField extends Div {
    /** Where the slider stops. Each step is about as noticeable as the last, and the number field goes further. */
    private static final Map<Length.Unit, List<Integer>> STOPS = Map.of(
            Length.Unit.SENTENCES, List.of(1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 40, 50),
            Length.Unit.WORDS, List.of(20, 30, 40, 50, 60, 80, 100, 125, 150, 200, 250, 300, 400, 500, 750, 1000),
            Length.Unit.CHARACTERS,
                    List.of(50, 80, 100, 140, 200, 280, 400, 500, 600, 800, 1000, 1500, 2000, 3000, 4000, 5000),
            Length.Unit.RATIO, List.of(1, 2, 3, 5, 7, 10, 12, 15, 20, 25, 30, 35, 40, 50, 60, 75));

    private final NumberField amount = new NumberField(Words.of("reader.length"));
    private final Select<Length.Unit> unit = new Select<>();
    private final Notice error = Notice.forErrors();

    public LengthField() {
        amount.setManualValidation(true);
        amount.setMin(1);
        unit.setAriaLabel(Words.of("reader.length.unit"));
        unit.setItems(Length.Unit.values());
        unit.setItemLabelGenerator(choice -> Words.name("reader.length", choice));
        unit.addValueChangeListener(change -> amount.setValue(usualAmount(change.getValue())));
        unit.setValue(Length.DEFAULT.unit());
        setClassName("length");
        add(amount, unit, error);
    }

    /** Adds a slider, and tells the listener of each change of the length. */
    LengthField sliding(Runnable onChange) {
        RangeInput slider = new RangeInput(ValueChangeMode.EAGER);
        slider.setMax(stops().size() - 1);
        slider.setAriaLabel(Words.of("reader.length.slider"));
        slider.addValueChangeListener(change -> {
            if (change.isFromClient()) {
                amount.setValue((double) stops().get(Math.max(
                        0, Math.min(stops().size() - 1, change.getValue().intValue()))));
            }
        });
        Runnable follow = () -> {
            double number = amount.getOptionalValue().orElse(0.0);
            slider.setValue((double)
                    Math.max(0, stops().stream().filter(stop -> stop <= number).count() - 1));
            slider.getElement()
                    .setAttribute(
                            "aria-valuetext",
                            Wording.number((long) number) + " " + Words.name("reader.length", unit.getValue()));
        };
        follow.run();
        for (HasValue<?, ?> field : List.<HasValue<?, ?>>of(amount, unit)) {
            field.addValueChangeListener(change -> {
                follow.run();
                onChange.run();
            });
        }
        addComponentAtIndex(2, slider);
        addClassName("sliding");
        return this;
    }

    /** Returns the length, or says what is wrong with it. */
    public Optional<Length> read() {
        boolean percent = unit.getValue() == Length.Unit.RATIO;
        double number = amount.getOptionalValue().orElse(0.0);
        try {
            error.clear();
            return Optional.of(new Length(unit.getValue(), percent ? number / 100 : number));
        } catch (PrecisException refusal) {
            error.show(percent ? Words.of("reader.length.bad-share") : Words.of("reader.length.bad-number"));
            return Optional.empty();
        }
    }

    private List<Integer> stops() {
        return Objects.requireNonNull(STOPS.get(unit.getValue()));
    }

    private static double usualAmount(Length.Unit unit) {
        return switch (unit) {
            case SENTENCES -> Length.DEFAULT.amount();
            case WORDS -> 100;
            case CHARACTERS -> 400;
            case RATIO -> 20;
        };
    }
}
