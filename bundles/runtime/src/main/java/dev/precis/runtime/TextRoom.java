package dev.precis.runtime;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The memory for the text of the request that this thread serves. Whoever starts a request opens one, and whatever reads
 * text on its behalf counts it here. On a thread with none, as in a local command, the static methods do nothing.
 */
public final class TextRoom implements AutoCloseable {
    /** A char takes two bytes, and is copied several times as it is parsed, stored or sent. */
    private static final int BYTES_PER_CHAR = 12;

    private static final ThreadLocal<TextRoom> CURRENT = new ThreadLocal<>();

    private final HeapShare.Claim claim;
    private final Duration patience;
    private final @Nullable TextRoom outer = CURRENT.get();
    private long characters;

    private TextRoom(HeapShare share, Duration patience) {
        this.claim = share.claim();
        this.patience = patience;
    }

    /** Takes how long the request may wait for memory. */
    public static TextRoom open(Duration patience) {
        return open(HeapShare.TEXT, patience);
    }

    static TextRoom open(HeapShare share, Duration patience) {
        TextRoom room = new TextRoom(share, patience);
        CURRENT.set(room);
        return room;
    }

    /** Makes room for text that is about to be read. Only a request that holds next to none yet waits for it. */
    public static void expect(long characters) {
        TextRoom room = CURRENT.get();
        if (room == null) {
            return;
        }
        long bytes = (room.characters + characters) * BYTES_PER_CHAR;
        if (room.characters <= characters / BYTES_PER_CHAR) {
            room.claim.await(bytes, room.patience);
        } else {
            room.claim.take(bytes);
        }
    }

    /** Counts text as it is read, and throws where it outgrows what was expected and no more is free. */
    public static void add(long characters) {
        TextRoom room = CURRENT.get();
        if (room != null) {
            room.characters += characters;
            room.claim.take(room.characters * BYTES_PER_CHAR);
        }
    }

    /** Notes that the text so far is done with, as between the rows of a batch. The room stays for what comes next. */
    public static void reuse() {
        TextRoom room = CURRENT.get();
        if (room != null) {
            room.characters = 0;
        }
    }

    /** Gives back what was expected and did not come, as with a file that is mostly pictures. */
    public static void trim() {
        TextRoom room = CURRENT.get();
        if (room != null) {
            room.claim.trim(room.characters * BYTES_PER_CHAR);
        }
    }

    /** Returns a reader that {@linkplain #add adds} all that it gives. */
    public static Reader counting(Reader reader) {
        return new FilterReader(reader) {
            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                int count = super.read(buffer, offset, length);
                add(Math.max(0, count));
                return count;
            }
        };
    }

    @Override
    public void close() {
        claim.close();
        if (outer == null) {
            CURRENT.remove();
        } else {
            CURRENT.set(outer);
        }
    }
}
