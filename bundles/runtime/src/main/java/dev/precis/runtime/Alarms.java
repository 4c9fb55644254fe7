package dev.precis.runtime;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs what an administrator must mend, such as a full disk. The same words appear at most once a minute. */
public final class Alarms {
    private static final Logger LOG = LoggerFactory.getLogger(Alarms.class);
    private static final Duration QUIET = Duration.ofMinutes(1);
    private static final Map<String, Instant> RECENT = new HashMap<>();

    private Alarms() {}

    /** Takes words that quote nothing of a user's. */
    public static synchronized void raise(String message) {
        Instant now = Instant.now();
        RECENT.values().removeIf(raised -> raised.plus(QUIET).isBefore(now));
        if (RECENT.putIfAbsent(message, now) == null) {
            LOG.error(message);
        }
    }

    /** Raises a failure that is the machine's, in its first words: those put before them may name a user's file. */
    public static void raiseIfTheMachines(PrecisException failure) {
        if (failure.getCause() instanceof PrecisException earlier) {
            raiseIfTheMachines(earlier);
        } else if (failure.code() == ErrorCode.BAD_SETUP) {
            raise(failure.getMessage());
        }
    }
}
