package dev.precis.webapp.internal.models;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import dev.precis.api.training.ModelFile;
import dev.precis.models.Card;
import dev.precis.models.Evaluation;
import dev.precis.models.ModelInfo;
import dev.precis.models.Models;
import dev.precis.webapp.internal.pages.Visitor;
import dev.precis.webapp.internal.reader.Wording;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Shows a model's card. */
final class CardDialog {
    private CardDialog() {}

    static void open(Models models, ModelInfo model, Card card) {
        Div content = new Div(Parts.facts(facts(model, card)));
        Evaluation dev = card.dev();
        if (dev != null) {
            content.add(new H3("On dev data"), new Scoreboard(dev, dev.measure()));
        }
        Div charts = styled("charts", new Div());
        card.curves().stream()
                .filter(curve -> !curve.x().isEmpty())
                .forEach(
                        curve -> charts.add(new LineChart(curve.name() + " by " + curve.axis(), curve.x(), curve.y())));
        Parts.dialog(model.algorithm() + " · " + model.name(), "Close", content, charts)
                .getFooter()
                .addComponentAsFirst(Parts.download(
                        "Export",
                        model.name() + ModelFile.EXTENSION,
                        out -> models.export(Visitor.name(), model.algorithm(), model.name(), out)));
    }

    private static Map<String, String> facts(ModelInfo model, Card card) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put(
                "Made",
                Parts.time(card.created()) + (card.seconds() > 0 ? ", in " + Parts.figure(card.seconds()) + " s" : ""));
        facts.put("Algorithm version", card.version());
        facts.put(card.edited() ? "Edited from" : "Adapted from", Objects.requireNonNullElse(card.base(), ""));
        facts.put(
                "Data",
                card.data().stream()
                        .filter(data -> data.rows() > 0)
                        .map(data -> data.role() + ": " + Wording.number(data.rows()) + " rows of " + data.corpus()
                                + " (" + String.join(", ", data.languages()) + ")")
                        .collect(Collectors.joining("\n")));
        facts.put("Source and terms", card.terms().isEmpty() ? "Not stated" : card.terms());
        facts.put("Settings", pairs(card.settings(), value -> value));
        facts.put("Seed", String.valueOf(card.seed()));
        facts.put("Scores", pairs(card.scores(), Parts::figure));
        facts.put("Size", Parts.size(model.bytes()));
        facts.put("Fingerprint", card.fingerprint());
        return facts;
    }

    private static <V> String pairs(Map<String, V> values, Function<V, String> format) {
        return values.entrySet().stream()
                .map(pair -> pair.getKey() + " = " + format.apply(pair.getValue()))
                .collect(Collectors.joining(", "));
    }
}
