package dev.precis.language.support;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Remembers a function of words in a table of fixed size. A hit neither locks nor allocates. Threads may overwrite each
 * other's entries, which only costs a second computation, since entries are immutable.
 */
public final class WordCache<V> {
    /** Only this many chars of a word count, which bounds both the table's memory and the work for one word. */
    static final int LONGEST_WORD = 64;

    private static final int SLOT_BITS = 17;
    private static final int WAYS = 4;
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    /** An alphabet lies within one block of this many chars. */
    private static final int BLOCK = 0x80;

    /** In this radix a long holds nine places in a block, so two longs and a block spell out nearly every word. */
    private static final int RADIX = 131;

    private static final int CHARS_IN_LONG = 9;

    private final @Nullable Entry<V>[] slots;

    /**
     * The function, behind a handle that the optimising compiler cannot see through. Otherwise it inlines a whole stemmer
     * into {@link #get} each time it recompiles that method, which costs a batch more than all its lookups.
     */
    private final MethodHandle function;

    /** Takes a function that always gives the same immutable value for the same word. */
    @SuppressWarnings("unchecked") // Java cannot create an array of a generic type.
    public WordCache(Function<String, V> function) {
        try {
            this.function = MethodHandles.publicLookup()
                    .findVirtual(Function.class, "apply", MethodType.genericMethodType(1))
                    .bindTo(function);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Function.apply is missing", e);
        }
        this.slots = (Entry<V>[]) new Entry<?>[1 << SLOT_BITS];
    }

    /** Returns the value of the word that lies between two indexes of a text. */
    public V get(char[] text, int start, int end) {
        int limit = Math.min(end, start + LONGEST_WORD);
        int middle = Math.min(limit, start + CHARS_IN_LONG);
        long head = 0;
        long tail = 0;
        int inAny = 0;
        int inAll = Character.MAX_VALUE;
        for (int i = start; i < limit; i++) {
            char c = text[i];
            if (i < middle) {
                head = RADIX * head + c % BLOCK + 1;
            } else {
                tail = RADIX * tail + c % BLOCK + 1;
            }
            inAny |= c;
            inAll &= c;
        }
        boolean isExact = (inAny ^ inAll) < BLOCK && limit - start <= 2 * CHARS_IN_LONG;
        int block = isExact ? inAny / BLOCK : -1;
        int home = (int) (((head + RADIX * tail) * GOLDEN_RATIO) >>> (Long.SIZE - SLOT_BITS));
        int slot = home;
        for (int way = 1; way <= WAYS; way++) {
            Entry<V> entry = slots[slot];
            if (entry == null) {
                break;
            }
            if (entry.head == head
                    && entry.tail == tail
                    && entry.block == block
                    && (isExact || entry.spells(text, start, limit))) {
                return entry.value;
            }
            // When all ways are taken, the last one gives way: the first words to arrive tend to be the common ones.
            slot = home ^ Math.min(way, WAYS - 1);
        }
        V value = compute(text, start, limit);
        slots[slot] = new Entry<>(head, tail, block, isExact ? null : Arrays.copyOfRange(text, start, limit), value);
        return value;
    }

    @SuppressWarnings("unchecked") // The handle is bound to a function that returns V.
    private V compute(char[] text, int start, int end) {
        boolean cutsPair = end - start == LONGEST_WORD && Character.isHighSurrogate(text[end - 1]);
        Object word = new String(text, start, end - start - (cutsPair ? 1 : 0));
        try {
            return (V) function.invokeExact(word);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }

    private static final class Entry<V> {
        final long head;
        final long tail;
        final int block;
        final char @Nullable [] word;
        final V value;

        Entry(long head, long tail, int block, char @Nullable [] word, V value) {
            this.head = head;
            this.tail = tail;
            this.block = block;
            this.word = word;
            this.value = value;
        }

        boolean spells(char[] text, int start, int end) {
            return word != null && Arrays.equals(word, 0, word.length, text, start, end);
        }
    }
}
