package dev.precis.jobs.internal.protocol;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.runtime.Alarms;
import dev.precis.runtime.FileErrors;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Deals with what nobody foresaw. */
public final class Faults {
    private static final Logger LOG = LoggerFactory.getLogger(Faults.class);

    private Faults() {}

    /** A periodic task. */
    public interface Chore {
        void run() throws IOException;
    }

    /** A fault's message may quote a user's text, so only its type and place are logged. Our own words are safe. */
    public static void log(String what, Throwable fault) {
        Throwable cause = fault instanceof CompletionException && fault.getCause() != null ? fault.getCause() : fault;
        if (cause instanceof PrecisException foreseen) {
            // BUSY is a process that is stopping, or a lease that has ended.
            if (foreseen.code() != ErrorCode.BUSY) {
                Alarms.raise(what + " " + foreseen.getMessage());
            }
        } else {
            Throwable withoutMessage = new Throwable(cause.getClass().getName());
            withoutMessage.setStackTrace(cause.getStackTrace());
            LOG.error(what, withoutMessage);
        }
    }

    /**
     * Returns what to tell a user about a failure, and logs one that nobody foresaw.
     *
     * @param who the subject of a sentence
     */
    public static Answer.Refused refusal(String who, Throwable fault) {
        if (fault instanceof PrecisException foreseen) {
            return new Answer.Refused(foreseen.code(), foreseen.getMessage());
        }
        if (fault instanceof OutOfMemoryError) {
            return new Answer.Refused(
                    ErrorCode.BUSY, who + " is short of memory. Try again later, or send less at a time.");
        }
        log(who + " failed.", fault);
        return new Answer.Refused(
                ErrorCode.INTERNAL,
                FileErrors.ofDisk(fault)
                        .map(reason -> who + " could not use a file: " + reason + ".")
                        .orElse(who + " failed on this input. Its log has the details."));
    }

    /** Repeats a task even after it has thrown, which an executor alone would not. */
    public static void repeat(ScheduledExecutorService executor, Duration pause, String failure, Chore task) {
        Runnable surviving = () -> {
            try {
                task.run();
            } catch (IOException | RuntimeException | OutOfMemoryError fault) {
                log(failure, fault);
            }
        };
        var unused =
                executor.scheduleWithFixedDelay(surviving, pause.toMillis(), pause.toMillis(), TimeUnit.MILLISECONDS);
    }
}
