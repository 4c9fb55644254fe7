package dev.precis.models.internal;

import dev.precis.api.algorithm.Model;
import dev.precis.engine.Engine;
import dev.precis.engine.Length;
import dev.precis.engine.SummaryOptions;
import dev.precis.engine.Workshop;
import dev.precis.models.Contest;
import dev.precis.models.CorpusRow;
import dev.precis.models.Evaluation;
import dev.precis.models.Monitor;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Scores a new model on the rows that it did not learn from.
 *
 * @param compare whether the algorithm as it stands is scored beside it
 */
record DevScoring(Workshop workshop, Engine engine, Monitor monitor, boolean compare) {
    /** Enough to tell a better model from a worse, and soon done even by a network. */
    private static final int MOST_SCORED_ROWS = 200;

    /** Scores summaries that have as many sentences as the references mostly do. */
    @Nullable
    Evaluation score(Model model, CorpusPart dev) throws IOException {
        List<CorpusRow> rows = dev.file()
                .view(
                        dev.entries().stream()
                                .filter(entry -> entry.labelled() && model.serves(entry.language()))
                                .limit(MOST_SCORED_ROWS)
                                .toList(),
                        row -> row);
        if (rows.isEmpty()) {
            return null;
        }
        double sentences = rows.stream()
                .flatMap(row ->
                        row.targets().stream().map(text -> Examples.reference(text, workshop.pack(row.language()))))
                .mapToInt(text -> text.sentences().size())
                .average()
                .orElse(1);
        Length length = new Length(Length.Unit.SENTENCES, Math.max(1, Math.rint(sentences)));
        SummaryOptions usual =
                SummaryOptions.DEFAULTS.withAlgorithm(model.algorithm()).withLength(length);
        List<Entrant> entrants = new ArrayList<>();
        if (compare) {
            entrants.add(Entrant.of("as before", engine, usual));
        }
        entrants.add(Entrant.of(model.name(), workshop.with(model), usual.withModel(model.name())));
        Evaluation scored = new Judge(
                        workshop, new Contest(List.of(), length, Map.of(), Contest.Measure.F1, false, null), entrants)
                .run(
                        dev.corpus().info().id(),
                        rows,
                        (source, done, total, unit) -> monitor.progress(
                                Lesson.SHARE + (1 - Lesson.SHARE) * done / total, "Scoring on the dev rows"),
                        OutputStream.nullOutputStream());
        return withoutIdleRival(scored);
    }

    /** An algorithm that had no model before is nothing to compare with. */
    private static Evaluation withoutIdleRival(Evaluation scored) {
        if (scored.entries().size() == 1 || scored.entries().get(0).failed() < scored.rows()) {
            return scored;
        }
        Evaluation.Entry own = scored.entries().get(1);
        return new Evaluation(
                scored.corpus(),
                scored.rows(),
                scored.length(),
                scored.measure(),
                List.of(new Evaluation.Entry(
                        own.name(),
                        own.models(),
                        own.scores(),
                        null,
                        own.millisPerRow(),
                        own.failed(),
                        own.error(),
                        own.fallbacks())),
                scored.trainedOnRows());
    }
}
