package dev.precis.algorithm.tgsmr;

import dev.precis.mallet.Cancellation;
import java.util.Arrays;

/** A directed graph of sentences, with a bounded number of edges from each. */
final class TopicGraph {
    private static final double TOLERANCE = 1e-4;
    private static final int MOST_STEPS = 200;

    private final int[][] targets;
    private final float[][] shares;

    /** Takes, for each sentence, where its edges lead, and weights for them that sum to 1. */
    TopicGraph(int[][] targets, float[][] shares) {
        this.targets = targets;
        this.shares = shares;
    }

    /**
     * Returns each sentence's PageRank (Eq. 6); they sum to 1. All rank that follows no edge goes back to the
     * sentences in proportion to {@code teleport}.
     */
    double[] rank(double damping, double[] teleport) {
        double total = Arrays.stream(teleport).sum();
        double[] ranks = new double[teleport.length];
        Arrays.setAll(ranks, sentence -> teleport[sentence] / total);
        double[] received = new double[ranks.length];
        double change = Double.MAX_VALUE;
        for (int step = 0; step < MOST_STEPS && change > TOLERANCE; step++) {
            Cancellation.check();
            double left = 1 - pass(ranks, damping, received);
            change = 0;
            for (int sentence = 0; sentence < ranks.length; sentence++) {
                double rank = received[sentence] + left * teleport[sentence] / total;
                change += Math.abs(rank - ranks[sentence]);
                ranks[sentence] = rank;
            }
        }
        return ranks;
    }

    /** Returns the share of one sentence's outgoing weight that leads to another. */
    double weight(int from, int to) {
        for (int edge = 0; edge < targets[from].length; edge++) {
            if (targets[from][edge] == to) {
                return shares[from][edge];
            }
        }
        return 0;
    }

    /** Passes rank along the edges, and returns how much. */
    private double pass(double[] ranks, double damping, double[] received) {
        Arrays.fill(received, 0);
        double passed = 0;
        for (int sentence = 0; sentence < ranks.length; sentence++) {
            double leaving = targets[sentence].length == 0 ? 0 : damping * ranks[sentence];
            for (int edge = 0; edge < targets[sentence].length; edge++) {
                received[targets[sentence][edge]] += leaving * shares[sentence][edge];
            }
            passed += leaving;
        }
        return passed;
    }
}
