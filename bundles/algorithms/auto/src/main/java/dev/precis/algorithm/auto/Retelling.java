package dev.precis.algorithm.auto;

import dev.precis.api.text.TermMatrix;

/** Knows when a sentence tells again what others have told, where too few words agree for the host to refuse it. */
final class Retelling {
    /** A sentence with more than this share of its terms told already tells nothing new. */
    private static final float RETOLD = 0.7f;
    /** Reviews make the same point in many words, so less suffices there. */
    private static final float RETOLD_REVIEW = 0.4f;
    /** The cosine of two sentences' terms, weighted by their worth, from which they tell one fact. */
    private static final float ECHO = 0.6f;

    private static final int FEWEST_ECHOED_TERMS = 4;

    private final Appraisal appraisal;
    private final Outline outline;
    private final TermMatrix matrix;
    private final float retold;

    Retelling(Appraisal appraisal) {
        this.appraisal = appraisal;
        outline = appraisal.outline;
        matrix = outline.text.matrix();
        retold = outline.kind == Kind.REVIEWS ? RETOLD_REVIEW : RETOLD;
    }

    /** Takes how many {@link #isTelling} terms a sentence has, and how many of them are told already. */
    boolean isRetold(int terms, int told) {
        return told > retold * terms;
    }

    /** A term that most sentences of the reviews have names their subject, and to say it again repeats nothing. */
    boolean isTelling(int term) {
        return outline.kind != Kind.REVIEWS || appraisal.concepts.count[term] <= Math.max(2, outline.size / 2);
    }

    /** Says whether a sentence holds nearly all of another, or shares with it the terms that carry both. */
    boolean retells(int sentence, int other) {
        int terms = 0;
        int held = 0;
        float worth = 0;
        float heldWorth = 0;
        for (int entry = matrix.start(other); entry < matrix.end(other); entry++) {
            int term = matrix.term(entry);
            if (isTelling(term)) {
                boolean holds = matrix.holds(sentence, term);
                terms++;
                worth += appraisal.worth[term];
                held += holds ? 1 : 0;
                heldWorth += holds ? appraisal.worth[term] : 0;
            }
        }
        return (held > 1 && isRetold(terms, held))
                || (held >= FEWEST_ECHOED_TERMS
                        && mayEcho(sentence, other)
                        && heldWorth * heldWorth > ECHO * ECHO * worth * worth(sentence));
    }

    /** All through a set of stories the weightiest terms are its subject, and only openings say no more than that. */
    private boolean mayEcho(int sentence, int other) {
        return outline.kind != Kind.STORIES || outline.place[sentence] + outline.place[other] <= 1;
    }

    private float worth(int sentence) {
        float worth = 0;
        for (int entry = matrix.start(sentence); entry < matrix.end(sentence); entry++) {
            worth += appraisal.worth[matrix.term(entry)];
        }
        return worth;
    }
}
