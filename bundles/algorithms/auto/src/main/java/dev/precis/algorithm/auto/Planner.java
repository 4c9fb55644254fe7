package dev.precis.algorithm.auto;

import dev.precis.api.algorithm.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the passages that fit the budget and cover most for their length. It fills the budget greedily, and then
 * tries other starts and swaps.
 */
final class Planner {
    /** A longer summary is filled once: swaps would cost the square of its length, and gain little. */
    private static final int MOST_PICKS_TO_SWAP = 20;

    private static final Effort COUNTED = new Effort(14, 14, 5, 2);
    private static final Effort MEASURED = new Effort(3, 200, 25, 16);
    /** A few reviews soon run out of points, and their summary is better short than padded. */
    private static final Effort OPINIONS = new Effort(3, 22, 25, 16);

    private final Appraisal appraisal;
    private final Passages passages;
    private final Coverage coverage;
    private final Budget budget;
    private final boolean counted;
    private final Effort effort;
    /** The shortlisted sentences, as they stand before anything is taken, the best first. */
    private final List<Bid> bids = new ArrayList<>();

    private List<Offer> best = List.of();
    private double bestScore = -1;

    /**
     * How to search under one kind of budget.
     *
     * @param overhead the words that are added to a sentence's length when its yield is worked out
     * @param referenceWords the length of a person's summary, for each sentence of ours. A plan is scored by its
     *     expected F-measure, so the less this is, the more a short plan is favoured.
     * @param shortlisted how many sentences are considered for each that is taken
     * @param starts how many of the best offers get a turn at leading
     */
    private record Effort(double overhead, double referenceWords, int shortlisted, int starts) {}

    /**
     * A gain for its length, from when the plan held so many offers.
     *
     * @param offer null until the sentence has been read, which is costly and so waits until it comes to the top
     */
    private record Bid(int sentence, @Nullable Offer offer, double yield, int round) implements Comparable<Bid> {
        @Override
        public int compareTo(Bid other) {
            return Double.compare(other.yield, yield);
        }
    }

    Planner(Appraisal appraisal, Passages passages, Coverage coverage, Budget budget) {
        this.appraisal = appraisal;
        this.passages = passages;
        this.coverage = coverage;
        this.budget = budget;
        counted = budget.unit() == Budget.Unit.SENTENCES;
        effort = counted ? COUNTED : appraisal.outline.kind == Kind.REVIEWS ? OPINIONS : MEASURED;
        int[] listed = new int[appraisal.zones];
        long perZone = 2
                + (1L + appraisal.picks)
                        * effort.shortlisted
                        * (appraisal.outline.kind == Kind.ARTICLE ? 1 : 3)
                        / appraisal.zones;
        for (int sentence : appraisal.ranked(effort.overhead)) {
            if (listed[appraisal.zone(sentence)]++ < perZone && fits(sentence, sentence)) {
                bids.add(new Bid(sentence, null, yieldOf(sentence, sentence), 0));
            }
        }
        Collections.sort(bids);
    }

    /** Returns the sentences of the best plan that it finds, the most important first. */
    int[] plan() {
        attempt(List.of(), null);
        if ((appraisal.picks > 1 || !counted) && appraisal.picks <= MOST_PICKS_TO_SWAP) {
            starts().forEach(start -> attempt(List.of(start), null));
            for (Offer dropped : best) {
                List<Offer> kept = new ArrayList<>(best);
                if (kept.remove(dropped)) {
                    attempt(kept, dropped);
                }
            }
        }
        coverage.clear();
        best.forEach(this::take);
        return coverage.sentences();
    }

    /** Returns the best offers that may lead, but for the one that has led already. */
    private List<Offer> starts() {
        coverage.clear();
        List<Offer> starts = new ArrayList<>();
        for (int index = 0; index < bids.size() && starts.size() < effort.starts - 1; index++) {
            for (Offer offer : passages.offers(bids.get(index).sentence)) {
                if (!offer.isFlawed()
                        && fits(offer.from(), offer.to())
                        && coverage.introduces(offer)
                        && best.indexOf(offer) != 0) {
                    starts.add(offer);
                }
            }
        }
        return starts;
    }

    /** Fills the budget around some offers. An offer's yield only falls as the plan grows, so few are worked out anew. */
    private void attempt(List<Offer> kept, @Nullable Offer banned) {
        coverage.clear();
        List<Offer> plan = new ArrayList<>(kept);
        plan.forEach(this::take);
        if (!plan.stream().allMatch(coverage::introduces)) {
            return;
        }
        if (!counted) {
            judge(plan);
        }
        PriorityQueue<Bid> queue = new PriorityQueue<>(bids);
        List<Bid> waiting = new ArrayList<>();
        while (!queue.isEmpty() && coverage.cost() < budget.amount()) {
            Bid bid = queue.remove();
            Offer offer = bid.offer;
            if (bid.yield <= 0 || coverage.has(bid.sentence) || !fits(bid.sentence, bid.sentence)) {
                continue;
            }
            if (bid.round < plan.size()) {
                queue.add(bid(bid.sentence, offer, plan));
            } else if (offer == null) {
                passages.offers(bid.sentence).forEach(read -> queue.add(bid(bid.sentence, read, plan)));
            } else if (!coverage.introduces(offer)) {
                waiting.add(bid);
            } else if (!offer.equals(banned)
                    && (!offer.isFlawed() || plan.isEmpty())
                    && fits(offer.from(), offer.to())
                    && !repeats(offer)) {
                take(offer);
                plan.add(offer);
                if (!counted && appraisal.picks <= MOST_PICKS_TO_SWAP) {
                    judge(plan);
                }
                // In a long plan those that wait get a turn only now and then, which keeps the time linear.
                if (plan.size() <= MOST_PICKS_TO_SWAP || Integer.bitCount(plan.size()) == 1) {
                    queue.addAll(waiting);
                    waiting.clear();
                }
            }
        }
        judge(plan);
    }

    /** Keeps a plan that beats the best so far. */
    private void judge(List<Offer> plan) {
        // A plan that misses a sentence count gets no credit for being short.
        double filled = counted ? coverage.cost() : 1;
        double score = filled * coverage.value() / (coverage.words() + effort.referenceWords * appraisal.picks);
        if (score > bestScore) {
            bestScore = score;
            best = List.copyOf(plan);
        }
    }

    private Bid bid(int sentence, @Nullable Offer offer, List<Offer> plan) {
        double yield = offer == null ? yieldOf(sentence, sentence) : offer.share() * yieldOf(offer.from(), offer.to());
        return new Bid(sentence, offer, yield, plan.size());
    }

    private boolean fits(int from, int to) {
        long cost = coverage.cost();
        for (int sentence = from; sentence <= to; sentence++) {
            cost += coverage.has(sentence) ? 0 : coverage.cost(sentence);
        }
        return cost <= budget.amount();
    }

    private boolean repeats(Offer offer) {
        for (int sentence = offer.from(); sentence <= offer.to(); sentence++) {
            if (!coverage.has(sentence) && coverage.repeats(sentence)) {
                return true;
            }
        }
        return false;
    }

    private double yieldOf(int from, int to) {
        double gain = 0;
        double length = 0;
        for (int sentence = from; sentence <= to; sentence++) {
            if (!coverage.has(sentence)) {
                gain += coverage.gain(sentence);
                length += coverage.length(sentence) + effort.overhead;
            }
        }
        return gain == 0 ? 0 : gain / length;
    }

    private void take(Offer offer) {
        for (int sentence = offer.from(); sentence <= offer.to(); sentence++) {
            if (!coverage.has(sentence)) {
                coverage.add(sentence, offer.share());
            }
        }
    }
}
