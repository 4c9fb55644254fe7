package dev.precis.intake.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.engine.SummaryOptions;
import dev.precis.intake.Progress;
import dev.precis.intake.Row;
import dev.precis.intake.Source;
import dev.precis.intake.Submission;
import dev.precis.intake.TableOptions;
import dev.precis.runtime.Scratch;
import dev.precis.runtime.Setting;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** For Jazzer: a byte that picks a file's name, and then its content, which is read whole, by groups and as a batch. */
public final class RowsFuzzer {
    private static final List<String> NAMES = List.of("t.csv", "t.tsv", "t.jsonl", "t.txt");

    /** No link is fetched, whatever the input says. */
    private static final Intakes INTAKE = new Intakes(Scratch.folder(), Map.of(Setting.MAX_URLS, "0"));

    private RowsFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        if (input.length == 0) {
            return;
        }
        Source.File file = INTAKE.file(
                NAMES.get(Byte.toUnsignedInt(input[0]) % NAMES.size()), Arrays.copyOfRange(input, 1, input.length));
        readsOrRefuses(() -> INTAKE.texts(file, ""));
        readsOrRefuses(() -> INTAKE.intake()
                .groups(
                        new Submission(List.of(file), new TableOptions("review", "id", false), SummaryOptions.DEFAULTS),
                        Progress.NONE));
        readsOrRefuses(() -> {
            try (Stream<Row> rows = INTAKE.intake().rows(file, TableOptions.DEFAULTS, SummaryOptions.DEFAULTS)) {
                rows.forEach(row -> {
                    row.fields();
                    row.summarize(Intakes.ECHO);
                });
            }
        });
    }

    private static void readsOrRefuses(Runnable reading) {
        try {
            reading.run();
        } catch (PrecisException refusal) {
            assertThat(refusal.code()).isNotEqualTo(ErrorCode.INTERNAL);
        }
    }
}
