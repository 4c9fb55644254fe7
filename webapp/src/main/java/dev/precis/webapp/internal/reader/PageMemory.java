package dev.precis.webapp.internal.reader;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The part of the heap for the documents that open pages show. The oldest give way to new ones, so nobody is locked out. */
final class PageMemory {
    private static final long HEAP = Runtime.getRuntime().maxMemory();

    static final PageMemory SHARED = new PageMemory(HEAP / 8, HEAP / 2048);

    private final long room;
    private final long small;

    /** Bytes by what frees them, the oldest first. */
    private final Map<Runnable, Long> held = new LinkedHashMap<>();

    /** Up to {@code small} bytes are not counted, so that an article is never closed for a book. */
    PageMemory(long room, long small) {
        this.room = room;
        this.small = small;
    }

    /**
     * Makes room for so many bytes. One that wants more than there is gets all of it.
     *
     * @param giveWay frees them when asked, on any thread and without waiting
     * @return what to run where they were freed unasked
     */
    Runnable hold(long bytes, Runnable giveWay) {
        if (bytes > small) {
            // Outside the lock, since a page that gives way comes back here with its session locked.
            displace(bytes, giveWay).forEach(Runnable::run);
        }
        return () -> release(giveWay);
    }

    private synchronized List<Runnable> displace(long bytes, Runnable newcomer) {
        List<Runnable> displaced = new ArrayList<>();
        while (!held.isEmpty()
                && held.values().stream().mapToLong(Long::longValue).sum() + bytes > room) {
            Runnable oldest = held.keySet().iterator().next();
            held.remove(oldest);
            displaced.add(oldest);
        }
        held.put(newcomer, bytes);
        return displaced;
    }

    private synchronized void release(Runnable holder) {
        held.remove(holder);
    }
}
