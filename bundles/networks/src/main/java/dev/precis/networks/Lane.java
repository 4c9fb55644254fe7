package dev.precis.networks;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.factory.Nd4j;

/**
 * A copy of a network on a thread of its own. ND4J keeps native memory for each thread that uses it, so running on the
 * callers' threads would cost a batch's memory for each of them. The thread and its memory go when it is idle.
 */
final class Lane<I, O> {
    private static final int IDLE_SECONDS = 30;

    private final Supplier<Function<List<I>, List<O>>> copier;
    private final Executor thread =
            new ThreadPoolExecutor(0, 1, IDLE_SECONDS, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Lane::newThread);
    private @Nullable Function<List<I>, List<O>> network;

    Lane(Supplier<Function<List<I>, List<O>>> copier) {
        this.copier = copier;
    }

    /** Waits for the outputs even when interrupted, since other callers' requests are among them. */
    List<O> run(List<I> inputs) {
        return CompletableFuture.supplyAsync(() -> apply(inputs), thread).join();
    }

    private List<O> apply(List<I> inputs) {
        if (network == null) {
            network = copier.get();
        }
        return network.apply(inputs);
    }

    private static Thread newThread(Runnable work) {
        Runnable freeing = () -> {
            work.run();
            Nd4j.getWorkspaceManager().destroyAllWorkspacesForCurrentThread();
        };
        Thread thread = new Thread(freeing, "precis-network");
        thread.setContextClassLoader(Lane.class.getClassLoader());
        thread.setDaemon(true);
        return thread;
    }
}
