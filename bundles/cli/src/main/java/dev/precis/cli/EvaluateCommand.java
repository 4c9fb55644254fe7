package dev.precis.cli;

import dev.precis.engine.Engine;
import dev.precis.engine.SummaryOptions;
import dev.precis.intake.Source;
import dev.precis.models.Contest;
import dev.precis.models.Corpora;
import dev.precis.models.Corpus;
import dev.precis.models.Evaluation;
import dev.precis.models.Lab;
import dev.precis.runtime.BundleGroup;
import dev.precis.runtime.Platform;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "evaluate",
        description =
                "Scores algorithms and models on a corpus by ROUGE. --algorithm takes a list, such as lead,backprop,backprop:MODEL.")
final class EvaluateCommand implements Callable<Integer> {
    private final Platform platform;

    @Parameters(
            paramLabel = "ROWS",
            description = "JSON Lines, a table, or a zip file or folder of documents, with references.")
    private String input = "";

    @Mixin
    private SummaryFlags flags = new SummaryFlags();

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), or json with every figure.")
    private Format format = Format.TEXT;

    @Option(
            names = "--measure",
            paramLabel = "NAME",
            description = "What to compare by: f1 (the default), recall or precision.")
    private Contest.Measure measure = Contest.Measure.F1;

    @Option(
            names = "--cut-references",
            description = "Cuts the references to --words or --characters too, as DUC does.")
    private boolean cutReferences;

    @Option(names = "--held-out", description = "Scores only the rows that training on this corpus holds out.")
    private boolean heldOut;

    @Option(
            names = "--summaries",
            paramLabel = "FILE",
            description =
                    "Scores the \"id\" and \"summary\" lines of a file in the place of algorithms. May be repeated.")
    private List<String> summaries = new ArrayList<>();

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "A new file for each row's summaries, scores and references.")
    private @Nullable Path out;

    @Mixin
    private CorpusFlags corpusFlags = new CorpusFlags();

    @Mixin
    private DataOption data = new DataOption();

    enum Format {
        TEXT,
        JSON
    }

    EvaluateCommand(Platform platform) {
        this.platform = platform;
    }

    @Override
    public Integer call() throws IOException {
        if (out != null && Files.exists(out)) {
            throw flags.wrongUse("--out names a file that exists. Choose another, or delete it.");
        }
        platform.start(data.settings(), BundleGroup.ENGINE);
        Lab lab = platform.service(Lab.class);
        SummaryOptions asked = flags.options();
        SummaryOptions defaults =
                SummaryOptions.DEFAULTS.withLanguage(asked.language()).withQuery(asked.query());
        Contest contest = flags.asUsage(() -> {
            platform.service(Engine.class).check(defaults);
            Contest checked = new Contest(
                    Contest.Candidate.parse(asked.algorithm(), asked.model()),
                    asked.length(),
                    asked.options(),
                    measure,
                    cutReferences,
                    heldOut ? corpusFlags.split() : null);
            lab.check(checked);
            return checked;
        });
        Corpus corpus = corpusFlags.read(platform.service(Corpora.class), List.of(input), "", defaults);
        Evaluation evaluation = evaluate(lab, contest, corpus);
        if (format == Format.JSON) {
            Terminal.printJson(evaluation);
        } else {
            Terminal.print(ScoreTable.lines(evaluation));
        }
        ScoreTable.sayTrouble(evaluation);
        boolean whole =
                corpus.info().badRows() == 0 && evaluation.entries().stream().allMatch(entry -> entry.failed() == 0);
        return whole ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private Evaluation evaluate(Lab lab, Contest contest, Corpus corpus) throws IOException {
        List<Source.File> files = new ArrayList<>();
        for (String file : summaries) {
            files.add(Inputs.file(file));
        }
        try (NewFile file = out == null ? null : new NewFile(out)) {
            OutputStream rows = file == null ? OutputStream.nullOutputStream() : file.stream();
            Evaluation evaluation = files.isEmpty()
                    ? lab.evaluate(contest, corpus, new ProgressLines(), rows)
                    : lab.score(contest, files, corpus, new ProgressLines(), rows);
            if (file != null) {
                file.keep();
            }
            return evaluation;
        }
    }
}
