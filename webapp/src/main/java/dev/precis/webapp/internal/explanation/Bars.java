package dev.precis.webapp.internal.explanation;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.precis.api.algorithm.Explanation;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.Words;
import java.util.List;

/** Draws weights as a bar chart. */
final class Bars extends Div {
    private static final int MOST_BARS = 30;

    Bars(Explanation.Weights explanation) {
        List<Explanation.Weight> weights = explanation.weights();
        List<Integer> shown = Marks.heaviest(
                MOST_BARS,
                weights.size(),
                index -> Marks.share(weights.get(index).weight()));
        Div bars = styled("bars", new Div());
        for (int index : shown) {
            Explanation.Weight weight = weights.get(index);
            bars.add(
                    new Span(Marks.label(weight.label())),
                    Marks.weighing(weight.weight(), styled("bar", new Span())),
                    styled("hint", new Span(Marks.decimal(Marks.share(weight.weight())))));
        }
        add(weights.isEmpty() ? Parts.hint(Words.of("explanation.no-weights")) : bars);
        add(Marks.leftOut(shown.size(), weights.size(), "weights"));
    }
}
