package dev.precis.webapp.internal.explanation;

import static dev.precis.webapp.internal.pages.Styles.inLanguage;
import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import dev.precis.api.algorithm.Explanation;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.Words;
import java.util.List;

/** The explanations of one summary, each as a figure of bounded size. Whatever they hold is shown as text. */
@StyleSheet("context://assets/explanation.css")
public final class ExplanationPanel extends Div {
    private static final int MOST_FIGURES = 12;

    /** Takes the code of the language that the labels are in. */
    public ExplanationPanel(List<Explanation> explanations, String language) {
        setClassName("explanations");
        getElement().setAttribute("lang", language);
        if (explanations.isEmpty()) {
            add(Parts.hint(Words.of("explanation.none")));
        }
        explanations.stream().limit(MOST_FIGURES).forEach(explanation -> add(figure(explanation)));
        add(Marks.leftOut(Math.min(MOST_FIGURES, explanations.size()), explanations.size(), "figures"));
    }

    private static Component figure(Explanation explanation) {
        return styled(
                "explanation",
                new Div(inLanguage("en", new H3(Marks.label(explanation.title()))), drawing(explanation)));
    }

    private static Component drawing(Explanation explanation) {
        if (explanation instanceof Explanation.Weights weights) {
            return new Bars(weights);
        }
        if (explanation instanceof Explanation.Alignment alignment) {
            return new Lattice(alignment);
        }
        if (explanation instanceof Explanation.Attention attention) {
            return new Shading(attention);
        }
        return explanation instanceof Explanation.Graph graph
                ? new Ring(graph)
                : new HeatMap((Explanation.Grid) explanation);
    }
}
