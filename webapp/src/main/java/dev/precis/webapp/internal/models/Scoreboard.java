package dev.precis.webapp.internal.models;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.precis.engine.Length;
import dev.precis.models.Contest;
import dev.precis.models.Evaluation;
import dev.precis.webapp.internal.pages.LiveTable;
import dev.precis.webapp.internal.pages.Notice;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** An evaluation as a chart of ROUGE-2 with its intervals, and a table of every score; the best comes first. */
final class Scoreboard extends Div {
    private static final String RANKED_BY = "rouge2";

    private final Contest.Measure measure;

    Scoreboard(Evaluation evaluation, Contest.Measure measure) {
        this.measure = measure;
        List<Evaluation.Entry> ranked = evaluation.entries().stream()
                .sorted(Comparator.comparingDouble(
                        entry -> -entry.score(RANKED_BY, measure).mean()))
                .toList();
        LiveTable<Evaluation.Entry> table =
                new LiveTable<>(Evaluation.Entry::name, "").column("", "name", entry -> entry, Scoreboard::name);
        for (String metric : Evaluation.METRICS) {
            table.number(
                    Evaluation.label(metric),
                    entry -> String.format(
                            Locale.ROOT, "%.2f", entry.score(metric, measure).mean()));
        }
        table.number(Words.of("models.scores.time"), entry -> Figures.figure(entry.millisPerRow()) + " ms");
        if (ranked.size() > 1 && measure == evaluation.measure()) {
            table.text(
                    Words.of(
                            "models.scores.against", evaluation.entries().get(0).name()),
                    entry -> entry.gain() == null ? "–" : gain(entry.gain()));
        }
        table.show(ranked);

        add(
                Parts.hint(Words.of(
                        "models.scores.hint",
                        label(measure),
                        evaluation.rows(),
                        evaluation.corpus(),
                        describe(evaluation.length()))),
                bars(ranked),
                table);
        evaluation.cautions().stream().map(Notice::warning).forEach(this::add);
    }

    private Component bars(List<Evaluation.Entry> entries) {
        double top = entries.stream()
                .mapToDouble(entry -> entry.score(RANKED_BY, measure).high())
                .filter(high -> high > 0)
                .max()
                .orElse(1);
        Div bars = styled("scores", new Div());
        for (Evaluation.Entry entry : entries) {
            Evaluation.Estimate score = entry.score(RANKED_BY, measure);
            Span bar = styled("score", new Span());
            Map.of("--mean", score.mean(), "--low", score.low(), "--high", score.high())
                    .forEach((variable, value) ->
                            bar.getStyle().set(variable, String.format(Locale.ROOT, "%.1f%%", 100 * value / top)));
            bars.add(new Span(entry.name()), bar, Parts.hint(interval("%.2f", score)));
        }
        return bars;
    }

    private static Component name(Evaluation.Entry entry) {
        Div cell = new Div(new Div(entry.name()));
        if (entry.models().stream().anyMatch(model -> !entry.name().endsWith(model))) {
            cell.add(Parts.hint(Words.of("models.scores.with", String.join(", ", entry.models()))));
        }
        if (entry.fallbacks() > 0) {
            cell.add(Parts.hint(Words.of("models.scores.fell-back", entry.fallbacks())));
        }
        if (entry.failed() > 0) {
            cell.add(Notice.warning(Words.of("models.scores.failed", entry.failed()) + " " + entry.error()));
        }
        return cell;
    }

    static String label(Contest.Measure measure) {
        return Words.name("models.measure", measure);
    }

    private static String gain(Evaluation.Estimate gain) {
        return interval("%+.2f", gain) + ": " + Words.name("models.verdict", gain.verdict());
    }

    private static String interval(String format, Evaluation.Estimate score) {
        return Words.of(
                "models.scores.interval",
                String.format(Locale.ROOT, format, score.mean()),
                String.format(Locale.ROOT, format, score.low()),
                String.format(Locale.ROOT, format, score.high()));
    }

    private static String describe(Length length) {
        return Words.of(
                "models.length." + length.unit().id(),
                length.amount() * (length.unit() == Length.Unit.RATIO ? 100 : 1));
    }
}
