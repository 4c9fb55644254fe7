package dev.precis.webapp.internal.reader;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import dev.precis.engine.Engine;
import dev.precis.webapp.internal.pages.Wording;
import dev.precis.webapp.internal.pages.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The choice of algorithm and model, and a field for each option that the chosen one describes. */
final class AlgorithmFields extends Div {

    private final Select<String> model = new Select<>();
    private final Select<Engine.AlgorithmInfo> algorithm = styled("wide", new Select<>());
    private final OptionFields options = new OptionFields();

    AlgorithmFields() {
        algorithm.setLabel(Words.of("pages.algorithm"));
        algorithm.setItemLabelGenerator(Wording::algorithm);
        algorithm.addValueChangeListener(change -> algorithm.getOptionalValue().ifPresent(this::describe));
        setClassName("algorithm");
        model.setLabel(Words.of("models.model"));
        model.setItemLabelGenerator(name -> name.isEmpty() ? Words.of("reader.active-model") : name);
        add(algorithm, model, options);
    }

    void offer(List<Engine.AlgorithmInfo> algorithms) {
        Fields.offer(algorithm, algorithms, Engine.AlgorithmInfo::id);
    }

    String id() {
        return algorithm.getValue().id();
    }

    /** Returns the chosen model's name, or an empty one for the active model. */
    String model() {
        return model.getValue();
    }

    /** Returns the options' values, or nothing where one is wrong, which then says why. */
    Optional<Map<String, String>> readOptions() {
        Fields.clearErrors(algorithm);
        return options.read();
    }

    void showError(String message) {
        Fields.showError(algorithm, message);
    }

    private void describe(Engine.AlgorithmInfo chosen) {
        algorithm.setHelperText(Words.supplied("algorithm." + chosen.id() + ".description", chosen.description()));
        Fields.offer(
                model, Stream.concat(Stream.of(""), chosen.models().stream()).toList(), name -> name);
        model.setVisible(!chosen.models().isEmpty());
        options.show(chosen.options());
    }
}
