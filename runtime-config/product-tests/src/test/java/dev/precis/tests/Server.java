package dev.precis.tests;

import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A running {@code precis serve} on a free loopback port. */
final class Server implements AutoCloseable {
    static final String ADMIN_TOKEN = "an-admin-token-for-tests-0123456789";

    private static final Pattern READY = Pattern.compile("Precis is ready at (\\S+)");

    private final Precis.Running running;
    private final URI address;

    Server(Precis precis, String... flags) {
        String[] arguments = Stream.concat(Stream.of("serve", "--port", "0"), Stream.of(flags))
                .toArray(String[]::new);
        running = precis.with("PRECIS_ADMIN_TOKEN", ADMIN_TOKEN).start("", arguments);
        address = URI.create(awaitOutput(READY));
    }

    /** Returns the address of its first page, ending in a slash. */
    URI address() {
        return address;
    }

    List<ProcessHandle> children() {
        return running.process().children().toList();
    }

    /** Returns all that it has printed. */
    String output() {
        Precis.Result printed = running.soFar();
        return printed.out() + printed.err();
    }

    /** Waits until it prints something, and returns the pattern's first group. */
    String awaitOutput(Pattern pattern) {
        Instant deadline = Instant.now().plusSeconds(120);
        while (running.process().isAlive() && Instant.now().isBefore(deadline)) {
            Matcher found = pattern.matcher(output());
            if (found.find()) {
                return found.group(1);
            }
            LockSupport.parkNanos(50_000_000);
        }
        running.process().destroyForcibly();
        throw new AssertionError("The server never printed " + pattern + ":\n" + output());
    }

    /** Returns what {@code jcmd} says of it. */
    String diagnose(String command) {
        return Programs.run(
                Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(), String.valueOf(pid()), command);
    }

    /** Collects its garbage, and returns how many bytes are left. */
    long liveHeap() {
        return Long.parseLong(diagnose("GC.class_histogram").strip().replaceFirst("(?s).*\\s", ""));
    }

    /** Ends it as a power cut would. */
    void kill() {
        running.process().destroyForcibly();
        running.awaitExit();
    }

    long pid() {
        return running.process().pid();
    }

    @Override
    public void close() {
        running.process().destroy();
        running.awaitExit();
    }
}
