package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** The machine's programs that tests need. Without one, those tests are skipped, or with {@code CI=true} fail. */
final class Programs {
    private Programs() {}

    static Path find(String name) {
        Optional<Path> found = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH") + File.pathSeparator + "/usr/sbin")
                .map(folder -> Path.of(folder).resolve(name))
                .filter(Files::isExecutable)
                .findFirst();
        if (found.isEmpty() && !Boolean.parseBoolean(System.getenv("CI"))) {
            String message = "SKIPPED: these tests need " + name + " on the PATH.";
            System.err.println(message);
            Assumptions.abort(message);
        }
        return found.orElseThrow(() -> new AssertionError("With CI=true every test must run: install " + name + "."));
    }

    /** Runs one through no proxy, checks that it succeeds, and returns what it printed. */
    static String run(String name, String... arguments) {
        return run(Path.of("."), Map.of(), name, arguments);
    }

    /** Does the same in a folder, and with more variables. */
    static String run(Path folder, Map<String, String> variables, String name, String... arguments) {
        ProcessBuilder builder =
                new ProcessBuilder(Stream.concat(Stream.of(find(name).toString()), Stream.of(arguments))
                        .toList());
        builder.environment()
                .keySet()
                .removeIf(variable -> variable.toLowerCase(Locale.ROOT).endsWith("_proxy"));
        builder.environment().putAll(variables);
        try {
            Path output = Files.createTempFile("program", ".log");
            Process process = builder.directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(output.toFile())
                    .start();
            Precis.Result result = new Precis.Running(process, output, output).awaitExit();
            Files.delete(output);
            assertThat(result.status()).as(result.out()).isZero();
            return result.out();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
