package dev.precis.webapp.internal.overview;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Span;
import dev.precis.jobs.Usage.Period;
import dev.precis.webapp.internal.pages.Words;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A chart with a column for each period, in plain HTML. */
final class Columns extends Div {
    /**
     * One figure of a period. Each is drawn from the axis, in front of those before it, so the larger comes first.
     *
     * @param style its colour in the style sheet
     */
    record Series(String name, String style, ToDoubleFunction<Period> top, ToDoubleFunction<Period> value) {
        Series(String name, String style, ToDoubleFunction<Period> value) {
            this(name, style, value, value);
        }
    }

    Columns(String title, List<Period> periods, DateTimeFormatter times, DoubleFunction<String> figure, Series... all) {
        Period highest = Collections.max(periods, Comparator.comparingDouble(all[0].top()));
        double ceiling = roundUp(all[0].top().applyAsDouble(highest));
        Function<Period, String> describe = period -> Stream.of(all)
                .map(series -> series.name() + " " + figure.apply(series.value().applyAsDouble(period)))
                .collect(Collectors.joining(", ", times.format(period.start()) + ": ", ""));
        Div plot = styled("plot", new Div());
        plot.getElement()
                .setAttribute("role", "img")
                .setAttribute("aria-label", Words.of("overview.chart", title, describe.apply(highest)));
        for (Period period : periods) {
            Div column = new Div();
            column.setTitle(describe.apply(period));
            Stream.of(all).forEach(series -> column.add(bar(series, series.top().applyAsDouble(period) / ceiling)));
            plot.add(column);
        }
        Stream<String> ticks = Stream.of(0, periods.size() / 2, periods.size() - 1)
                .map(index -> times.format(periods.get(index).start()));
        setClassName("columns");
        add(
                styled("heading", new Div(new H2(title), legend(all))),
                labels("y", Stream.of(ceiling, ceiling / 2, 0.0).map(figure::apply)),
                plot,
                labels("x", ticks));
    }

    /** Returns 2, 4, 6, 8 or 10 times a power of ten, so that the half is round too. */
    private static double roundUp(double most) {
        double step = 2 * Math.pow(10, Math.floor(Math.log10(Math.max(1, most))));
        return Math.max(1, Math.ceil(most / step)) * step;
    }

    private static Component bar(Series series, double share) {
        Div bar = styled(series.style(), new Div());
        // A rare event still gets a bar that can be seen.
        bar.getStyle().setHeight(share == 0 ? "0" : String.format(Locale.ROOT, "max(2px, %.2f%%)", 100 * share));
        return bar;
    }

    private static Component legend(Series[] all) {
        Div legend = styled("legend", new Div());
        if (all.length > 1) {
            Stream.of(all)
                    .forEach(series ->
                            legend.add(new Span(styled(series.style(), new Span()), new Span(series.name()))));
        }
        return legend;
    }

    private static Component labels(String axis, Stream<String> texts) {
        Div labels = new Div(texts.map(Span::new).toArray(Component[]::new));
        labels.addClassNames("hint", axis);
        return labels;
    }
}
