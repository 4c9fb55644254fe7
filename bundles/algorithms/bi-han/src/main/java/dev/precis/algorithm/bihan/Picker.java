package dev.precis.algorithm.bihan;

import dev.precis.api.algorithm.Budget;
import dev.precis.api.algorithm.Selection;
import dev.precis.api.language.Prose;
import dev.precis.api.text.Sentence;
import dev.precis.api.text.TermMatrix;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** Takes sentences greedily by their chances, under the paper's rule against redundancy. */
final class Picker {
    /** What is left of a sentence's worth where its named aspects are all covered, and where it has none of them. */
    private static final double COVERED_ASPECT = 0.1;

    private static final double NO_ASPECT = 0.005;

    /** Worth is divided by this power of the length. The whole length would favour fragments. */
    private static final double BREVITY_IN_BUDGET = 0.5;

    private static final double BREVITY_IN_COUNT = 0.2;

    private final Reading reading;
    private final float[] chances;
    private final Budget budget;
    private final Selection selection;
    private final int[] named;
    private final double novelty;
    private final BitSet pairs = new BitSet();
    private final BitSet terms = new BitSet();
    private final BitSet chosen = new BitSet();

    private record Candidate(int sentence, double worth) {}

    /**
     * Takes the term ids of the aspects that the reader named.
     *
     * @param novelty how far a sentence is marked down for the share of its content words that the summary has
     */
    Picker(Reading reading, float[] chances, Budget budget, Selection selection, int[] named, double novelty) {
        this.reading = reading;
        this.chances = chances;
        this.budget = budget;
        this.selection = selection;
        this.named = named;
        this.novelty = novelty;
    }

    /** Returns the sentences that it took. One is admitted while at most 1 - lambda of it is in the summary already. */
    BitSet pick(double lambda) {
        PriorityQueue<Candidate> queue = new PriorityQueue<>(
                Comparator.comparingDouble(Candidate::worth).reversed().thenComparingInt(Candidate::sentence));
        for (int sentence = 0; sentence < chances.length; sentence++) {
            queue.add(new Candidate(sentence, worth(sentence)));
        }
        List<Integer> refused = new ArrayList<>();
        while (!queue.isEmpty() && !selection.isFull()) {
            Candidate best = queue.remove();
            // Worths only fall, so one that has not is still the highest.
            double worth = worth(best.sentence());
            if (worth < best.worth()) {
                queue.add(new Candidate(best.sentence(), worth));
            } else if (overlap(best.sentence()) <= 1 - lambda) {
                take(best.sentence());
            } else {
                refused.add(best.sentence());
            }
        }
        if (budget.unit() == Budget.Unit.SENTENCES) {
            refused.stream().takeWhile(sentence -> !selection.isFull()).forEach(this::take);
        }
        return chosen;
    }

    /** Returns the number of a sentence's bigrams that the summary has, over its length. */
    private double overlap(int sentence) {
        Usage usage = reading.usage;
        int shared = 0;
        for (int word = usage.starts[sentence]; word < usage.starts[sentence + 1]; word++) {
            shared += pairs.get(usage.pairs.ofWord[word]) ? 1 : 0;
        }
        return (double) shared / Math.max(1, sentence(sentence).length());
    }

    private double worth(int sentence) {
        TermMatrix matrix = reading.text.matrix();
        int known = 0;
        for (int entry = matrix.start(sentence); entry < matrix.end(sentence); entry++) {
            known += terms.get(matrix.term(entry)) ? 1 : 0;
        }
        double worth = chances[sentence] * (1 - novelty * known / Math.max(1, matrix.distinctTerms(sentence)));
        double brevity = budget.unit() == Budget.Unit.SENTENCES ? BREVITY_IN_COUNT : BREVITY_IN_BUDGET;
        worth /= Math.pow(sentence(sentence).length() + 1, brevity);
        return named.length == 0 ? worth : worth * relevance(sentence);
    }

    private double relevance(int sentence) {
        double relevance = NO_ASPECT;
        for (int term : named) {
            if (reading.text.matrix().holds(sentence, term)) {
                relevance += terms.get(term) ? COVERED_ASPECT : 1;
            }
        }
        return relevance;
    }

    private void take(int index) {
        Sentence sentence = sentence(index);
        if (sentence.position() == 0) {
            reading.text
                    .pack()
                    .capability(Prose.class)
                    .map(prose -> prose.datelineLength(sentence.text()))
                    .filter(chars -> chars < sentence.text().length())
                    .ifPresent(chars -> selection.trim(index, chars));
        }
        if (selection.add(index, Math.min(1, chances[index]))) {
            chosen.set(index);
            for (int word = reading.usage.starts[index]; word < reading.usage.starts[index + 1]; word++) {
                pairs.set(reading.usage.pairs.ofWord[word]);
                terms.set(reading.usage.terms.ofWord[word]);
            }
        }
    }

    private Sentence sentence(int index) {
        return reading.text.sentences().get(index);
    }
}
