package dev.precis.tests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import org.assertj.core.api.SoftAssertions;

/** What the server of a {@link Soak} holds, minute by minute. */
final class SoakVitals {
    static final int HEAP_MEGABYTES = 512;
    static final String HEADING = "Minute\tHeap MB\tClasses MB\tNative MB\tThreads\tFiles\tCPU s\tReplies";

    /** In a shorter run the compiler and the pools are still warming up. */
    private static final int FEWEST_MINUTES = 15;

    /** How far each may rise from the middle third of a run to the last, which is about its noise. */
    private static final Reading SLACK = new Reading(3, 1, 15, 8, 8);

    private final List<Reading> readings = new ArrayList<>();

    private record Reading(double heap, double classes, double besideHeap, double threads, double files) {}

    /** Returns a row under the {@link #HEADING}, but for its last column. */
    String take(Server server) throws IOException {
        long live = server.liveHeap();
        String heap = server.diagnose("GC.heap_info");
        Path process = Path.of("/proc", String.valueOf(server.pid()));
        String status = Files.readString(process.resolve("status"));
        Reading now = new Reading(
                live / 1024.0 / 1024,
                number("Metaspace +used (\\d+)K", heap) / 1024,
                number("VmRSS:\\s+(\\d+)", status) / 1024 - HEAP_MEGABYTES,
                number("Threads:\\s+(\\d+)", status),
                process.resolve("fd").toFile().list().length);
        readings.add(now);
        Duration cpu = ProcessHandle.of(server.pid())
                .flatMap(running -> running.info().totalCpuDuration())
                .orElseThrow();
        return String.format(
                Locale.ROOT,
                "%d\t%.1f\t%.1f\t%.0f\t%.0f\t%.0f\t%d",
                readings.size(),
                now.heap(),
                now.classes(),
                now.besideHeap(),
                now.threads(),
                now.files(),
                cpu.toSeconds());
    }

    void checkFlat() {
        if (readings.size() < FEWEST_MINUTES) {
            System.out.println("Growth is judged only in a run of " + FEWEST_MINUTES + " minutes or more.");
            return;
        }
        Map<String, ToDoubleFunction<Reading>> figures = Map.of(
                "heap",
                Reading::heap,
                "classes",
                Reading::classes,
                "native memory",
                Reading::besideHeap,
                "threads",
                Reading::threads,
                "files",
                Reading::files);
        SoftAssertions.assertSoftly(all ->
                figures.forEach((name, figure) -> all.assertThat(median(figure, 2) - median(figure, 1))
                        .as("the growth of " + name)
                        .isLessThanOrEqualTo(figure.applyAsDouble(SLACK))));
    }

    private double median(ToDoubleFunction<Reading> figure, int third) {
        double[] sorted = readings.subList(third * readings.size() / 3, (third + 1) * readings.size() / 3).stream()
                .mapToDouble(figure)
                .sorted()
                .toArray();
        return sorted[sorted.length / 2];
    }

    private static double number(String pattern, String text) {
        return Long.parseLong(Pattern.compile(pattern)
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1));
    }
}
