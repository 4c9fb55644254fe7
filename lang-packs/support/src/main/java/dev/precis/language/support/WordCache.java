package dev.precis.language.support;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;

/**
 * Remembers a function of words. A hit neither locks nor allocates. A cache that is full starts over, and the common words
 * are soon back.
 *
 * <p>A word is known by a hash of 63 bits with a random seed, since comparing spellings would cost another trip to memory. In
 * the largest cache, one new word in 35 million million is taken for another.
 */
public final class WordCache<V> {
    /** Only this many chars of a word count, which bounds both the cache's memory and the work for one word. */
    static final int LONGEST_WORD = 64;

    private static final int USUAL_WORDS = 1 << 16;
    private static final int FIRST_WORDS = 1 << 10;
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final long seed = ThreadLocalRandom.current().nextLong();
    private final int mostWords;

    /**
     * The function, behind a handle that the optimising compiler cannot see through. Otherwise it inlines a whole stemmer
     * into each caller, which costs a batch more than all its lookups.
     */
    private final MethodHandle function;

    private volatile WordTable<V> table = new WordTable<>(FIRST_WORDS);

    /** Takes a function that always gives the same immutable value for the same word. */
    public WordCache(Function<String, V> function) {
        this(function, USUAL_WORDS);
    }

    WordCache(Function<String, V> function, int mostWords) {
        this.mostWords = mostWords;
        try {
            this.function = MethodHandles.publicLookup()
                    .findVirtual(Function.class, "apply", MethodType.genericMethodType(1))
                    .bindTo(function);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Function.apply is missing", e);
        }
    }

    public V get(String word) {
        return get(word.toCharArray(), 0, word.length());
    }

    /** Returns the value of the word that lies between two indexes of a text. */
    public V get(char[] text, int start, int end) {
        return get(key(text, start, end), text, start, end);
    }

    /** Does the same for a word whose {@link #key} is known. */
    V get(long key, char[] text, int start, int end) {
        V value = table.find(key);
        return value != null ? value : learn(key, text, start, end);
    }

    long key(char[] text, int start, int end) {
        int limit = Math.min(end, start + LONGEST_WORD);
        long hash = seed;
        for (int i = start; i < limit; i++) {
            hash = Long.rotateLeft((hash ^ text[i]) * GOLDEN_RATIO, Integer.SIZE);
        }
        return hash * GOLDEN_RATIO | 1;
    }

    @SuppressWarnings("unchecked") // The handle is bound to a function that returns V.
    private V learn(long key, char[] text, int start, int end) {
        int length = Math.min(end - start, LONGEST_WORD);
        boolean cutsPair = length == LONGEST_WORD && Character.isHighSurrogate(text[start + length - 1]);
        Object word = new String(text, start, length - (cutsPair ? 1 : 0));
        try {
            V value = (V) function.invokeExact(word);
            keep(key, value);
            return value;
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }

    private synchronized void keep(long key, V value) {
        WordTable<V> roomy = table;
        if (roomy.isFull()) {
            roomy = roomy.size() < mostWords ? roomy.doubled() : new WordTable<>(mostWords);
            table = roomy;
        }
        roomy.add(key, value);
    }
}
