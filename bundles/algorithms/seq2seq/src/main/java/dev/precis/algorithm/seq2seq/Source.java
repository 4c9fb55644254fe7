package dev.precis.algorithm.seq2seq;

import java.util.List;

/** A passage as the network reads it: each word's key, and the bits of its {@link Trait}s. */
@SuppressWarnings("ArrayRecordComponent")
record Source(List<String> keys, int[] traits) {
    int length() {
        return traits.length;
    }
}
