package dev.precis.webapp.internal.overview;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.router.Route;
import dev.precis.accounts.Account;
import dev.precis.jobs.Usage.Period;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.overview.Columns.Series;
import dev.precis.webapp.internal.pages.Live;
import dev.precis.webapp.internal.pages.LiveTable;
import dev.precis.webapp.internal.pages.MainLayout;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.Words;
import java.text.NumberFormat;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** How much the server is used, how fast it answers and what fails. */
@Route(value = "overview", layout = MainLayout.class)
@StyleSheet("context://assets/overview.css")
public final class OverviewView extends Div {
    private enum Range {
        DAY(1, 24, "HH:mm"),
        WEEK(6, 28, "MM-dd HH:mm"),
        MONTH(24, 30, "MM-dd"),
        QUARTER(72, 30, "MM-dd");

        private final int hours;
        private final int periods;
        private final DateTimeFormatter times;

        Range(int hours, int periods, String times) {
            this.hours = hours;
            this.periods = periods;
            this.times = DateTimeFormatter.ofPattern(times, Locale.ROOT).withZone(ZoneOffset.UTC);
        }
    }

    private final Services services;
    private final Select<Range> range = Parts.select("", choice -> Words.name("overview.range", choice));
    private final Div tiles = styled("tiles", new Div());
    private final Div charts = styled("panels", new Div());
    private List<Period> shown = List.of();

    public OverviewView(Services services) {
        this.services = services;
        range.setAriaLabel(Words.of("overview.range"));
        range.setItems(Range.values());
        range.setValue(Range.DAY);
        range.addValueChangeListener(change -> refresh());
        addClassNames("stack", "overview");
        add(
                Parts.card(
                        new H1(Words.of("overview.title")),
                        List.of(range),
                        tiles,
                        Parts.hint(Words.of("overview.hint"))),
                charts);
        refresh();
        Live.every(this, Duration.ofSeconds(5), this::refresh);
    }

    private void refresh() {
        List<Period> periods = services.usage().periods(range.getValue().hours, range.getValue().periods);
        if (!periods.equals(shown)) {
            shown = periods;
            Period all = periods.stream().reduce(Period::plus).orElseThrow();
            showTiles(all);
            showCharts(periods, all);
        }
    }

    private void showTiles(Period all) {
        long signedIn = services.accounts().list().stream()
                .map(Account::lastSignIn)
                .filter(time -> time != null && time.isAfter(all.start()))
                .count();
        tiles.removeAll();
        tiles.add(
                tile(Words.of("overview.requests"), count((double) all.requests())),
                tile(Words.of("overview.jobs"), count((double) all.jobs())),
                tile(Words.of("overview.users"), count((double) signedIn)),
                tile(Words.of("overview.median"), all.requests() == 0 ? "–" : time(all.percentile(0.5))),
                tile(Words.of("overview.slowest"), all.requests() == 0 ? "–" : time(all.percentile(0.95))),
                tile(Words.of("overview.failures"), count((double) all.failed())));
    }

    private void showCharts(List<Period> periods, Period all) {
        DateTimeFormatter times = range.getValue().times;
        charts.removeAll();
        Stream.of(
                        new Columns(
                                Words.of("overview.use"),
                                periods,
                                times,
                                OverviewView::count,
                                new Series(
                                        Words.of("overview.jobs"),
                                        "pale",
                                        period -> period.requests() + period.jobs(),
                                        Period::jobs),
                                new Series(Words.of("overview.requests"), "strong", Period::requests)),
                        new Columns(
                                Words.of("overview.latency"),
                                periods,
                                times,
                                OverviewView::time,
                                new Series(Words.of("overview.slowest"), "pale", period -> period.percentile(0.95)),
                                new Series(Words.of("overview.median"), "strong", period -> period.percentile(0.5))),
                        new Columns(
                                Words.of("overview.failures"),
                                periods,
                                times,
                                OverviewView::count,
                                new Series(Words.of("overview.failures"), "failed", Period::failed)),
                        causes(all))
                .forEach(chart -> charts.add(styled("card", new Section(chart))));
    }

    private static Component causes(Period all) {
        LiveTable<Map.Entry<String, Long>> table = new LiveTable<Map.Entry<String, Long>>(
                        Map.Entry::getKey, Words.of("overview.no-failures"))
                .text(Words.of("overview.code"), Map.Entry::getKey)
                .number(
                        Words.of("overview.times"),
                        cause -> count(cause.getValue().doubleValue()));
        table.show(all.failures().entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .toList());
        return new Div(styled("heading", new Div(new H2(Words.of("overview.causes")))), table);
    }

    private static Component tile(String name, String figure) {
        return new Div(styled("figure", new Div(figure)), Parts.hint(name));
    }

    private static String count(double count) {
        return NumberFormat.getIntegerInstance(Words.locale()).format(count);
    }

    private static String time(double millis) {
        return millis < 1_000
                ? Words.of("overview.millis", (long) Math.ceil(millis))
                : Words.of("overview.seconds", Math.round(millis / 100) / 10.0);
    }
}
