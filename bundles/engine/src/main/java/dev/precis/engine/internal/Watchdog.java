package dev.precis.engine.internal;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs requests on threads of its own, so that the caller can walk away from a plug-in that overruns its deadline. The
 * stuck thread is interrupted, which is all that Java allows.
 */
final class Watchdog implements AutoCloseable {
    private static final long CHECK_MILLIS = 100;

    private final ExecutorService threads = Executors.newCachedThreadPool(Watched::new);

    /** A call of a plug-in, and the one that it is inside of, as a pack's may be inside an algorithm's. */
    private record Call(
            Installed<?> callee,
            long startedNanos,
            @Nullable Call outer) {
        boolean isOlderThan(Duration age) {
            return System.nanoTime() - startedNanos > age.toNanos();
        }

        /** Returns the plug-in that has passed the deadline. Of two, it is the inner if that took most of the time. */
        Optional<Installed<?>> overdue(Duration deadline) {
            Optional<Installed<?>> around = outer == null ? Optional.empty() : outer.overdue(deadline);
            return isOlderThan(around.isPresent() ? deadline.dividedBy(2) : deadline) ? Optional.of(callee) : around;
        }
    }

    private static final class Watched extends Thread {
        private volatile @Nullable Call call;

        Watched(Runnable work) {
            super(work, "precis-watched");
            setDaemon(true);
            setContextClassLoader(Watchdog.class.getClassLoader());
        }
    }

    static void enter(Installed<?> callee) {
        if (Thread.currentThread() instanceof Watched thread
                && callee.provider().uploaded()) {
            thread.call = new Call(callee, System.nanoTime(), thread.call);
        }
    }

    static void leave(Installed<?> callee) {
        if (Thread.currentThread() instanceof Watched thread
                && callee.provider().uploaded()) {
            thread.call = Objects.requireNonNull(thread.call).outer();
        }
    }

    static PrecisException interrupted() {
        return new PrecisException(ErrorCode.BUSY, "The work was stopped before it was done.");
    }

    /** Runs work, and throws where one call of an uploaded plug-in inside it takes longer than the deadline. */
    <R> R run(Supplier<R> work, Duration deadline) {
        AtomicReference<@Nullable Watched> runner = new AtomicReference<>();
        CompletableFuture<R> result = new CompletableFuture<>();
        Future<?> task = threads.submit(() -> {
            runner.set((Watched) Thread.currentThread());
            try {
                result.complete(work.get());
            } catch (RuntimeException | Error failure) {
                result.completeExceptionally(failure);
            }
        });
        try {
            while (true) {
                try {
                    return result.get(CHECK_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException e) {
                    Optional.ofNullable(runner.get())
                            .map(thread -> thread.call)
                            .flatMap(call -> call.overdue(deadline))
                            .filter(plugin -> !result.isDone())
                            .ifPresent(plugin -> giveUp(plugin, deadline, result));
                }
            }
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) Objects.requireNonNull(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw interrupted();
        } finally {
            task.cancel(!result.isDone());
        }
    }

    private static void giveUp(Installed<?> plugin, Duration deadline, CompletableFuture<?> result) {
        String what = "took more than " + deadline.toSeconds() + " s";
        plugin.health().failed("It " + what + ".");
        Runnable returned = plugin.health().stuck();
        var unused = result.whenComplete((late, failure) -> returned.run());
        throw plugin.failure(what + ", so it was given up.", null);
    }

    /** Ends its threads once they are idle, and with them whatever plug-ins left in thread-locals. */
    @Override
    public void close() {
        threads.shutdown();
    }
}
