package dev.precis.jobs.internal.stored;

import dev.precis.api.ErrorCode;
import dev.precis.jobs.Job;
import dev.precis.jobs.internal.Coordinator;
import dev.precis.jobs.internal.Meters;
import dev.precis.jobs.internal.protocol.Answer;
import dev.precis.jobs.internal.protocol.Faults;
import dev.precis.jobs.internal.protocol.Installation;
import dev.precis.jobs.internal.protocol.Work;
import dev.precis.jobs.internal.scheduling.Scheduler;
import dev.precis.jobs.internal.scheduling.Ticket;
import dev.precis.jobs.internal.types.RowType;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;

/** Takes stored pieces through the scheduler, and decides what follows each attempt. */
final class Backlog {
    /** After so many lost attempts, each row of a piece is tried alone, to find the one that is to blame. */
    private static final int ATTEMPTS_BEFORE_SPLIT = 2;

    private static final Duration FIRST_BACKOFF = Duration.ofSeconds(1);
    private static final int MOST_DOUBLINGS = 6;
    private static final Duration AFTER_DATABASE_FAULT = Duration.ofSeconds(5);

    private final Storage storage;
    private final Installation installation;
    private final Scheduler scheduler;
    private final Meters meters;
    private final int mostAttempts;
    private volatile boolean stopping;

    Backlog(Storage storage, Coordinator coordinator, Meters meters, int mostAttempts) {
        this.storage = storage;
        this.meters = meters;
        this.mostAttempts = mostAttempts;
        installation = coordinator.installation();
        scheduler = coordinator.scheduler();
    }

    /** Queues what the last process left. A piece that it had claimed may be what killed it. */
    void recover() {
        List<Piece> left = storage.ledger().writeNow(sql -> {
            storage.jobs(sql).recover();
            return new PieceTable(sql).ofOpenJobs();
        });
        for (Piece piece : left) {
            if (piece.attempts() == 0) {
                queue(piece);
            } else {
                settle(piece, sql -> setback(sql, piece, "The server stopped while it was being worked on."));
            }
        }
    }

    void queue(Piece piece) {
        if (!stopping) {
            scheduler.queue(ticket(piece));
        }
    }

    /** Interrupts the work of a run that has ended. */
    void withdraw(Run run) {
        scheduler
                .withdraw(ticket -> ticket instanceof PieceTicket queued
                        && queued.piece.run().equals(run))
                .forEach(ticket -> ((PieceTicket) ticket).end());
    }

    /** Interrupts all work. A server that stops in good order costs no piece an attempt. */
    void stop() {
        stopping = true;
        scheduler.withdraw(PieceTicket.class::isInstance).forEach(Ticket::returned);
    }

    /** The attempt is on disk before the work leaves, so that it counts even if it kills the server. */
    CompletableFuture<Optional<Work>> claim(Piece piece, String worker, Function<Handle, Work> reading) {
        return storage.ledger()
                .<Optional<Work>>write(sql -> {
                    JobTable jobs = storage.jobs(sql);
                    if (!jobs.isCurrent(piece.run())) {
                        return Optional.empty();
                    }
                    Work work = reading.apply(sql);
                    jobs.started(piece.run(), worker, new PieceTable(sql).claim(piece));
                    return Optional.of(work);
                })
                .exceptionally(failure -> {
                    tryLater(piece, failure);
                    return Optional.empty();
                });
    }

    void succeeded(Piece piece, Answer.Results results) {
        settle(piece, sql -> store(sql, piece, results));
    }

    void refused(Piece piece, Answer.Refused refusal) {
        boolean mayPass = refusal.code() == ErrorCode.BUSY || refusal.code() == ErrorCode.INTERNAL;
        settle(piece, sql -> mayPass ? setback(sql, piece, refusal.detail()) : fail(sql, piece, refusal));
    }

    void lost(Piece piece, String worker) {
        meters.attemptLost();
        settle(piece, sql -> setback(sql, piece, "The worker \"" + worker + "\" stopped answering."));
    }

    void returned(Piece piece) {
        settle(piece, sql -> {
            Piece refunded = new PieceTable(sql).countAttempts(piece, -1);
            storage.jobs(sql).paused(piece);
            return () -> queue(refunded);
        });
    }

    private Ticket ticket(Piece piece) {
        return RowType.named(piece.run().type()).isPresent()
                ? new PieceTicket(this, piece, Ticket.Kind.PIECE)
                : new LongJobTicket(this, piece, storage, installation);
    }

    /** Makes a change unless the piece's run has ended, and once that is on disk, does what the change returned. */
    private void settle(Piece piece, Function<Handle, Runnable> change) {
        var unused = storage.ledger()
                .<Runnable>write(sql -> storage.jobs(sql).isCurrent(piece.run()) ? change.apply(sql) : () -> {})
                .exceptionally(failure -> () -> tryLater(piece, failure))
                .thenAccept(Runnable::run);
    }

    private void tryLater(Piece piece, Throwable failure) {
        if (!stopping) {
            Faults.log("A piece of a job could not be recorded, and will run again.", failure);
            scheduler.queueAfter(AFTER_DATABASE_FAULT, ticket(piece));
        }
    }

    private Runnable store(Handle sql, Piece piece, Answer.Results results) {
        new PieceTable(sql).finish(piece, results.lines());
        JobTable jobs = storage.jobs(sql);
        Runnable countFailures = () -> meters.rowsFailed(results.failedRows());
        if (!jobs.advanced(piece, results.failedRows())) {
            return countFailures;
        }
        new LongJobTable(sql, piece.run().job()).keepOnlyOutputs();
        Duration age = jobs.end(piece.run(), Job.State.SUCCEEDED, Optional.empty());
        return () -> {
            countFailures.run();
            meters.jobEnded(age);
        };
    }

    private Runnable fail(Handle sql, Piece piece, Answer.Refused error) {
        Duration age = storage.jobs(sql).end(piece.run(), Job.State.FAILED, Optional.of(error));
        return () -> {
            meters.jobEnded(age);
            meters.failed("job", error.code());
            withdraw(piece.run());
        };
    }

    /** Deals with an attempt that came to nothing for a reason that may pass. */
    private Runnable setback(Handle sql, Piece queued, String reason) {
        PieceTable pieces = new PieceTable(sql);
        Piece piece = pieces.countAttempts(queued, 0);
        if (piece.rows() > 1 && piece.attempts() >= Math.min(ATTEMPTS_BEFORE_SPLIT, mostAttempts)) {
            List<Piece> parts = pieces.split(piece);
            return () -> parts.forEach(this::queue);
        }
        if (piece.attempts() >= mostAttempts) {
            Answer.Refused error = new Answer.Refused(
                    ErrorCode.WORKER_FAILED,
                    "It was given up after " + piece.attempts() + " attempts. The last: " + reason
                            + " The input may be too large for a worker, or may crash the algorithm.");
            return RowType.named(piece.run().type())
                    .flatMap(type -> type.giveUp(pieces.input(piece), error.toException()))
                    .map(results -> store(sql, piece, results))
                    .orElseGet(() -> fail(sql, piece, error));
        }
        storage.jobs(sql).paused(piece);
        Duration backoff = FIRST_BACKOFF.multipliedBy(1L << Math.min(piece.attempts() - 1, MOST_DOUBLINGS));
        return () -> scheduler.queueAfter(backoff, ticket(piece));
    }
}
