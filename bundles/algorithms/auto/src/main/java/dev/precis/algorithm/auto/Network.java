package dev.precis.algorithm.auto;

import java.util.stream.IntStream;

/**
 * A network with one hidden layer, which turns a row of {@link Traits} into the logarithm of a factor for the sentence's
 * worth. Its array holds the traits' means, their scales, and then for each hidden unit a weight for each trait, its bias
 * and its weight in the output.
 */
final class Network {
    static final int UNITS = 24;
    static final int BIAS = Traits.WIDTH;
    static final int OUTPUT = BIAS + 1;
    static final int UNIT = OUTPUT + 1;
    static final int FIRST_UNIT = 2 * Traits.WIDTH;
    static final int SIZE = FIRST_UNIT + UNITS * UNIT;

    /** A trait is cut off this many deviations from its mean, so that a text unlike any that was learned does no harm. */
    private static final float WIDEST = 3;

    private Network() {}

    static boolean isWellFormed(float[] network) {
        return network.length == SIZE && IntStream.range(0, SIZE).allMatch(index -> Float.isFinite(network[index]));
    }

    /** Turns rows of traits into the network's inputs, in place. */
    static float[] standardize(float[] network, float[] rows) {
        for (int row = 0; row < rows.length; row += Traits.WIDTH) {
            for (int trait = 0; trait < Traits.WIDTH; trait++) {
                float input = (rows[row + trait] - network[trait]) * network[Traits.WIDTH + trait];
                rows[row + trait] = input > WIDEST ? WIDEST : input < -WIDEST ? -WIDEST : input;
            }
        }
        return rows;
    }

    /** Returns the output for a sentence, and leaves each unit's activation in an array, from an index on. */
    static float run(float[] network, float[] inputs, int sentence, float[] activations, int from) {
        int row = sentence * Traits.WIDTH;
        // Four units at a time, whose sums do not wait for each other.
        for (int unit = 0; unit < UNITS; unit += 4) {
            int at = FIRST_UNIT + unit * UNIT;
            float a = network[at + BIAS];
            float b = network[at + UNIT + BIAS];
            float c = network[at + 2 * UNIT + BIAS];
            float d = network[at + 3 * UNIT + BIAS];
            for (int trait = 0; trait < Traits.WIDTH; trait++) {
                float input = inputs[row + trait];
                a += input * network[at + trait];
                b += input * network[at + UNIT + trait];
                c += input * network[at + 2 * UNIT + trait];
                d += input * network[at + 3 * UNIT + trait];
            }
            activations[from + unit] = rectified(a);
            activations[from + unit + 1] = rectified(b);
            activations[from + unit + 2] = rectified(c);
            activations[from + unit + 3] = rectified(d);
        }
        float output = 0;
        for (int unit = 0; unit < UNITS; unit++) {
            output += activations[from + unit] * network[FIRST_UNIT + unit * UNIT + OUTPUT];
        }
        return output;
    }

    private static float rectified(float sum) {
        return (sum + Math.abs(sum)) / 2;
    }
}
