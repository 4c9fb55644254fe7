package dev.precis.intake.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precis.api.Option;
import dev.precis.api.Options;
import dev.precis.api.PrecisException;
import dev.precis.intake.Intake;
import dev.precis.runtime.Scratch;
import dev.precis.runtime.Settings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** For Jazzer: a request's JSON, with its length and options. The same bytes are also tried as a settings file. */
public final class RequestFuzzer {
    private static final Option TOPICS = Option.integer("topics", "", 5, 1, 100);
    private static final Option DAMPING = Option.number("damping", "", 0.5, 0, 1);
    private static final List<Option> DECLARED = List.of(
            TOPICS, DAMPING, Option.flag("afresh", "", false), Option.choice("formulas", "", "paper", "improved"));
    private static final Intake INTAKE = new LocalIntake(Settings.of(Path.of("target/no-data"), Map.of()));

    private RequestFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        try {
            Options options = new Options(
                    DECLARED,
                    INTAKE.parse(new ByteArrayInputStream(input)).options().options());
            assertThat(options.integer(TOPICS)).isBetween(1, 100);
            assertThat(Math.abs(options.number(DAMPING))).isBetween(0.0, 1.0);
        } catch (PrecisException refusal) {
            assertThat(refusal.code().httpStatus()).isLessThan(500);
        }
        try {
            Files.write(Scratch.folder().resolve("precis.properties"), input);
            Settings.of(Scratch.folder(), Map.of());
        } catch (PrecisException refusal) {
            assertThat(refusal).hasMessageContaining("precis.properties");
        }
    }
}
