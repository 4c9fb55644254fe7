package dev.precis.store;

import dev.precis.api.PrecisException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;

/**
 * The data folder's database. Any thread may call it, and other processes may have the same file open.
 *
 * <p>Callers take turns on one connection for reading and one for writing, so do slow work outside, and keep no handle.
 * A full disk, a damaged file or a lock that is never released becomes a {@link PrecisException}.
 */
public interface Database {
    /** Runs queries. Each sees all that any process has committed, and waits for no writer. */
    <T> T read(Function<Handle, T> queries);

    /**
     * Runs one transaction, which is on disk when this returns, and undone if it throws. No other writer runs meanwhile.
     * Calls to this database from inside it are part of it.
     */
    <T> T write(Function<Handle, T> transaction);

    /**
     * Folds the write-ahead log into the file and empties it, so that deleted text lingers in neither. Where another process
     * is in the way, it returns at once and goes on trying.
     */
    void emptyLog();

    /** Does the same as {@link #write}, for a transaction that has no result. */
    default void change(Consumer<Handle> transaction) {
        write(handle -> {
            transaction.accept(handle);
            return handle;
        });
    }
}
