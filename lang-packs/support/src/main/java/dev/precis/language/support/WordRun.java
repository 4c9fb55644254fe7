package dev.precis.language.support;

/**
 * Goes through the words of a text a run at a time, with what a cache holds for each. A word's entry is often far out in
 * memory. Where a short loop does nothing but fetch entries, the processor waits for all of them at once, not for each in turn.
 */
final class WordRun<V> {
    private static final int LONGEST = 32;

    private final char[] text;
    private final WordCache<V> cache;
    private final int[] bounds = new int[2 * LONGEST];
    private final long[] keys = new long[LONGEST];
    private final Object[] values = new Object[LONGEST];
    private int size;
    private int next;

    WordRun(String text, WordCache<V> cache) {
        this.text = text.toCharArray();
        this.cache = cache;
        next = Words.start(this.text, 0);
    }

    /** Moves to the next run, and says whether there is one. */
    boolean advance() {
        int count = 0;
        int start = next;
        for (; count < LONGEST && start < text.length; count++) {
            int end = Words.end(text, start);
            bounds[2 * count] = start;
            bounds[2 * count + 1] = end;
            keys[count] = cache.key(text, start, end);
            start = Words.start(text, end);
        }
        next = start;
        size = count;
        for (int word = 0; word < count; word++) {
            values[word] = cache.get(keys[word], text, start(word), end(word));
        }
        return count > 0;
    }

    int size() {
        return size;
    }

    int start(int word) {
        return bounds[2 * word];
    }

    int end(int word) {
        return bounds[2 * word + 1];
    }

    @SuppressWarnings("unchecked") // They come from the cache.
    V value(int word) {
        return (V) values[word];
    }
}
