package dev.precis.networks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;

/** Groups items of like length, so that little of a batch is padding. */
public final class Batches {
    /** Sorting only so many batches' worth at a time gives an item other neighbours in each epoch. */
    private static final int SORTED_TOGETHER = 40;

    private Batches() {}

    /** Returns one epoch's batches in random order. */
    public static <T> List<List<T>> shuffled(List<T> items, ToIntFunction<T> length, int size, Random random) {
        List<T> order = new ArrayList<>(items);
        Collections.shuffle(order, random);
        List<List<T>> batches = new ArrayList<>();
        cut(order, size * SORTED_TOGETHER).forEach(pool -> batches.addAll(inOrder(pool, length, size)));
        Collections.shuffle(batches, random);
        return batches;
    }

    /** Returns batches from the shortest items to the longest. */
    public static <T> List<List<T>> inOrder(List<T> items, ToIntFunction<T> length, int size) {
        return cut(items.stream().sorted(Comparator.comparingInt(length)).toList(), size);
    }

    private static <T> List<List<T>> cut(List<T> items, int size) {
        List<List<T>> pieces = new ArrayList<>();
        for (int start = 0; start < items.size(); start += size) {
            pieces.add(items.subList(start, Math.min(items.size(), start + size)));
        }
        return pieces;
    }
}
