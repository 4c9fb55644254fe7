package dev.precis.jobs.internal.scheduling;

import dev.precis.jobs.internal.protocol.Answer;
import dev.precis.jobs.internal.protocol.Bytes;
import dev.precis.jobs.internal.protocol.Errand;
import dev.precis.jobs.internal.protocol.Work;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Work that waits for a worker. Each claim is followed by at most one of the three endings, after which the ticket has
 * left the scheduler; it queues again if it wants to. The scheduler calls it under its lock, so it must not block.
 */
public interface Ticket {
    Lane lane();

    /** Returns the work for a worker of this name, or nothing where it is no longer to be done. It never fails. */
    CompletableFuture<Optional<Work>> claim(String worker);

    void answered(Answer answer);

    /** The worker fell silent or could not be reached, and this work may be why. */
    void lost(String worker);

    /** The worker left in good order before it was done. */
    void returned();

    /** Runs an errand for the worker that has it. This alone is called without the lock, and may block. */
    default Bytes serve(Errand errand) throws IOException {
        throw new IllegalStateException("Only a long job has errands");
    }

    /** Each kind of work has slots of its own, so that none waits for a slower kind. */
    enum Kind {
        REQUEST,
        PIECE,
        LONG_JOB
    }

    /**
     * Tickets of one lane keep their order, and lanes take turns.
     *
     * @param type the type of its job
     * @param suspect whether it may harm its worker: it is very large, or an earlier attempt at it came to nothing
     */
    record Lane(Kind kind, String owner, String type, Needs needs, boolean suspect) {
        public static Lane interactive(Needs needs) {
            return new Lane(Kind.REQUEST, "", "", needs, false);
        }
    }
}
