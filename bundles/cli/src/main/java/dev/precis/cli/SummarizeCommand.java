package dev.precis.cli;

import dev.precis.engine.Document;
import dev.precis.engine.Engine;
import dev.precis.engine.SummaryOptions;
import dev.precis.intake.Intake;
import dev.precis.intake.Row;
import dev.precis.intake.Source;
import dev.precis.intake.Submission;
import dev.precis.intake.TableOptions;
import dev.precis.runtime.BundleGroup;
import dev.precis.runtime.Platform;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "summarize", description = "Prints one summary of files, links or standard input.")
final class SummarizeCommand implements Callable<Integer> {
    private final Platform platform;

    @Parameters(paramLabel = "FILE|URL|-", description = "What to summarize. Default: standard input.")
    private List<String> inputs = List.of(Inputs.STANDARD_STREAM);

    @Mixin
    private SummaryFlags flags = new SummaryFlags();

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json or markdown.")
    private SummaryFormat format = SummaryFormat.TEXT;

    @Option(names = "--column", paramLabel = "NAME", description = "A table's text column, where several hold text.")
    private String column = "";

    @Option(names = "--group-by", paramLabel = "NAME", description = "Gives one summary per value of this column.")
    private String groupBy = "";

    @Option(names = "--per-row", description = "Gives one summary per row of a table, or per document.")
    private boolean perRow;

    @Mixin
    private DataOption data = new DataOption();

    SummarizeCommand(Platform platform) {
        this.platform = platform;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        TableOptions table = flags.asUsage(() -> new TableOptions(column, groupBy, perRow));
        platform.start(data.settings(), BundleGroup.ENGINE);
        Engine engine = platform.service(Engine.class);
        Intake intake = platform.service(Intake.class);
        SummaryOptions options = flags.checkedBy(engine);
        List<Source> sources = new ArrayList<>();
        for (String input : inputs) {
            sources.add(Inputs.source(input));
        }

        OutputStream out = Terminal.results();
        if (table.splits()) {
            List<Row> rows = intake.groups(new Submission(sources, table, options), new ProgressLines());
            RowWriter.Totals totals =
                    new RowWriter(engine, format, out).write(rows.iterator(), RowWriter.threadsFor(engine, options));
            return totals.failed() == 0 ? ExitCode.OK : ExitCode.SOFTWARE;
        }
        ProgressLines progress = new ProgressLines();
        List<Document> documents = intake.documents(sources, table, progress);
        format.write(progress.during("Summarizing", () -> engine.summarize(documents, options)), out);
        out.flush();
        return ExitCode.OK;
    }
}
