package dev.precis.webapp.internal.models;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.checkbox.CheckboxGroup;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import dev.precis.api.algorithm.Model;
import dev.precis.models.Card;
import dev.precis.models.ModelInfo;
import dev.precis.models.Models;
import dev.precis.models.Split;
import dev.precis.webapp.internal.pages.Confirm;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.RowButton;
import dev.precis.webapp.internal.pages.Words;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * The buttons beside a model.
 *
 * @param runner carries out a change, and shows what it returns or throws
 */
record ModelActions(Models models, String actor, Consumer<Supplier<String>> runner) {
    /** A model, and the installed languages in which it could be activated. */
    record Subject(ModelInfo model, List<String> inactive) {}

    Component buttons(Subject subject) {
        ModelInfo model = subject.model();
        Card card = model.card();
        Div buttons = new Div();
        if (card != null) {
            buttons.add(RowButton.of(Words.of("models.card"), model.id(), () -> CardDialog.open(models, model, card)));
        }
        if (card != null && !subject.inactive().isEmpty()) {
            buttons.add(
                    RowButton.of(Words.of("models.compare"), model.id(), () -> compare(model, card)),
                    RowButton.of(
                            Words.of("models.activate"),
                            model.id(),
                            () -> chooseLanguages(
                                    model, subject.inactive(), Words.of("models.activate"), this::activate)));
        }
        if (!model.canRollBack().isEmpty()) {
            buttons.add(RowButton.of(
                    Words.of("models.roll-back"),
                    model.id(),
                    () -> chooseLanguages(model, model.canRollBack(), Words.of("models.roll-back"), this::rollBack)));
        }
        if (!model.shipped() && model.active().isEmpty()) {
            buttons.add(RowButton.of(
                    Words.of("pages.delete"),
                    model.id(),
                    () -> Confirm.ask(
                            Words.of("models.delete.question", model.name()),
                            Words.of("models.delete.consequence"),
                            Words.of("pages.delete"),
                            () -> runner.accept(() -> delete(model)))));
        }
        return buttons;
    }

    /** Suggests the rows that it was scored on, which it has not learned from. */
    private static void compare(ModelInfo model, Card card) {
        String corpus = card.data().stream()
                .filter(data -> data.role().equals("dev"))
                .map(Card.Data::corpus)
                .findFirst()
                .orElse("");
        LeaderboardView.open(
                corpus,
                List.of(model.algorithm(), model.algorithm() + ":" + model.name()),
                Split.DEFAULT.equals(card.split()));
    }

    private void chooseLanguages(
            ModelInfo model, List<String> languages, String verb, BiFunction<ModelInfo, List<String>, String> change) {
        if (languages.size() == 1) {
            runner.accept(() -> change.apply(model, languages));
            return;
        }
        CheckboxGroup<String> chosen = new CheckboxGroup<>(Words.of("pages.languages"), languages);
        chosen.setValue(Set.copyOf(languages));
        Dialog dialog = Parts.dialog(Words.of("pages.action-on", verb, model.name()), Words.of("pages.cancel"), chosen);
        dialog.setWidth("24rem");
        Button go = Parts.primary(verb, () -> {
            List<String> ticked = languages.stream().filter(chosen::isSelected).toList();
            dialog.close();
            runner.accept(() -> change.apply(model, ticked));
        });
        chosen.addValueChangeListener(event -> go.setEnabled(!chosen.isEmpty()));
        dialog.getFooter().add(go);
    }

    private String activate(ModelInfo model, List<String> languages) {
        models.activate(actor, model.algorithm(), model.name(), languages);
        return Words.of(
                "models.now-uses",
                model.algorithm(),
                Words.of("models.in-language", model.name(), String.join(", ", languages)));
    }

    private String rollBack(ModelInfo model, List<String> languages) {
        models.rollBack(actor, model.algorithm(), model.name(), languages);
        return Words.of(
                "models.now-uses",
                model.algorithm(),
                languages.stream()
                        .map(language -> Words.of(
                                "models.in-language",
                                models.inUse(model.algorithm(), language)
                                        .map(Model::name)
                                        .orElse(Words.of("models.no-model")),
                                language))
                        .collect(Collectors.joining(", ")));
    }

    private String delete(ModelInfo model) {
        models.delete(actor, model.algorithm(), model.name());
        return Words.of("models.deleted", model.name());
    }
}
