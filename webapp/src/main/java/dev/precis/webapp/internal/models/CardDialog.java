package dev.precis.webapp.internal.models;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import dev.precis.api.training.ModelFile;
import dev.precis.models.Card;
import dev.precis.models.Evaluation;
import dev.precis.models.ModelInfo;
import dev.precis.models.Models;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.Visitor;
import dev.precis.webapp.internal.pages.Words;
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
            content.add(new H3(Words.of("models.card.dev")), new Scoreboard(dev, dev.measure()));
        }
        Div charts = styled("charts", new Div());
        card.curves().stream()
                .filter(curve -> !curve.x().isEmpty())
                .forEach(curve -> charts.add(
                        new LineChart(Words.of("models.curve", curve.name(), curve.axis()), curve.x(), curve.y())));
        Parts.dialog(model.algorithm() + " · " + model.name(), Words.of("pages.close"), content, charts)
                .getFooter()
                .addComponentAsFirst(Parts.download(
                        Words.of("pages.export"),
                        model.name() + ModelFile.EXTENSION,
                        out -> models.export(Visitor.name(), model.algorithm(), model.name(), out)));
    }

    private static Map<String, String> facts(ModelInfo model, Card card) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put(
                Words.of("models.card.made"),
                card.seconds() > 0
                        ? Words.of("models.card.made-in", Figures.time(card.created()), Figures.figure(card.seconds()))
                        : Figures.time(card.created()));
        facts.put(Words.of("models.card.version"), card.version());
        facts.put(
                card.edited() ? Words.of("models.card.edited") : Words.of("models.card.adapted"),
                Objects.requireNonNullElse(card.base(), ""));
        facts.put(
                Words.of("models.card.data"),
                card.data().stream()
                        .filter(data -> data.rows() > 0)
                        .map(data -> Words.of(
                                "models.card.rows",
                                data.role(),
                                data.rows(),
                                data.corpus(),
                                String.join(", ", data.languages())))
                        .collect(Collectors.joining("\n")));
        facts.put(
                Words.of("models.card.terms"),
                card.terms().isEmpty() ? Words.of("models.card.no-terms") : card.terms());
        facts.put(Words.of("models.settings"), pairs(card.settings(), value -> value));
        facts.put(Words.of("models.seed"), String.valueOf(card.seed()));
        facts.put(Words.of("models.scores"), pairs(card.scores(), Figures::figure));
        facts.put(Words.of("models.size"), Figures.size(model.bytes()));
        facts.put(Words.of("models.card.fingerprint"), card.fingerprint());
        return facts;
    }

    private static <V> String pairs(Map<String, V> values, Function<V, String> format) {
        return values.entrySet().stream()
                .map(pair -> pair.getKey() + " = " + format.apply(pair.getValue()))
                .collect(Collectors.joining(", "));
    }
}
