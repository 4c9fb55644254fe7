package dev.precis.algorithm.tgsmr;

import dev.precis.api.algorithm.Budget;
import dev.precis.api.algorithm.Selection;
import dev.precis.api.algorithm.Task;
import dev.precis.api.text.Text;
import dev.precis.mallet.Cancellation;
import java.util.BitSet;
import java.util.PriorityQueue;
import java.util.function.IntConsumer;
import java.util.function.IntToDoubleFunction;

/** Fills a summary from ranked sentences, and remembers which it took. */
final class Picker {
    /** How far length counts against a sentence. A budget of words makes it a real cost. */
    private static final double LENGTH_EFFECT = 0.9;

    private static final double LENGTH_EFFECT_BY_COUNT = 0.7;

    /** A shorter sentence is charged for this many words, so that fragments are no bargain. */
    private static final int SHORTEST = 8;

    /** Once room is short, it is not stuffed with sentences that have fewer content words than this. */
    private static final int FEWEST_TERMS_TO_FILL = 3;

    private final Task task;
    private final Selection selection;
    private final BitSet picked = new BitSet();
    private boolean refused;

    private record Offer(int sentence, double value) implements Comparable<Offer> {
        @Override
        public int compareTo(Offer other) {
            return value == other.value
                    ? Integer.compare(sentence, other.sentence)
                    : Double.compare(other.value, value);
        }
    }

    Picker(Task task, Selection selection) {
        this.task = task;
        this.selection = selection;
    }

    /** Takes the sentences in the order of their ranks, as the paper does. */
    void byRank(double[] ranks) {
        pick(sentence -> ranks[sentence], sentence -> 1, sentence -> {});
    }

    /** Takes, each time, the sentence that covers most of what the ranked sentences say, for its length. */
    void byCoverage(double[] ranks, double[] focus) {
        Text text = task.text();
        Concepts concepts = new Concepts(text, ranks);
        double effect = task.budget().unit() == Budget.Unit.SENTENCES ? LENGTH_EFFECT_BY_COUNT : LENGTH_EFFECT;
        double shortest = Math.max(1, Math.min(SHORTEST, text.meanSentenceLength()));
        double[] factors = new double[ranks.length];
        for (int sentence = 0; sentence < factors.length; sentence++) {
            double length = Math.max(shortest, text.sentences().get(sentence).length());
            factors[sentence] = Math.sqrt(focus[sentence]) / StrictMath.pow(length, effect);
        }
        pick(
                sentence -> factors[sentence] * concepts.gain(sentence),
                new Standings(text, selection)::inspect,
                concepts::cover);
    }

    BitSet picked() {
        return picked;
    }

    /** Values only fall as the summary grows, so just the one on top needs working out again, or marking down. */
    private void pick(IntToDoubleFunction value, IntToDoubleFunction markDown, IntConsumer onPicked) {
        PriorityQueue<Offer> offers = new PriorityQueue<>();
        for (int sentence = 0; sentence < task.text().sentences().size(); sentence++) {
            offers.add(new Offer(sentence, value.applyAsDouble(sentence)));
        }
        double highest = Math.max(Double.MIN_NORMAL, offers.element().value());
        while (!offers.isEmpty() && !selection.isFull()) {
            Cancellation.check();
            Offer offer = offers.remove();
            double now = value.applyAsDouble(offer.sentence()) * markDown.applyAsDouble(offer.sentence());
            if (now < offer.value()) {
                offers.add(new Offer(offer.sentence(), now));
            } else if (add(offer.sentence(), now / highest)) {
                onPicked.accept(offer.sentence());
            }
        }
    }

    private boolean add(int sentence, double score) {
        boolean counted = task.budget().unit() == Budget.Unit.SENTENCES;
        if (refused && !counted && task.text().matrix().distinctTerms(sentence) < FEWEST_TERMS_TO_FILL) {
            return false;
        }
        boolean added = selection.add(sentence, score);
        picked.set(sentence, added);
        refused |= !added;
        return added;
    }
}
