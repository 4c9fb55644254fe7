package dev.precis.mallet;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/** Keeps the few items with the highest scores above 0, the highest first. Of equal ones, the earlier offer wins. */
public final class Best {
    private final int[] items;
    private final double[] scores;
    private int size;

    public Best(int most) {
        items = new int[most];
        scores = new double[most];
    }

    /** Returns the indexes of the highest scores. */
    public static int[] of(int most, int count, IntToDoubleFunction score) {
        Best best = new Best(most);
        for (int index = 0; index < count; index++) {
            best.offer(index, score.applyAsDouble(index));
        }
        return best.items();
    }

    public void offer(int item, double score) {
        if (score <= (size == items.length ? scores[size - 1] : 0)) {
            return;
        }
        size = Math.min(size + 1, items.length);
        int place = size - 1;
        for (; place > 0 && scores[place - 1] < score; place--) {
            items[place] = items[place - 1];
            scores[place] = scores[place - 1];
        }
        items[place] = item;
        scores[place] = score;
    }

    public int[] items() {
        return Arrays.copyOf(items, size);
    }

    /** Returns each item's part of the sum of the kept scores. */
    public float[] shares() {
        double sum = 0;
        for (int place = 0; place < size; place++) {
            sum += scores[place];
        }
        float[] shares = new float[size];
        for (int place = 0; place < size; place++) {
            shares[place] = (float) (scores[place] / sum);
        }
        return shares;
    }
}
