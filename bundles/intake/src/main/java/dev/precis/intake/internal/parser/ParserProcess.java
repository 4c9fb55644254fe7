package dev.precis.intake.internal.parser;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.intake.Progress;
import dev.precis.intake.Source;
import dev.precis.runtime.Folders;
import dev.precis.runtime.Scratch;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One child JVM that runs the distribution's {@code parser} folder, and reads one file at a time. */
final class ParserProcess implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ParserProcess.class);
    /** All that a JVM needs of the environment: how file names are encoded, and on Windows where the system is. */
    private static final Pattern INHERITED_VARIABLE = Pattern.compile("LANG|LC_ALL|LC_CTYPE|(?i)SystemRoot");
    /** The status that -XX:+ExitOnOutOfMemoryError ends a JVM with. */
    private static final int OUT_OF_MEMORY = 3;

    private static final int LONGEST_HINT = 2_000;

    private final Settings settings;
    private final Path folder;
    private final Process process;
    private final DataOutputStream requests;
    private final DataInputStream replies;

    ParserProcess(Settings settings) {
        this.settings = settings;
        Path jars = Path.of(System.getProperty("precis.home", ""), "parser").toAbsolutePath();
        if (!Files.isDirectory(jars)) {
            throw new PrecisException(ErrorCode.BAD_SETUP, jars + " is missing. Install Precis again.");
        }
        try {
            folder = Files.createTempDirectory(Scratch.folder(), "parser");
            // Libraries quote the text that they stumble on, so what they print must not reach a log.
            ProcessBuilder builder = new ProcessBuilder(command(jars)).redirectError(ProcessBuilder.Redirect.DISCARD);
            builder.environment()
                    .keySet()
                    .removeIf(INHERITED_VARIABLE.asMatchPredicate().negate());
            process = builder.directory(folder.toFile()).start();
        } catch (IOException e) {
            throw new PrecisException(
                    ErrorCode.BAD_SETUP, "The process that reads files did not start: " + e.getMessage(), e);
        }
        requests = new DataOutputStream(process.getOutputStream());
        replies = new DataInputStream(process.getInputStream());
    }

    Content parse(Source.File file, String mediaTypeHint, Progress progress) {
        CompletableFuture<Void> deadline = new CompletableFuture<>();
        var unused = deadline.orTimeout(settings.get(Setting.PARSER_SECONDS), TimeUnit.SECONDS)
                .exceptionally(late -> {
                    process.destroyForcibly();
                    return null;
                });
        Reply reply = new Reply(file.name(), settings, progress);
        boolean inStep = false;
        try {
            requests.writeUTF(file.path().toAbsolutePath().toString());
            requests.writeUTF(file.name().substring(Math.max(0, file.name().length() - LONGEST_HINT)));
            requests.writeUTF(mediaTypeHint.length() > LONGEST_HINT ? "" : mediaTypeHint);
            requests.flush();
            reply.readFrom(replies);
            inStep = true;
        } catch (IOException e) {
            throw deadline.isDone() ? tooSlow() : died(e);
        } finally {
            boolean inTime = deadline.complete(null);
            if (!inStep || !inTime) {
                kill();
            }
        }
        return reply.content();
    }

    boolean isAlive() {
        return process.isAlive();
    }

    @Override
    public void close() {
        kill();
        try {
            Folders.delete(folder);
        } catch (IOException e) {
            LOG.debug("Could not empty {}", folder, e);
        }
    }

    private List<String> command(Path jars) {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + settings.get(Setting.PARSER_MEGABYTES) + "m",
                "-Xms32m",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-XX:+DisplayVMOutputToStderr",
                "-Xlog:disable",
                "-Djava.awt.headless=true",
                "-Djava.io.tmpdir=" + folder.toAbsolutePath(),
                "-cp",
                jars + File.separator + "*",
                "dev.precis.parser.Main",
                settings.get(Setting.MAX_PAGES).toString(),
                settings.get(Setting.MAX_CHARACTERS).toString());
    }

    private void kill() {
        process.destroyForcibly().onExit().join();
    }

    private PrecisException tooSlow() {
        return tooCostly(Setting.PARSER_SECONDS, "seconds");
    }

    private PrecisException died(IOException cause) {
        // Its streams close a moment before its status is known.
        process.onExit().completeOnTimeout(process, 1, TimeUnit.SECONDS).join();
        if (!process.isAlive() && process.exitValue() == OUT_OF_MEMORY) {
            return tooCostly(Setting.PARSER_MEGABYTES, "MB of memory");
        }
        return new PrecisException(
                ErrorCode.UNREADABLE_FILE,
                "The process that was reading the file stopped. Send it again; if that fails too, save a new copy"
                        + " from the program that made it.",
                cause);
    }

    private PrecisException tooCostly(Setting<Integer> limit, String unit) {
        return new PrecisException(
                ErrorCode.LIMIT_EXCEEDED,
                "Reading the file takes more than " + settings.get(limit) + " " + unit
                        + ". Split it, or have an administrator raise " + limit.key() + ".");
    }
}
