package dev.precis.webapp.internal.pages;

import dev.precis.intake.Progress;
import java.util.concurrent.CancellationException;

/** Hears what a page's background work is doing. */
@FunctionalInterface
public interface Status {
    /**
     * Takes one report, or throws a {@link CancellationException} where nobody waits for the work any more.
     *
     * @param activity in the language of the page
     * @param total 0 where it is not known
     * @param unit what is counted, in the plural, or empty where nothing is
     */
    void report(String activity, long done, long total, String unit);

    default void report(String activity) {
        report(activity, 0, 0, "");
    }

    /** Reports that reading begins, and returns what reports how it goes on. */
    default Progress reading() {
        report(Words.of("reader.work.reading"));
        return (source, done, total, unit) -> report(Words.of("reader.work.reading-source", source), done, total, unit);
    }
}
