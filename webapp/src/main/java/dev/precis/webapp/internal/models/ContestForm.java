package dev.precis.webapp.internal.models;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.checkbox.CheckboxGroup;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import dev.precis.engine.Engine;
import dev.precis.models.Contest;
import dev.precis.models.ModelInfo;
import dev.precis.models.Split;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.Words;
import dev.precis.webapp.internal.reader.Fields;
import dev.precis.webapp.internal.reader.LengthField;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** What to evaluate, on which corpus, and how. */
final class ContestForm extends Div {
    private final List<String> corpora;
    private final List<String> choices = new ArrayList<>();
    private final Select<String> corpus = Parts.select(Words.of("models.corpus"), id -> id);
    private final LengthField length = new LengthField();
    private final Select<Contest.Measure> measure = Parts.select(Words.of("models.leaderboard.by"), Scoreboard::label);
    private final CheckboxGroup<String> candidates = new CheckboxGroup<>(Words.of("models.leaderboard.candidates"));
    private final Checkbox heldOut = new Checkbox(Words.of("models.leaderboard.held-out"));
    private final Checkbox cutReferences = new Checkbox(Words.of("models.leaderboard.cut"));

    /** Takes at least one corpus. */
    ContestForm(Services services, List<String> corpora, Button submit) {
        this.corpora = corpora;
        List<ModelInfo> models = services.models().list();
        for (Engine.AlgorithmInfo algorithm : services.engine().algorithms()) {
            choices.add(algorithm.id());
            models.stream()
                    .filter(model -> model.algorithm().equals(algorithm.id()))
                    .forEach(model -> choices.add(new Contest.Candidate(model.algorithm(), model.name()).toString()));
        }
        candidates.setItems(choices);
        candidates.setHelperText(Words.of("models.leaderboard.candidates.hint"));
        Fields.offer(corpus, corpora, id -> id);
        measure.setItems(Contest.Measure.values());
        measure.setValue(Contest.Measure.F1);
        heldOut.setHelperText(Words.of("models.leaderboard.held-out.hint"));
        cutReferences.setHelperText(Words.of("models.leaderboard.cut.hint"));
        add(
                candidates,
                styled("main-options", new Div(corpus, length, measure, submit)),
                styled("main-options", new Div(heldOut, cutReferences)));
    }

    /** Passes over what does not exist. */
    void suggest(String corpusName, List<String> names, boolean onlyHeldOut) {
        if (corpora.contains(corpusName)) {
            corpus.setValue(corpusName);
            heldOut.setValue(onlyHeldOut);
        }
        candidates.setValue(choices.stream().filter(names::contains).collect(Collectors.toSet()));
    }

    String corpus() {
        return corpus.getValue();
    }

    /** Returns the contest, or nothing where the length is wrong, which then says why. */
    Optional<Contest> read() {
        String chosen = choices.stream().filter(candidates::isSelected).collect(Collectors.joining(","));
        return length.read()
                .map(asked -> new Contest(
                        Contest.Candidate.parse(chosen, ""),
                        asked,
                        Map.of(),
                        measure.getValue(),
                        cutReferences.getValue(),
                        heldOut.getValue() ? Split.DEFAULT : null));
    }
}
