package dev.precis.networks;

import dev.precis.dl4j.Dl4j;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.nd4j.linalg.factory.Nd4j;

/**
 * Lets many threads use a network that serves one at a time. There are as many copies as the device can keep busy, and
 * requests that arrive while all are in use go through together. A waiting caller hands the batch to a {@link Lane}.
 *
 * <p>A pass has a fixed cost. So where a crowd of callers has just filled a batch, the next one waits to be full too.
 *
 * @param <I> what the network is given
 * @param <O> what it returns for each
 */
public final class Batcher<I, O> {
    /** Far more callers than a server has slots for each core, so that its requests are never held back. */
    private static final int CROWD_PER_CORE = 8;

    private static final Duration PATIENCE = Duration.ofMillis(250);

    private final int crowd;
    private final Duration patience;
    private final int fullSize;
    private final ToIntFunction<I> sizeOf;
    private final Supplier<Function<List<I>, List<O>>> copier;
    private final List<Request<I, O>> waiting = new ArrayList<>();
    private final Deque<Lane<I, O>> idle = new ArrayDeque<>();
    private int freeLanes;
    private int sleepers;
    private long gathersUntil = System.nanoTime();

    private record Request<I, O>(I input, CompletableFuture<O> output) {}

    /**
     * Runs one copy for each core, or one in all on a GPU.
     *
     * @param fullSize a batch takes no more inputs once their sizes add up to this, which bounds its memory
     * @param copier makes a copy of the network, which returns an output for each input, in order
     */
    public Batcher(int fullSize, ToIntFunction<I> sizeOf, Supplier<Function<List<I>, List<O>>> copier) {
        this(
                lanesOfDevice(),
                CROWD_PER_CORE * Runtime.getRuntime().availableProcessors(),
                PATIENCE,
                fullSize,
                sizeOf,
                copier);
    }

    Batcher(
            int lanes,
            int crowd,
            Duration patience,
            int fullSize,
            ToIntFunction<I> sizeOf,
            Supplier<Function<List<I>, List<O>>> copier) {
        freeLanes = lanes;
        this.crowd = crowd;
        this.patience = patience;
        this.fullSize = fullSize;
        this.sizeOf = sizeOf;
        this.copier = copier;
    }

    /** Returns an output for each input, in order. An interrupt ends it with a {@link CancellationException}. */
    public List<O> run(Stream<I> inputs) {
        List<O> outputs = new ArrayList<>();
        Iterator<Request<I, O>> requests = inputs.map(input -> new Request<I, O>(input, new CompletableFuture<>()))
                .iterator();
        // A batch at a time, so that a long input is never held whole, and does not keep short ones waiting.
        while (requests.hasNext()) {
            List<Request<I, O>> own = batchFrom(requests);
            synchronized (this) {
                waiting.addAll(own);
            }
            for (List<Request<I, O>> batch = take(own); !batch.isEmpty(); batch = take(own)) {
                serve(batch);
            }
            own.forEach(request -> outputs.add(outcome(request)));
        }
        return outputs;
    }

    /** Waits until there is a batch to run and a lane for it, or returns none once the caller's requests are done. */
    private synchronized List<Request<I, O>> take(List<Request<I, O>> own) {
        while (!own.stream().allMatch(request -> request.output().isDone())) {
            if (Thread.currentThread().isInterrupted()) {
                waiting.removeAll(own);
                throw new CancellationException();
            }
            long gathersFor = gathersUntil - System.nanoTime();
            if (freeLanes > 0 && !waiting.isEmpty() && (gathersFor <= 0 || isFull())) {
                return nextBatch();
            }
            sleep(gathersFor > 0 ? gathersFor : Long.MAX_VALUE);
        }
        return List.of();
    }

    private List<Request<I, O>> nextBatch() {
        if (isFull() && sleepers > crowd) {
            gathersUntil = System.nanoTime() + patience.toNanos();
        }
        freeLanes--;
        List<Request<I, O>> batch = batchFrom(waiting.iterator());
        waiting.subList(0, batch.size()).clear();
        return batch;
    }

    private boolean isFull() {
        return waiting.stream().map(Request::input).mapToInt(sizeOf).sum() >= fullSize;
    }

    private void sleep(long nanos) {
        sleepers++;
        try {
            TimeUnit.NANOSECONDS.timedWait(this, nanos);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        sleepers--;
    }

    private List<Request<I, O>> batchFrom(Iterator<Request<I, O>> requests) {
        List<Request<I, O>> batch = new ArrayList<>();
        int size = 0;
        while (size < fullSize && requests.hasNext()) {
            Request<I, O> request = requests.next();
            batch.add(request);
            size += sizeOf.applyAsInt(request.input());
        }
        return batch;
    }

    private void serve(List<Request<I, O>> batch) {
        Lane<I, O> lane;
        synchronized (this) {
            lane = idle.isEmpty() ? new Lane<>(copier) : idle.pop();
        }
        try {
            List<O> outputs = lane.run(batch.stream().map(Request::input).toList());
            for (int index = 0; index < batch.size(); index++) {
                batch.get(index).output().complete(outputs.get(index));
            }
        } catch (RuntimeException | Error failure) {
            // A copy that failed halfway is not used again.
            lane = null;
            batch.forEach(request -> request.output().completeExceptionally(failure));
        }
        synchronized (this) {
            if (lane != null) {
                idle.push(lane);
            }
            freeLanes++;
            notifyAll();
        }
    }

    private O outcome(Request<I, O> request) {
        try {
            return request.output().join();
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof Error error) {
                throw error;
            }
            throw wrapped.getCause() instanceof RuntimeException failure ? failure : wrapped;
        }
    }

    private static int lanesOfDevice() {
        Dl4j.start();
        return Nd4j.getEnvironment().isCPU() ? Runtime.getRuntime().availableProcessors() : 1;
    }
}
