package dev.precis.language.support;

import java.util.concurrent.atomic.AtomicLongArray;
import org.jspecify.annotations.Nullable;

/**
 * An open-addressed table from evenly spread keys, none of them 0, to values. One thread at a time may add to it while any
 * number read.
 */
final class WordTable<V> {
    private final AtomicLongArray keys;
    private final @Nullable Object[] values;
    private final int shift;
    private int size;

    /** Takes a power of two. Half of the slots stay free, so that a search is short. */
    WordTable(int capacity) {
        keys = new AtomicLongArray(2 * capacity);
        values = new Object[2 * capacity];
        shift = Long.numberOfLeadingZeros(values.length - 1);
    }

    int size() {
        return size;
    }

    boolean isFull() {
        return 2 * size == values.length;
    }

    @Nullable
    V find(long key) {
        int slot = slot(key);
        return keys.get(slot) == key ? value(slot) : null;
    }

    void add(long key, V value) {
        int slot = slot(key);
        if (keys.get(slot) == 0) {
            // The key comes second, so that whoever sees it sees the value.
            values[slot] = value;
            keys.setRelease(slot, key);
            size++;
        }
    }

    WordTable<V> doubled() {
        WordTable<V> doubled = new WordTable<>(values.length);
        for (int slot = 0; slot < values.length; slot++) {
            V value = value(slot);
            if (value != null) {
                doubled.add(keys.get(slot), value);
            }
        }
        return doubled;
    }

    /** Returns the slot that has the key, or else the free one where it belongs. */
    private int slot(long key) {
        int slot = (int) (key >>> shift);
        for (long found; (found = keys.get(slot)) != key && found != 0; ) {
            slot = (slot + 1) & (values.length - 1);
        }
        return slot;
    }

    @SuppressWarnings("unchecked") // Only add stores a value.
    private @Nullable V value(int slot) {
        return (V) values[slot];
    }
}
