package dev.precis.networks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BatcherTest {
    private static final Duration FOREVER = Duration.ofDays(1);

    private final Semaphore gate = new Semaphore(0);
    private final List<Integer> sizes = new CopyOnWriteArrayList<>();

    @Test
    void requestsThatWaitGoThroughTogether() throws Exception {
        queueUp(gated(FOREVER), 5).get(4).get();

        assertThat(sizes).containsExactly(1, 3, 1);
    }

    @Test
    void afterACrowdABatchWaitsToBeFull() throws Exception {
        Batcher<Integer, Integer> batcher = gated(FOREVER);
        List<FutureTask<List<Integer>>> calls = queueUp(batcher, 11);
        calls.get(9).get();

        assertThat(batcher.run(Stream.of(12, 13))).containsExactly(-12, -13);
        assertThat(sizes).containsExactly(1, 3, 3, 3, 3);
    }

    @Test
    void theLastOfACrowdIsServedToo() throws Exception {
        List<FutureTask<List<Integer>>> calls = queueUp(gated(Duration.ofMillis(20)), 11);

        for (int number = 1; number <= 11; number++) {
            assertThat(calls.get(number - 1).get()).containsExactly(-number);
        }
    }

    @Test
    void aFailureReachesItsCallerAndTheNextRequestRuns() {
        Batcher<Integer, Integer> batcher = new Batcher<>(
                1,
                8,
                FOREVER,
                2,
                number -> 1,
                () -> numbers -> numbers.stream().map(number -> 6 / number).toList());
        assertThatThrownBy(() -> batcher.run(Stream.of(0))).isInstanceOf(ArithmeticException.class);
        assertThat(batcher.run(Stream.of(1, 2, 3))).containsExactly(6, 3, 2);
    }

    @Test
    void theNetworkKeepsToOneThreadWhoeverCalls() {
        Batcher<Integer, Thread> batcher =
                new Batcher<>(1, 8, FOREVER, 2, number -> 1, () -> numbers -> List.of(Thread.currentThread()));

        assertThat(CompletableFuture.supplyAsync(() -> batcher.run(Stream.of(1)))
                        .join())
                .isEqualTo(batcher.run(Stream.of(2)));
    }

    @Test
    void aLongInputIsMadeAndRunInBatchesOfBoundedSize() {
        List<Object> events = new CopyOnWriteArrayList<>();
        Batcher<Integer, Integer> batcher = new Batcher<>(1, 8, FOREVER, 5, number -> number, () -> numbers -> {
            events.add(numbers);
            return numbers;
        });

        assertThat(batcher.run(Stream.of(2, 4, 9, 1).peek(events::add))).containsExactly(2, 4, 9, 1);
        assertThat(events).containsExactly(2, 4, List.of(2, 4), 9, List.of(9), 1, List.of(1));
    }

    @Test
    void anInterruptCancels() {
        Batcher<Integer, Integer> batcher = new Batcher<>(1, 8, FOREVER, 2, number -> 1, () -> numbers -> numbers);
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> batcher.run(Stream.of(1))).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    private Batcher<Integer, Integer> gated(Duration patience) {
        return new Batcher<>(1, 8, patience, 3, number -> 1, () -> numbers -> {
            sizes.add(numbers.size());
            gate.acquireUninterruptibly();
            return numbers.stream().map(number -> -number).toList();
        });
    }

    /** Has so many callers wait in turn with the numbers from 1, and then lets the network run. */
    private List<FutureTask<List<Integer>>> queueUp(Batcher<Integer, Integer> batcher, int callers)
            throws InterruptedException {
        List<FutureTask<List<Integer>>> calls = new ArrayList<>();
        for (int number = 1; number <= callers; number++) {
            Stream<Integer> input = Stream.of(number);
            calls.add(new FutureTask<>(() -> batcher.run(input)));
            Thread caller = new Thread(calls.get(number - 1));
            caller.start();
            while (!Set.of(Thread.State.WAITING, Thread.State.TIMED_WAITING).contains(caller.getState())) {
                Thread.sleep(1);
            }
        }
        gate.release(callers);
        return calls;
    }
}
