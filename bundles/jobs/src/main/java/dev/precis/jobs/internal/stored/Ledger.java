package dev.precis.jobs.internal.stored;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.store.Database;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/**
 * Writes to the database on one thread, in the order of the calls. All the changes that gather during one commit share
 * the next, so that the disk's rate of syncs does not bound the rate of jobs.
 */
final class Ledger implements AutoCloseable {
    private static final int LARGEST_GROUP = 256;
    private static final Duration CLOSING_TIME = Duration.ofSeconds(10);

    private final Database database;
    private final Queue<Change<?>> waiting = new ConcurrentLinkedQueue<>();
    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> new Thread(task, "precis-ledger"));
    private final AtomicBoolean written = new AtomicBoolean(true);

    private record Change<T>(Function<Handle, T> statements, CompletableFuture<T> result) {
        /** Returns what to do once it is committed. */
        Runnable applyTo(Handle sql) {
            T value = statements.apply(sql);
            return () -> result.complete(value);
        }
    }

    Ledger(Database database) {
        this.database = database;
    }

    /** The result completes once the change is on disk. It may be run twice, so it must touch only the database. */
    <T> CompletableFuture<T> write(Function<Handle, T> statements) {
        Change<T> change = new Change<>(statements, new CompletableFuture<>());
        waiting.add(change);
        try {
            thread.execute(this::commitWaiting);
        } catch (RejectedExecutionException closed) {
            if (waiting.remove(change)) {
                change.result()
                        .completeExceptionally(
                                new PrecisException(ErrorCode.BUSY, "The server is stopping. Try again in a moment."));
            }
        }
        return change.result();
    }

    /** Does the same as {@link #write}, and waits. An interrupt does not part the caller from a change that was made. */
    <T> T writeNow(Function<Handle, T> statements) {
        try {
            return write(statements).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Wipes erased text from the write-ahead log too, if anything was written since it last did. */
    void wipeLog() {
        if (written.getAndSet(false)) {
            database.emptyLog();
        }
    }

    @Override
    public void close() {
        thread.shutdown();
        try {
            thread.awaitTermination(CLOSING_TIME.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void commitWaiting() {
        List<Change<?>> group = Stream.<Change<?>>generate(waiting::poll)
                .takeWhile(Objects::nonNull)
                .limit(LARGEST_GROUP)
                .toList();
        if (!group.isEmpty()) {
            commit(group);
        }
    }

    private void commit(List<Change<?>> group) {
        List<Runnable> completions;
        try {
            completions = database.write(
                    sql -> group.stream().map(change -> change.applyTo(sql)).toList());
        } catch (RuntimeException | OutOfMemoryError failure) {
            if (group.size() == 1) {
                group.get(0).result().completeExceptionally(failure);
            } else {
                group.forEach(change -> commit(List.of(change)));
            }
            return;
        }
        written.set(true);
        completions.forEach(Runnable::run);
    }
}
