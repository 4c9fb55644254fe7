package dev.precis.jobs.internal.scheduling;

import dev.precis.jobs.Workers;
import dev.precis.jobs.internal.protocol.Identity;
import dev.precis.jobs.internal.protocol.Message;
import dev.precis.jobs.internal.protocol.Offer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A worker as the scheduler knows it. Only the scheduler touches it, under its lock. */
final class Member {
    final Identity identity;
    final boolean local;
    final Map<Long, Lease> leases = new HashMap<>();
    Message.Status status;
    long heardAt;
    /** Whether the server's last message got through to it. */
    boolean reachable;
    /** Whether it has yet to take on the server's last change of plug-ins or models. */
    boolean following;

    long completed;

    Member(Message.Status status, boolean local) {
        this.identity = status.worker();
        this.status = status;
        this.local = local;
        reachable = local;
    }

    /** Says whether it is a worker for this or may be about to be one, even if it has no room just now. */
    boolean suits(Needs needs, Offer server) {
        return reachable && !status.draining() && (local || following || needs.areMetBy(status.offer(), server));
    }

    /**
     * No piece starts while requests fill the slots. Suspect pieces are kept apart, so that a document that kills its
     * worker takes no other down with it time after time, and large ones do not fill its memory together.
     */
    boolean hasRoomFor(Ticket.Lane lane) {
        return !following
                && switch (lane.kind()) {
                    case REQUEST -> holding(Ticket.Kind.REQUEST) < identity.slots();
                    case PIECE -> freeSlots() > 0 && !(lane.suspect() && holdsSuspectPiece());
                    case LONG_JOB -> holding(Ticket.Kind.LONG_JOB) < Math.max(1, identity.slots() / 2);
                };
    }

    /** Returns its slots less all that it is working on, which may be more. */
    int spareCapacity() {
        return identity.slots() - leases.size();
    }

    Workers.WorkerInfo info(Offer server) {
        Offer offer = local ? server : status.offer();
        return new Workers.WorkerInfo(
                identity.id(),
                identity.name(),
                identity.device(),
                local,
                status.draining(),
                identity.slots(),
                Math.max(0, spareCapacity()),
                completed,
                List.copyOf(offer.algorithms().keySet()),
                offer.languages());
    }

    private int freeSlots() {
        return spareCapacity() + holding(Ticket.Kind.LONG_JOB);
    }

    private int holding(Ticket.Kind kind) {
        int count = 0;
        for (Lease lease : leases.values()) {
            count += lease.ticket.lane().kind() == kind ? 1 : 0;
        }
        return count;
    }

    private boolean holdsSuspectPiece() {
        return leases.values().stream()
                .map(lease -> lease.ticket.lane())
                .anyMatch(lane -> lane.kind() == Ticket.Kind.PIECE && lane.suspect());
    }
}
