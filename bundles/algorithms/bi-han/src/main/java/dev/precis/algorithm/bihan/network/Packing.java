package dev.precis.algorithm.bihan.network;

import java.util.Comparator;
import java.util.stream.IntStream;

/** Where the items of some sequences lie among their {@link Steps}. */
final class Packing {
    private final int[] lengths;
    private final int[] ranks;
    private final Steps steps;

    /** Every sequence has at least one item. */
    Packing(int... lengths) {
        this.lengths = lengths;
        ranks = new int[lengths.length];
        int[] sizes = new int[IntStream.of(lengths).max().orElseThrow()];
        int[] order = IntStream.range(0, lengths.length)
                .boxed()
                .sorted(Comparator.comparingInt(sequence -> -lengths[sequence]))
                .mapToInt(Integer::intValue)
                .toArray();
        for (int rank = 0; rank < order.length; rank++) {
            ranks[order[rank]] = rank;
            for (int step = 0; step < lengths[order[rank]]; step++) {
                sizes[step]++;
            }
        }
        steps = new Steps(sizes);
    }

    Steps steps() {
        return steps;
    }

    /** Returns a sequence's row in a matrix of sequences. */
    int rank(int sequence) {
        return ranks[sequence];
    }

    /** Returns the row of each item, for one sequence after another. */
    int[] rows() {
        int[] rows = new int[steps.start(steps.count())];
        int item = 0;
        for (int sequence = 0; sequence < lengths.length; sequence++) {
            for (int step = 0; step < lengths[sequence]; step++) {
                rows[item++] = steps.start(step) + ranks[sequence];
            }
        }
        return rows;
    }

    /** Returns a column with one over its sequence's length for each item, and 0 for the padding. */
    float[] evenShares() {
        float[] shares = new float[steps.itemRows()];
        for (int sequence = 0; sequence < lengths.length; sequence++) {
            for (int step = 0; step < lengths[sequence]; step++) {
                shares[steps.start(step) + ranks[sequence]] = 1f / lengths[sequence];
            }
        }
        return shares;
    }
}
