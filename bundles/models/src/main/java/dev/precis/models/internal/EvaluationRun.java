package dev.precis.models.internal;

import dev.precis.api.ErrorCode;
import dev.precis.api.Option;
import dev.precis.api.PrecisException;
import dev.precis.engine.Engine;
import dev.precis.engine.SummaryOptions;
import dev.precis.engine.Workshop;
import dev.precis.intake.Intake;
import dev.precis.intake.Progress;
import dev.precis.intake.Row;
import dev.precis.intake.Source;
import dev.precis.intake.TableOptions;
import dev.precis.models.Contest;
import dev.precis.models.Corpus;
import dev.precis.models.Evaluation;
import dev.precis.models.ModelInfo;
import dev.precis.models.Models;
import dev.precis.models.Split;
import dev.precis.models.internal.corpus.CorpusFile;
import dev.precis.runtime.Sha256;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** One contest, from its check to its scores on a corpus. */
record EvaluationRun(Workshop workshop, Engine engine, Intake intake, Models models, Contest contest) {
    private static final int MOST_CANDIDATES = 30;

    void check() {
        if (contest.candidates().isEmpty() || contest.candidates().size() > MOST_CANDIDATES) {
            throw new PrecisException(
                    ErrorCode.INVALID_VALUE,
                    "Name from 1 to " + MOST_CANDIDATES + " algorithms or models to evaluate.");
        }
        Set<String> unused = new TreeSet<>(contest.options().keySet());
        for (Contest.Candidate candidate : contest.candidates()) {
            SummaryOptions options = options(candidate);
            engine.check(options);
            unused.removeAll(options.options().keySet());
            if (!candidate.model().isEmpty()) {
                new Inventory(workshop, engine).require(workshop.modelsOf(candidate.algorithm()), candidate.model());
            }
        }
        if (!unused.isEmpty()) {
            throw new PrecisException(
                    ErrorCode.INVALID_VALUE,
                    "None of these algorithms has the option \""
                            + unused.iterator().next() + "\".");
        }
    }

    Evaluation ofCandidates(Corpus corpus, Progress progress, OutputStream rows) throws IOException {
        List<Entrant> entrants = contest.candidates().stream()
                .map(candidate -> Entrant.of(candidate.toString(), engine, options(candidate)))
                .toList();
        Evaluation evaluation = judge(entrants, corpus, progress, rows);
        return evaluation.withTrainedOnRows(trainedOn(corpus, evaluation));
    }

    /** Scores summaries that were made elsewhere, in the place of the candidates. */
    Evaluation ofFiles(List<Source.File> summaries, Corpus corpus, Progress progress, OutputStream rows)
            throws IOException {
        return judge(
                summaries.stream()
                        .map(file -> Entrant.of(file.name(), byId(file)))
                        .toList(),
                corpus,
                progress,
                rows);
    }

    private Evaluation judge(List<Entrant> entrants, Corpus corpus, Progress progress, OutputStream out)
            throws IOException {
        try (CorpusFile file = new CorpusFile(corpus.rows())) {
            Split split = contest.heldOut();
            List<CorpusFile.Entry> entries = (split == null ? file.entries() : file.heldOut(split))
                    .stream().filter(CorpusFile.Entry::labelled).toList();
            if (entries.isEmpty()) {
                throw corpus.info().labelled() == 0
                        ? unlabelled(corpus)
                        : new PrecisException(
                                ErrorCode.EMPTY_INPUT,
                                corpus.info().id() + " is too small to have held-out rows. Evaluate on all of it.");
            }
            return new Judge(workshop, contest, entrants)
                    .run(corpus.info().id(), file.view(entries, row -> row), progress, out);
        }
    }

    /** Returns the ids of the models that were scored on rows which they had learned from. */
    private List<String> trainedOn(Corpus corpus, Evaluation evaluation) throws IOException {
        Set<String> used = new HashSet<>();
        for (int index = 0; index < evaluation.entries().size(); index++) {
            String owner = workshop.modelsOf(contest.candidates().get(index).algorithm());
            evaluation.entries().get(index).models().forEach(name -> used.add(owner + "/" + name));
        }
        if (used.isEmpty()) {
            return List.of();
        }
        String sha256 = Sha256.of(corpus.rows());
        return models.list().stream()
                .filter(model -> used.contains(model.id())
                        && model.card() != null
                        && model.card().learnedFrom(corpus.info(), sha256, contest.heldOut()))
                .map(ModelInfo::id)
                .toList();
    }

    private SummaryOptions options(Contest.Candidate candidate) {
        Map<String, String> values = new HashMap<>(contest.options());
        values.keySet()
                .retainAll(engine.algorithms().stream()
                        .filter(algorithm -> algorithm.id().equals(candidate.algorithm()))
                        .flatMap(algorithm -> algorithm.options().stream().map(Option::key))
                        .toList());
        return new SummaryOptions(
                candidate.algorithm(),
                contest.language(),
                contest.length(),
                contest.query(),
                candidate.model(),
                values,
                false);
    }

    private Map<String, String> byId(Source.File file) {
        Map<String, String> summaries = new HashMap<>();
        try (Stream<Row> rows = intake.rows(file, new TableOptions("summary", "", false), SummaryOptions.DEFAULTS)) {
            rows.filter(row -> row.fields().texts().containsKey("summary")).forEach(row -> {
                String id = row.read().id().toString();
                if (summaries.put(id, String.join("\n", row.fields().texts().get("summary"))) != null) {
                    throw new PrecisException(
                            ErrorCode.INVALID_VALUE,
                            file.name() + " has two summaries with the id \"" + id + "\". Give each row its own.");
                }
            });
        }
        return summaries;
    }

    static PrecisException unlabelled(Corpus corpus) {
        return new PrecisException(
                ErrorCode.EMPTY_INPUT,
                "No row of " + corpus.info().id()
                        + " has a summary to compare with. Give its rows \"references\", or name the column that holds them.");
    }
}
