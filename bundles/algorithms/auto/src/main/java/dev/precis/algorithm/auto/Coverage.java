package dev.precis.algorithm.auto;

import dev.precis.api.algorithm.Budget;
import dev.precis.api.algorithm.Selection;
import java.util.Arrays;
import java.util.BitSet;

/** The sentences of a summary in the making, and what another would add to them. */
final class Coverage {
    /** Only so many of the latest sentences are checked for a repeat here. The host checks them all. */
    private static final int COMPARED = 24;
    /** A concept that is covered again keeps this share of its worth. */
    private static final float REPEATED = 0.1f;

    private final Appraisal appraisal;
    private final Concepts concepts;
    private final Selection selection;
    private final Retelling retelling;
    private final boolean countsWords;
    private final int[] costs;
    private final BitSet taken = new BitSet();
    /** For each concept, one more than the earliest sentence that covers it, or 0. */
    private final int[] coveredBy;

    private final int[] takenInZone;
    private final int[] order;

    private int size;
    private double value;
    private int words;
    private long cost;

    Coverage(Appraisal appraisal, Selection selection, Budget.Unit unit) {
        countsWords = unit == Budget.Unit.WORDS;
        this.appraisal = appraisal;
        this.selection = selection;
        concepts = appraisal.concepts;
        retelling = new Retelling(appraisal);
        costs = new int[appraisal.outline.size];

        order = new int[appraisal.outline.size];
        coveredBy = new int[concepts.size];
        takenInZone = new int[appraisal.zones];
    }

    /** Returns how much of a person's summary the sentences are expected to hold between them. */
    double value() {
        return value;
    }

    int words() {
        return words;
    }

    /** Returns how much of the budget is used. */
    long cost() {
        return cost;
    }

    int cost(int sentence) {
        if (costs[sentence] == 0) {
            costs[sentence] = selection.cost(sentence);
        }
        return costs[sentence];
    }

    /** Returns a sentence's words, as the budget counts them where it does. */
    int length(int sentence) {
        return countsWords ? cost(sentence) : appraisal.outline.length(sentence);
    }

    boolean has(int sentence) {
        return taken.get(sentence);
    }

    /** Returns the sentences in the order in which they were added. */
    int[] sentences() {
        return Arrays.copyOf(order, size);
    }

    /** Returns what a sentence would add to the value, which is 0 where it mostly retells what is there. */
    double gain(int sentence) {
        float all = 0;
        float old = 0;
        int terms = 0;
        int oldTerms = 0;
        for (int entry = concepts.start[sentence]; entry < concepts.start[sentence + 1]; entry++) {
            int concept = concepts.entries[entry];
            float worth = appraisal.worth[concept];
            int content =
                    concept < concepts.terms && concepts.isContent[concept] && retelling.isTelling(concept) ? 1 : 0;
            all += worth;
            terms += content;
            if (coveredBy[concept] > 0) {
                old += worth;
                oldTerms += content;
            }
        }
        if (all == 0 || retelling.isRetold(terms, oldTerms)) {
            return 0;
        }
        return appraisal.values[sentence]
                * (1 - (1 - REPEATED) * old / all)
                / (1 + appraisal.crowding * takenInZone[appraisal.zone(sentence)]);
    }

    /** Says whether the sentences before an offer have told what it takes as told. */
    boolean introduces(Offer offer) {
        Outline outline = appraisal.outline;
        int previous = taken.previousSetBit(offer.from() - 1);
        if (previous < 0 && appraisal.needsOpening && outline.place[offer.from()] > 0) {
            return false;
        }
        for (int name : offer.surnames()) {
            if (!isToldBefore(name, offer.from())) {
                return false;
            }
        }
        // Within one story "The company" needs no more than that the story has begun.
        return offer.recalled() == Offer.NOTHING
                || isToldBefore(offer.recalled(), offer.from())
                || previous == offer.from() - 1
                || (previous >= 0
                        && outline.kind != Kind.REPORT
                        && outline.sentence(previous).document()
                                == outline.sentence(offer.from()).document());
    }

    private boolean isToldBefore(int term, int sentence) {
        return coveredBy[term] > 0 && coveredBy[term] <= sentence;
    }

    boolean repeats(int sentence) {
        for (int index = Math.max(0, size - COMPARED); index < size; index++) {
            if (selection.repeats(sentence, order[index]) || retelling.retells(sentence, order[index])) {
                return true;
            }
        }
        return false;
    }

    /** Adds a sentence, and counts a share of its gain. */
    void add(int sentence, double share) {
        value += share * gain(sentence);
        words += length(sentence);
        cost += cost(sentence);
        order[size++] = sentence;
        mark(sentence, true);
    }

    void clear() {
        for (; size > 0; size--) {
            mark(order[size - 1], false);
        }
        value = 0;
        words = 0;
        cost = 0;
    }

    private void mark(int sentence, boolean isTaken) {
        taken.set(sentence, isTaken);
        takenInZone[appraisal.zone(sentence)] += isTaken ? 1 : -1;
        for (int entry = concepts.start[sentence]; entry < concepts.start[sentence + 1]; entry++) {
            int earliest = coveredBy[concepts.entries[entry]];
            coveredBy[concepts.entries[entry]] =
                    !isTaken ? 0 : earliest == 0 ? sentence + 1 : Math.min(earliest, sentence + 1);
        }
    }
}
