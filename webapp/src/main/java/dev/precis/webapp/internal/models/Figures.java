package dev.precis.webapp.internal.models;

import dev.precis.webapp.internal.pages.Wording;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** How these pages write times, sizes and scores. */
final class Figures {
    private Figures() {}

    /** Returns an ISO 8601 time to the minute. */
    static String time(String instant) {
        return instant.replaceFirst("T(\\d\\d:\\d\\d).*", " $1 UTC");
    }

    static String size(long bytes) {
        return bytes < 1_000_000
                ? Math.max(1, bytes / 1000) + " kB"
                : String.format(Locale.ENGLISH, "%,.1f MB", bytes / 1e6);
    }

    /** Returns a number with up to four significant digits, or all of its whole ones. */
    static String figure(double value) {
        return Math.abs(value) >= 1000 || !Double.isFinite(value)
                ? Wording.number(Math.round(value))
                : new BigDecimal(value)
                        .round(new MathContext(4))
                        .stripTrailingZeros()
                        .toPlainString();
    }
}
