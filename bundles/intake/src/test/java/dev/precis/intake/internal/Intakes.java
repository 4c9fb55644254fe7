package dev.precis.intake.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precis.engine.Analysis;
import dev.precis.engine.Document;
import dev.precis.engine.Summarizer;
import dev.precis.engine.Summary;
import dev.precis.engine.SummaryOptions;
import dev.precis.intake.Intake;
import dev.precis.intake.Outcome;
import dev.precis.intake.Progress;
import dev.precis.intake.Row;
import dev.precis.intake.Source;
import dev.precis.intake.TableOptions;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Helps to test the intake on files in a folder. */
record Intakes(Path folder, Intake intake) {
    /** Gives a "summary" that shows what it was asked, so that a test can see how a row was read. */
    static final Summarizer ECHO = new Summarizer() {
        @Override
        public Summary summarize(List<Document> documents, SummaryOptions options) {
            String texts = documents.stream().map(Document::text).collect(Collectors.joining("|"));
            return new Summary(
                    texts,
                    options.language(),
                    new Summary.AlgorithmVersion(options.algorithm(), "1"),
                    null,
                    options.query(),
                    false,
                    List.of(),
                    List.of(),
                    null,
                    null,
                    List.of(),
                    List.of());
        }

        @Override
        public Analysis analyse(List<Document> documents, String language) {
            throw new UnsupportedOperationException();
        }
    };

    Intakes(Path folder, Map<Setting<?>, String> settings) {
        this(folder, new LocalIntake(Settings.of(folder, settings)));
    }

    Source.File file(String name, byte[] bytes) {
        try {
            return new Source.File(name, Files.write(folder.resolve(name), bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Source.File file(String name, String text) {
        return file(name, text.getBytes(UTF_8));
    }

    List<String> texts(Source source, String column) {
        return intake.documents(List.of(source), new TableOptions(column, "", false), Progress.NONE).stream()
                .map(Document::text)
                .toList();
    }

    List<Outcome> batch(Source.File file) {
        try (Stream<Row> rows =
                intake.rows(file, TableOptions.DEFAULTS, SummaryOptions.DEFAULTS.withQuery("default"))) {
            return rows.map(row -> row.summarize(ECHO)).toList();
        }
    }
}
