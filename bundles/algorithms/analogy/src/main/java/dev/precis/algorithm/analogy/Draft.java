package dev.precis.algorithm.analogy;

import dev.precis.api.language.Phrase;
import dev.precis.api.language.Phrase.Position;
import dev.precis.api.language.Phrase.Use;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sentence that grows from its end. It only ever holds phrases together with their governors and with all that they
 * need, so at each step it is grammatical, and says of each party what the article says.
 */
final class Draft {
    /** The slot of a phrase that is there only because another needs it, or that no example asked for. */
    static final int NO_SLOT = -1;

    /** What a sentence loses where it takes nothing from a lead, since it then usually lacks its context. */
    private static final double WITHOUT_LEAD = 1.5;

    /** What it loses by joining two sentences, which puts their events in an order that may be wrong. */
    private static final double JOINING = 1.5;

    private final Scales scales;
    private final int room;
    private final List<Pick> picks;
    private int size;
    private double worth;

    /** A phrase in the draft, by its index in the article. */
    record Pick(int phrase, Use use, int slot) {}

    Draft(Scales scales, int room) {
        this.scales = scales;
        this.room = room;
        this.picks = new ArrayList<>();
    }

    private Draft(Draft earlier) {
        scales = earlier.scales;
        room = earlier.room;
        picks = new ArrayList<>(earlier.picks);
        size = earlier.size;
        worth = earlier.worth;
    }

    List<Pick> picks() {
        return picks;
    }

    double worth() {
        for (Pick pick : picks) {
            if (scales.article().around(pick.phrase()).position() == 0) {
                return worth;
            }
        }
        return worth - WITHOUT_LEAD;
    }

    @Nullable
    Pick find(int phrase) {
        for (int i = 0; i < picks.size(); i++) {
            if (picks.get(i).phrase() == phrase) {
                return picks.get(i);
            }
        }
        return null;
    }

    /** Returns the use in which a phrase can come next: one in the wanted form if it has one, else as it is written. */
    @Nullable
    Use useFor(int phrase, String form) {
        Use found = null;
        for (Use use : scales.article().phrase(phrase).uses()) {
            if (admits(phrase, use)) {
                if (use.form().equals(form)) {
                    return use;
                }
                found = found == null && use.position() != Position.JOINED ? use : found;
            }
        }
        return found;
    }

    /** Returns a draft with a phrase and all that it needs, or null where those do not fit or cannot be had. */
    @Nullable
    Draft with(int phrase, Use use, int slot) {
        Draft draft = new Draft(this);
        Pick brought = find(phrase);
        if (brought != null) {
            draft.picks.remove(brought);
            draft.count(brought, -1);
        } else if (lendsSubject(phrase)) {
            return null;
        }
        boolean whole = draft.add(new Pick(phrase, use, slot));
        if (use.position() == Position.JOINED) {
            draft.worth -= JOINING;
        } else if (use.position() == Position.LAST_FOR_GOVERNOR) {
            whole = whole
                    && draft.add(new Pick(use.governor(), new Use(Position.LAST, Phrase.NONE, use.form(), ""), NO_SLOT))
                    && draft.picks.stream()
                            .allMatch(pick -> pick.phrase() <= phrase || pick.phrase() == use.governor());
        }
        return whole ? draft : null;
    }

    private boolean admits(int phrase, Use use) {
        Article article = scales.article();
        return switch (use.position()) {
            case LAST, LAST_FOR_GOVERNOR -> picks.isEmpty();
            case DEPENDENT -> find(use.governor()) != null;
            case JOINED ->
                !picks.isEmpty()
                        && picks.stream()
                                .allMatch(pick -> article.sentenceOf(pick.phrase()) == article.sentenceOf(phrase) + 1
                                        && article.around(pick.phrase()).document()
                                                == article.around(phrase).document());
        };
    }

    private boolean add(Pick pick) {
        picks.add(pick);
        count(pick, 1);
        if (size > room || repeatsName(pick.phrase())) {
            return false;
        }
        for (int needed : scales.article().phrase(pick.phrase()).needs()) {
            if (needed != pick.use().waived() && find(needed) == null) {
                Use use = useFor(needed, "");
                if (use == null || !add(new Pick(needed, use, NO_SLOT))) {
                    return false;
                }
            }
        }
        return true;
    }

    private void count(Pick pick, int sign) {
        size += sign * scales.size(pick.use().wording());
        worth += sign * scales.worth(pick.phrase(), pick.use().wording());
    }

    /** Where the last clause goes without its subject, that of a clause before it would be read as its own. */
    private boolean lendsSubject(int phrase) {
        int waived = picks.isEmpty() ? Phrase.NONE : picks.get(0).use().waived();
        return waived != Phrase.NONE
                && scales.article().isStated(phrase)
                && !scales.article().phrase(phrase).needs().contains(waived);
    }

    /** Two sentences of an article often name the same party, which one sentence should do once. */
    private boolean repeatsName(int index) {
        for (Pick pick : picks) {
            if (pick.phrase() != index && nameOneParty(index, pick.phrase())) {
                return true;
            }
        }
        return false;
    }

    private boolean nameOneParty(int index, int otherIndex) {
        Article article = scales.article();
        Phrase phrase = article.phrase(index);
        Phrase other = article.phrase(otherIndex);
        boolean arePersons = phrase.entity() == Phrase.Entity.PERSON && other.entity() == Phrase.Entity.PERSON;
        return (arePersons || article.sentenceOf(index) != article.sentenceOf(otherIndex))
                && phrase.predicate() == other.predicate()
                && !phrase.terms().isEmpty()
                && !other.terms().isEmpty()
                && (other.terms().containsAll(phrase.terms()) || phrase.terms().containsAll(other.terms()));
    }
}
