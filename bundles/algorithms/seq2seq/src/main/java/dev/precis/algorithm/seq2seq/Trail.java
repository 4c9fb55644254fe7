package dev.precis.algorithm.seq2seq;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where the words written so far lie in the source. It tells the decoder what to read, and cues its attention. */
final class Trail {
    /** How many things attention is told of each source word. */
    static final int CUES = 5;

    static final int NOWHERE = -1;

    /** How far ahead a word is still near. */
    private static final int NEAR = 4;

    private static final int SHORTEST_INFLECTED = 5;

    private final List<String> keys;
    private final @Nullable String last;
    private final int length;
    private final int position;

    /** For each source word, how many of the last written words end there. */
    private final int[] matches;

    private final BitSet used;

    Trail(Source source) {
        this(source.keys(), null, 0, NOWHERE, new int[source.length()], new BitSet());
    }

    private Trail(List<String> keys, @Nullable String last, int length, int position, int[] matches, BitSet used) {
        this.keys = keys;
        this.last = last;
        this.length = length;
        this.position = position;
        this.matches = matches;
        this.used = used;
    }

    /** Writes a word. It is taken to come from the longest match, and of equal ones from the next ahead. */
    Trail then(String key) {
        int[] longer = new int[matches.length];
        BitSet more = (BitSet) used.clone();
        int found = position;
        int longest = 0;
        for (int offset = 1; offset <= matches.length; offset++) {
            int at = (position + offset) % matches.length;
            if (keys.get(at).equals(key)) {
                longer[at] = 1 + (at == 0 ? 0 : matches[at - 1]);
                more.set(at);
                found = longer[at] > longest ? at : found;
                longest = Math.max(longest, longer[at]);
            } else if (longest == 0 && found == position && isInflection(key, keys.get(at))) {
                more.set(at);
                found = at;
            }
        }
        return new Trail(keys, key, length + 1, found, longer, more);
    }

    /** Writing "offers" for "offering" moves the trail too. */
    private static boolean isInflection(String key, String other) {
        return key.length() >= SHORTEST_INFLECTED
                && key.regionMatches(0, other, 0, Math.max(SHORTEST_INFLECTED - 1, key.length() - 2));
    }

    /** Counts the words written. */
    int length() {
        return length;
    }

    /** Returns the last word's key, or null at the start. */
    @Nullable
    String last() {
        return last;
    }

    /** Returns where the last word is in the source, or {@link #NOWHERE}. */
    int copiedFrom() {
        return position != NOWHERE && matches[position] > 0 ? position : NOWHERE;
    }

    /** Puts the weights with which the decoder reads the source into an array: the last copied word, or else all. */
    void reading(float[] into, int at) {
        if (position == NOWHERE) {
            Arrays.fill(into, at, at + keys.size(), 1f / keys.size());
        } else {
            into[at + position] = 1;
        }
    }

    /** Puts each cue's flags over the source into an array, {@code stride} apart. */
    void cues(float[] into, int at, int stride) {
        for (int word = 0; word < keys.size(); word++) {
            int ahead = word - position;
            into[at + word] = ahead == 1 ? 1 : 0;
            into[at + stride + word] = ahead > 1 && ahead <= NEAR ? 1 : 0;
            into[at + 2 * stride + word] = ahead > 0 ? 1 : 0;
            into[at + 3 * stride + word] = word > 0 && matches[word - 1] > 0 ? 1 : 0;
            into[at + 4 * stride + word] = used.get(word) ? 1 : 0;
        }
    }
}
