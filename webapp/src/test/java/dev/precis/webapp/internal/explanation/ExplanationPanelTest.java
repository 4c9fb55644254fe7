package dev.precis.webapp.internal.explanation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precis.api.algorithm.Explanation;
import dev.precis.api.algorithm.Explanation.Edge;
import dev.precis.api.algorithm.Explanation.Node;
import dev.precis.api.algorithm.Explanation.Weight;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

class ExplanationPanelTest {
    private static final String MARKUP = "<img src=x onerror='alert(1)'>";

    @Test
    void labelsStayText() {
        Element panel = draw(
                new Explanation.Weights(MARKUP, List.of(new Weight(MARKUP, 1))),
                new Explanation.Graph(MARKUP, List.of(new Node(MARKUP, 1, MARKUP, true)), List.of()),
                new Explanation.Grid(MARKUP, List.of(MARKUP), List.of(MARKUP), List.of(List.of(1.0))));

        assertThat(panel.select("img")).isEmpty();
        assertThat(panel.select("h3, .bars > :first-child, .group, .entry > :last-child, th")
                        .eachText())
                .hasSize(8)
                .containsOnly(MARKUP);
    }

    @Test
    void keepsTheHeaviestBarsAndSaysSo() {
        Element panel =
                draw(new Explanation.Weights("", many(2_000, index -> new Weight("w" + index, 1 - index / 2e3))));

        assertThat(panel.select(".bar")).hasSize(30);
        assertThat(panel.text()).contains("w29", "Showing 30 of 2,000 weights.").doesNotContain("w30");
    }

    @Test
    void keepsChosenNodesAndOnlyEdgesBetweenDrawnOnes() {
        List<Node> nodes = many(100, index -> new Node("n" + index, 1 - index / 100.0, "", index == 99));
        List<Edge> edges =
                List.of(new Edge(0, 99, 2), new Edge(0, 50, 1), new Edge(0, 500, 1), new Edge(1, 2, Double.NaN));

        Element panel = draw(new Explanation.Graph("", nodes, edges));

        assertThat(panel.select(".dot")).hasSize(30);
        assertThat(panel.select(".entry.chosen > :last-child").eachText()).containsExactly("n99");
        assertThat(panel.select("path").eachAttr("data-ends")).containsExactly("0 99");
    }

    @Test
    void keepsTheHottestRowsAndColumnsOfAGrid() {
        List<String> labels = many(200, String::valueOf);
        Element panel = draw(new Explanation.Grid(
                "", labels, labels, many(200, row -> many(200, column -> row == 150 && column == 170 ? 0.9 : 0.1))));

        assertThat(panel.select(".light, .dark")).hasSize(40 * 40);
        assertThat(panel.select("tr:has(.dark) th").text()).isEqualTo("150");
        assertThat(panel.text()).contains("Showing 40 of 200 rows.", "Showing 40 of 200 columns.");
    }

    @Test
    void marksPartsOfARowsLabelAndPassesOverMarksThatDoNotFit() {
        List<Explanation.Mark> marks = List.of(
                new Explanation.Mark(0, 6, 10, "verb"),
                new Explanation.Mark(0, 2, 5, MARKUP),
                new Explanation.Mark(0, 3, 4, "verb"),
                new Explanation.Mark(0, -1, 1, "verb"),
                new Explanation.Mark(0, 10, 99, "verb"));

        Element panel = draw(new Explanation.Grid("", List.of("🌉 <b> fell."), List.of(), List.of(), marks));

        assertThat(panel.select("th").text()).isEqualTo("🌉 <b> fell.");
        assertThat(panel.select("th mark").eachText()).containsExactly("<b>", "fell");
        assertThat(panel.select(".mark-legend mark").eachText()).containsExactly("verb", MARKUP);
    }

    @Test
    void shadesWordsAndSentencesByAttentionAndKeepsTheChosen() {
        List<Weight> pieces = List.of(new Weight(MARKUP, 0.25), new Weight(", fell.", 0));

        Element panel = draw(new Explanation.Attention(
                "",
                many(60, index -> new Explanation.Attended(index + 1, 0.75, 1 - index / 60.0, index == 59, pieces))));

        assertThat(panel.select(".attended")).hasSize(40);
        assertThat(panel.select(".chosen .words").text()).isEqualTo(MARKUP + ", fell.");
        assertThat(panel.select(".chosen [style]").eachText()).containsExactly("60", MARKUP);
        assertThat(panel.select(".chosen [style]").eachAttr("style"))
                .map(style -> style.replaceAll("[^\\d.]", ""))
                .containsExactly("0.75", "0.25");
    }

    @Test
    void drawsARaggedGridWithOddValues() {
        Element panel = draw(new Explanation.Grid(
                "", List.of("a", "b", "c"), List.of("x", "y"), List.of(List.of(7.0, Double.NaN), List.of(0.25))));

        assertThat(panel.select("tr").eachText()).containsExactly("x y", "a 1.00 0.00", "b 0.25", "c");
    }

    @Test
    void saysWhereThereIsNothingToDraw() {
        assertThat(draw().text()).isEqualTo("This algorithm gives no explanation.");
    }

    private static Element draw(Explanation... explanations) {
        return Jsoup.parse(new ExplanationPanel(List.of(explanations), "en")
                        .getElement()
                        .getOuterHTML())
                .body();
    }

    private static <T> List<T> many(int count, IntFunction<T> item) {
        return IntStream.range(0, count).mapToObj(item).toList();
    }
}
