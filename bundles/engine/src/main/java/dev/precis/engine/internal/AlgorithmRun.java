package dev.precis.engine.internal;

import dev.precis.api.Options;
import dev.precis.api.Warning;
import dev.precis.api.algorithm.Algorithm;
import dev.precis.api.algorithm.Budget;
import dev.precis.api.algorithm.Explanation;
import dev.precis.api.algorithm.Model;
import dev.precis.api.algorithm.SentenceChooser;
import dev.precis.api.algorithm.SentenceRater;
import dev.precis.api.algorithm.Task;
import dev.precis.api.algorithm.TextGenerator;
import dev.precis.api.text.Text;
import dev.precis.engine.SummaryOptions;
import dev.precis.engine.internal.selection.Extract;
import dev.precis.engine.internal.selection.Meter;
import dev.precis.engine.internal.selection.QueryFocus;
import dev.precis.engine.internal.selection.Ranking;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One call of an algorithm on the part of a request that is in one language. */
final class AlgorithmRun implements Task {
    private final Part part;
    private final Meter meter;
    private final SummaryOptions request;
    private final Options options;
    private final Optional<Model> model;
    private final List<Warning> warnings = new ArrayList<>();
    private final List<Explanation> explanations = new ArrayList<>();
    private @Nullable String reason;

    AlgorithmRun(Part part, Budget budget, SummaryOptions request, Options options, Optional<Model> model) {
        this.part = part;
        this.meter = new Meter(budget, part.text().pack());
        this.request = request;
        this.options = options;
        this.model = model;
    }

    /** Runs the algorithm, and throws a {@link BrokenContract} where it breaks its contract. */
    Draft run(Algorithm algorithm) {
        if (!request.query().isEmpty() && !(algorithm instanceof SentenceRater) && !algorithm.readsQuery()) {
            warn(new Warning("query_ignored", "This algorithm takes no query, so the query had no effect."));
        }
        List<SummaryLine> lines =
                algorithm instanceof TextGenerator generator ? generate(generator) : extract(algorithm);
        return new Draft(lines, meter, part.share(), warnings, explanations, reason);
    }

    private List<SummaryLine> generate(TextGenerator generator) {
        List<SummaryLine> lines = generator.generate(this).stream()
                .flatMap(String::lines)
                .filter(line -> !line.isBlank())
                .map(line -> new SummaryLine(line.strip(), part.documents().get(0), null, 1, false))
                .toList();
        if (lines.isEmpty()) {
            throw new BrokenContract("generated no text");
        }
        return lines;
    }

    private List<SummaryLine> extract(Algorithm algorithm) {
        Extract extract = new Extract(text(), meter);
        Ranking ranking;
        if (algorithm instanceof SentenceRater rater) {
            ranking = new Ranking(focused(checked(rater.rate(this)), rater));
            extract.addBest(ranking);
        } else {
            ((SentenceChooser) algorithm).choose(this, extract);
            ranking = new Ranking(new double[text().sentences().size()]);
        }
        extract.complete(ranking);
        List<SummaryLine> lines = new ArrayList<>();
        for (Extract.Pick pick : extract.picks()) {
            lines.add(part.line(pick.sentence(), extract.trimmed(pick.sentence()), pick.score()));
        }
        Extract.Pick best =
                extract.firstWish().orElse(new Extract.Pick(ranking.sentence(0), ranking.score(ranking.sentence(0))));
        return lines.isEmpty()
                ? List.of(part.line(best.sentence(), extract.trimmed(best.sentence()), best.score()))
                : lines;
    }

    private double[] checked(double[] scores) {
        if (scores.length != text().sentences().size()) {
            throw new BrokenContract("gave " + scores.length + " scores for "
                    + text().sentences().size() + " sentences");
        }
        for (double score : scores) {
            if (!Double.isFinite(score)) {
                throw new BrokenContract("gave the score " + score);
            }
        }
        return scores;
    }

    private double[] focused(double[] scores, SentenceRater rater) {
        if (rater.readsQuery()) {
            return scores;
        }
        int[] terms = queryTerms();
        return terms.length == 0 ? scores : QueryFocus.apply(scores, text().matrix(), terms);
    }

    @Override
    public Text text() {
        return part.text();
    }

    @Override
    public Budget budget() {
        return meter.budget();
    }

    @Override
    public Optional<String> query() {
        return Optional.of(request.query()).filter(query -> !query.isEmpty());
    }

    @Override
    public Options options() {
        return options;
    }

    @Override
    public Optional<Model> model() {
        return model;
    }

    @Override
    public void warn(Warning warning) {
        warnings.add(warning);
    }

    @Override
    public void giveReason(String given) {
        reason = given;
    }

    @Override
    public void explain(Supplier<Explanation> explanation) {
        if (request.explain()) {
            explanations.add(explanation.get());
        }
    }
}
