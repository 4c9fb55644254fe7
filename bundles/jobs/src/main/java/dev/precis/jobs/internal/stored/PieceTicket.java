package dev.precis.jobs.internal.stored;

import dev.precis.jobs.internal.protocol.Answer;
import dev.precis.jobs.internal.protocol.Work;
import dev.precis.jobs.internal.scheduling.Ticket;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Handle;

/** One attempt at a piece of a job. */
class PieceTicket implements Ticket {
    final Backlog backlog;
    final Piece piece;
    private final Lane lane;

    PieceTicket(Backlog backlog, Piece piece, Ticket.Kind kind) {
        this.backlog = backlog;
        this.piece = piece;
        Run run = piece.run();
        lane = new Lane(kind, run.owner(), run.type(), run.needs(), piece.attempts() > 0 || piece.isLarge());
    }

    @Override
    public final Lane lane() {
        return lane;
    }

    @Override
    public final CompletableFuture<Optional<Work>> claim(String worker) {
        return backlog.claim(piece, worker, this::work);
    }

    @Override
    public final void answered(Answer answer) {
        end();
        if (answer instanceof Answer.Refused refused) {
            backlog.refused(piece, refused);
        } else {
            succeeded((Answer.Results) answer);
        }
    }

    @Override
    public final void lost(String worker) {
        end();
        backlog.lost(piece, worker);
    }

    @Override
    public final void returned() {
        end();
        backlog.returned(piece);
    }

    /** Returns what the worker gets, inside the transaction that counts the attempt. */
    Work work(Handle sql) {
        return new Work.Piece(piece.run().type(), new PieceTable(sql).input(piece));
    }

    void succeeded(Answer.Results results) {
        backlog.succeeded(piece, results);
    }

    /** Hears that its worker has no more say, however that came about. */
    void end() {}
}
