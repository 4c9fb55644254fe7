package dev.precis.algorithm.auto;

import dev.precis.api.algorithm.Budget;
import dev.precis.api.algorithm.Selection;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Hands the {@link Planner}'s sentences to the host, and makes up for a plan that falls well short of the budget. */
final class Composer {
    private final Appraisal appraisal;
    private final Selection selection;
    private final Budget budget;
    private final Passages passages;
    private final BitSet taken = new BitSet();
    private final float most;
    private long used;

    Composer(Appraisal appraisal, Selection selection, Budget budget) {
        this.appraisal = appraisal;
        this.selection = selection;
        this.budget = budget;
        passages = new Passages(appraisal.outline, appraisal.concepts, appraisal.punctuation);
        float highest = Float.MIN_NORMAL;
        for (float value : appraisal.values) {
            highest = Math.max(highest, value);
        }
        most = highest;
    }

    void compose() {
        Outline outline = appraisal.outline;
        for (int sentence = 0; sentence < outline.size; sentence++) {
            if (outline.dateline[sentence] > 0) {
                selection.trim(sentence, outline.dateline[sentence]);
            }
        }
        int[] plan = new Planner(appraisal, passages, new Coverage(appraisal, selection, budget.unit()), budget).plan();
        for (int sentence : new Copies(outline, appraisal.concepts).toFirst(plan)) {
            add(sentence);
        }
        boolean counted = budget.unit() == Budget.Unit.SENTENCES;
        if (counted ? !selection.isFull() : 2 * used < budget.amount()) {
            topUp(counted);
        }
    }

    private void topUp(boolean counted) {
        int[] ranked = appraisal.ranked(appraisal.outline.text.meanSentenceLength() + 1);
        addEach(IntStream.of(ranked), sentence -> passages.standsAlone(sentence) && !passages.isScrap(sentence));
        boolean roomForAll = appraisal.picks == ranked.length;
        addEach(
                IntStream.range(0, ranked.length),
                sentence -> !passages.isFurniture(sentence)
                        && (roomForAll || (!passages.isScrap(sentence) && passages.follows(sentence, taken))));
        addEach(IntStream.of(ranked), sentence -> (counted || taken.isEmpty()) && !passages.isFurniture(sentence));
    }

    private void addEach(IntStream sentences, IntPredicate wanted) {
        sentences.takeWhile(sentence -> !selection.isFull()).forEach(sentence -> {
            if (!taken.get(sentence) && wanted.test(sentence)) {
                add(sentence);
            }
        });
    }

    private void add(int sentence) {
        if (selection.add(sentence, appraisal.values[sentence] / most)) {
            taken.set(sentence);
            used += selection.cost(sentence);
        }
    }
}
