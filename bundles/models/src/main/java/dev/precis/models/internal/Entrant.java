package dev.precis.models.internal;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.engine.Summarizer;
import dev.precis.engine.Summary;
import dev.precis.engine.SummaryOptions;
import dev.precis.models.Contest;
import dev.precis.models.CorpusRow;
import dev.precis.models.Evaluation;
import dev.precis.models.internal.rouge.Bootstrap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One candidate of a running evaluation: it makes its summaries, and keeps its own tally. */
final class Entrant {
    /** The warnings which say that a summary does not show what was to be measured. */
    private static final Set<String> FALLBACKS = Set.of("fallback", "model_unused");

    private final String name;
    private final Maker maker;
    private final List<double[]> figures = new ArrayList<>();
    private final Set<String> models = new LinkedHashSet<>();
    private long nanos;
    private int failed;
    private int fallbacks;
    private @Nullable String error;

    /** Returns a row's summary, or throws a {@link PrecisException}. */
    private interface Maker {
        String make(Entrant entrant, CorpusRow row);
    }

    private Entrant(String name, Maker maker) {
        this.name = name;
        this.maker = maker;
    }

    /** Returns one that summarizes each row in its own language, with its own query. */
    static Entrant of(String name, Summarizer summarizer, SummaryOptions options) {
        Set<String> warm = new HashSet<>();
        return new Entrant(name, (entrant, row) -> {
            Supplier<Summary> call = () -> summarizer.summarize(
                    row.toDocuments(), options.withLanguage(row.language()).withQuery(row.query()));
            if (warm.add(row.language())) {
                // Loading a dictionary or a network is no part of an algorithm's speed.
                var unused = call.get();
            }
            return entrant.timed(call);
        });
    }

    /** Returns one whose summaries were made elsewhere. */
    static Entrant of(String name, Map<String, String> byId) {
        return new Entrant(
                name,
                (entrant, row) -> Optional.ofNullable(byId.get(row.id()))
                        .orElseThrow(
                                () -> new PrecisException(ErrorCode.NOT_FOUND, "There is no summary with this id.")));
    }

    Evaluation.Output enter(CorpusRow row, Function<String, double[]> scorer, Contest.Measure measure) {
        String summary = "";
        String refusal = null;
        try {
            summary = maker.make(this, row);
        } catch (PrecisException e) {
            if (e.code() == ErrorCode.BUSY) {
                throw e;
            }
            refusal = e.getMessage();
            error = failed++ == 0 ? "Row " + row.id() + ": " + refusal : error;
        }
        double[] scores = scorer.apply(summary);
        figures.add(scores);
        return new Evaluation.Output(
                name,
                summary,
                Bootstrap.percent(scores[column(0, measure)]),
                Bootstrap.percent(scores[column(1, measure)]),
                refusal);
    }

    Evaluation.Entry result(Entrant first, Contest.Measure measure) {
        Iterator<Evaluation.Estimate> estimates = Bootstrap.of(figures).iterator();
        Map<String, Evaluation.Scores> scores = new LinkedHashMap<>();
        for (String metric : Evaluation.METRICS) {
            scores.put(metric, new Evaluation.Scores(estimates.next(), estimates.next(), estimates.next()));
        }
        int rouge2 = column(1, measure);
        List<double[]> gains = IntStream.range(0, figures.size())
                .mapToObj(row ->
                        new double[] {figures.get(row)[rouge2] - first.figures.get(row)[rouge2]})
                .toList();
        return new Evaluation.Entry(
                name,
                List.copyOf(models),
                scores,
                equals(first) ? null : Bootstrap.of(gains).get(0),
                Math.rint(nanos / 1e4 / Math.max(1, figures.size() - failed)) / 1e2,
                failed,
                error,
                fallbacks);
    }

    private String timed(Supplier<Summary> call) {
        long started = System.nanoTime();
        Summary summary = call.get();
        nanos += System.nanoTime() - started;
        Optional.ofNullable(summary.model()).ifPresent(models::add);
        fallbacks += summary.warnings().stream().anyMatch(warning -> FALLBACKS.contains(warning.code())) ? 1 : 0;
        return summary.summary();
    }

    @SuppressWarnings("EnumOrdinal") // The measures are declared in the order of Rouge's figures.
    static int column(int metric, Contest.Measure measure) {
        return 3 * metric + measure.ordinal();
    }
}
