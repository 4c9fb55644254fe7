package dev.precis.webapp.internal.models;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Svg;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.precis.webapp.internal.pages.Words;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws one curve. Only numbers go into the SVG; its labels are text beside it. */
final class LineChart extends Div {
    private static final int MOST_POINTS = 400;
    private static final int MOST_DOTS = 30;

    /** Takes as many x as y values, and at least one. */
    LineChart(String title, List<Double> xs, List<Double> ys) {
        DoubleSummaryStatistics x = xs.stream().collect(Collectors.summarizingDouble(value -> value));
        DoubleSummaryStatistics y = ys.stream().collect(Collectors.summarizingDouble(value -> value));
        int step = (xs.size() - 1) / MOST_POINTS + 1;
        List<String> points = IntStream.range(0, xs.size())
                .filter(index -> index % step == 0 || index == xs.size() - 1)
                .boxed()
                .sorted(Comparator.comparing(xs::get))
                .map(index ->
                        String.format(Locale.ROOT, "%.2f,%.2f", place(xs.get(index), x), 100 - place(ys.get(index), y)))
                .toList();
        String dots = points.size() > MOST_DOTS
                ? ""
                : points.stream().map(point -> "M" + point + "h0").collect(Collectors.joining());
        setClassName("chart");
        getElement().setAttribute("role", "img").setAttribute("data-points", String.valueOf(xs.size()));
        getElement()
                .setAttribute(
                        "aria-label",
                        Words.of(
                                "models.curve.range",
                                title,
                                Figures.figure(ys.get(0)),
                                Figures.figure(ys.get(ys.size() - 1))));
        add(
                styled("title", new Div(title)),
                styled("y", ends(y.getMax(), y.getMin())),
                styled(
                        "plot",
                        new Div(new Svg("<svg viewBox='0 0 100 100' preserveAspectRatio='none'><polyline points='"
                                + String.join(" ", points) + "'/><path d='" + dots + "'/></svg>"))),
                styled("x", ends(x.getMin(), x.getMax())));
    }

    private static double place(double value, DoubleSummaryStatistics range) {
        return range.getMax() == range.getMin()
                ? 50
                : 100 * (value - range.getMin()) / (range.getMax() - range.getMin());
    }

    private static Div ends(double first, double last) {
        return styled("hint", new Div(new Span(Figures.figure(first)), new Span(Figures.figure(last))));
    }
}
