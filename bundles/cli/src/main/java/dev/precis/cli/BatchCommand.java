package dev.precis.cli;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.engine.Engine;
import dev.precis.engine.SummaryOptions;
import dev.precis.intake.Intake;
import dev.precis.intake.Row;
import dev.precis.intake.TableOptions;
import dev.precis.runtime.BundleGroup;
import dev.precis.runtime.DataFolder;
import dev.precis.runtime.FileErrors;
import dev.precis.runtime.Platform;
import dev.precis.runtime.Settings;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "batch", description = "Summarizes each row of a JSON Lines file or a table.")
final class BatchCommand implements Callable<Integer> {
    private static final int MOST_THREADS = 1024;

    private final Platform platform;

    @Parameters(
            paramLabel = "ROWS",
            description = "JSON Lines, CSV or TSV (plain or gzipped), XLSX, or - for standard input.")
    private String input = "";

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "Where to write one JSON reply a line, or - for standard output.")
    private String output = "";

    @Mixin
    private SummaryFlags flags = new SummaryFlags();

    @Option(names = "--column", paramLabel = "NAME", description = "A table's text column, where several hold text.")
    private String column = "";

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many rows to work on at once. Default: the number of cores, or more for a network.")
    private @Nullable Integer threads;

    @Mixin
    private DataOption data = new DataOption();

    BatchCommand(Platform platform) {
        this.platform = platform;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (threads != null && (threads < 1 || threads > MOST_THREADS)) {
            throw flags.wrongUse("--threads takes a whole number from 1 to " + MOST_THREADS + ".");
        }
        Settings settings = data.settings();
        if (!output.equals(Inputs.STANDARD_STREAM)) {
            checkOutput(Path.of(output), settings.dataFolder());
        }
        platform.start(settings, BundleGroup.ENGINE);
        Engine engine = platform.service(Engine.class);
        SummaryOptions options = flags.checkedBy(engine);

        // The rows open first, so that a missing input does not cost the results of an earlier run.
        try (Stream<Row> rows =
                platform.service(Intake.class).rows(Inputs.file(input), new TableOptions(column, "", false), options)) {
            Iterator<Row> iterator = rows.iterator();
            if (!iterator.hasNext()) {
                throw new PrecisException(ErrorCode.EMPTY_INPUT, input + " has no rows.");
            }
            RowWriter.Totals totals =
                    write(iterator, engine, threads == null ? RowWriter.threadsFor(engine, options) : threads);
            Terminal.say(String.format(
                    Locale.ROOT,
                    "Rows summarized: %,d. Failed: %,d.",
                    totals.rows() - totals.failed(),
                    totals.failed()));
            return totals.failed() == 0 ? ExitCode.OK : ExitCode.SOFTWARE;
        }
    }

    private void checkOutput(Path results, DataFolder dataFolder) throws IOException {
        if (!Files.isRegularFile(results)) {
            return;
        }
        Path rows = Path.of(input.equals(Inputs.STANDARD_STREAM) ? "/dev/stdin" : input);
        if (Files.exists(rows) && Files.isSameFile(rows, results)) {
            throw flags.wrongUse("--out names the input, which would be lost. Choose another file.");
        }
        Path folder = results.toRealPath().getParent();
        if (Files.exists(dataFolder.settingsFile())
                && Files.isSameFile(folder, dataFolder.path())
                && !output.endsWith(".jsonl")) {
            throw flags.wrongUse("--out names a file of the data folder, which would be lost. Choose another file.");
        }
    }

    private RowWriter.Totals write(Iterator<Row> rows, Engine engine, int atOnce) throws InterruptedException {
        try (OutputStream out =
                output.equals(Inputs.STANDARD_STREAM) ? Terminal.results() : Files.newOutputStream(Path.of(output))) {
            return new RowWriter(engine, SummaryFormat.JSON, out).write(rows, atOnce);
        } catch (IOException e) {
            throw FileErrors.cannot("write " + output, e);
        }
    }
}
