package dev.precis.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs the built distribution's {@code bin/precis} on a data folder of the test's own. */
final class Precis {
    static final String PASSWORD = "four unrelated plain words";

    private final Path folder;
    private Path home = Path.of(System.getProperty("precis.home"));
    private final Map<String, String> environment = new HashMap<>();

    /** The folder is the commands' working directory, and holds their data folder. */
    Precis(Path folder) {
        this(folder, QuickStart.OPTIONS);
    }

    Precis(Path folder, String javaOptions) {
        this.folder = folder;
        environment.put("PRECIS_DATA", dataFolder().toString());
        environment.put("JAVA_OPTS", javaOptions);
    }

    Path dataFolder() {
        return folder.resolve("data");
    }

    Precis with(String variable, String value) {
        environment.put(variable, value);
        return this;
    }

    Precis installedAt(Path other) {
        home = other;
        return this;
    }

    /** Goes on with a distribution of its own, made of links, that also ships this bundle. */
    void addBundle(TestJar bundle) throws IOException {
        Path copy = folder.resolve("distribution");
        try (Stream<Path> files = Files.walk(home)) {
            for (Path file : files.toList()) {
                Path target = copy.resolve(home.relativize(file));
                if (Files.isRegularFile(file) && !file.startsWith(home.resolve("bin"))) {
                    Files.createSymbolicLink(target, file);
                } else {
                    Files.copy(file, target);
                }
            }
        }
        bundle.writeTo(copy.resolve("bundles/engine/test.jar"));
        home = copy;
    }

    Result run(String... arguments) {
        return runWithInput("", arguments);
    }

    void addUser(String name, String role) {
        assertThat(runWithInput(PASSWORD, "user", "add", name, "--role", role).status())
                .isZero();
    }

    /** Returns a new token of a user's. */
    String token(String user) {
        return run("token", "create", user).out().strip();
    }

    Result runWithInput(String input, String... arguments) {
        Running running = start(input, arguments);
        return running.awaitExit();
    }

    Running start(String input, String... arguments) {
        try {
            Path in = Files.writeString(Files.createTempFile(folder, "in", ".log"), input);
            Path out = Files.createTempFile(folder, "out", ".log");
            Path err = Files.createTempFile(folder, "err", ".log");
            ProcessBuilder builder = new ProcessBuilder(
                    Stream.concat(Stream.of(home.resolve("bin/precis").toString()), Stream.of(arguments))
                            .toList());
            builder.environment().keySet().removeIf(name -> name.startsWith("PRECIS_"));
            builder.environment().putAll(environment);
            builder.directory(folder.toFile())
                    .redirectInput(in.toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile());
            return new Running(builder.start(), out, err);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    record Result(int status, String out, String err) {}

    record Running(Process process, Path outFile, Path errFile) {
        /** Returns what it has printed so far, with status -1 while it runs. */
        Result soFar() {
            try {
                int status = process.isAlive() ? -1 : process.exitValue();
                return new Result(
                        status,
                        new String(Files.readAllBytes(outFile), UTF_8),
                        new String(Files.readAllBytes(errFile), UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        Result awaitExit() {
            try {
                process.onExit().orTimeout(2, TimeUnit.MINUTES).join();
                return soFar();
            } finally {
                process.destroyForcibly();
            }
        }
    }
}
