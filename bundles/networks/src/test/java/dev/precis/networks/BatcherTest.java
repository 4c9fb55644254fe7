package dev.precis.networks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BatcherTest {
    @Test
    void requestsThatWaitGoThroughTogether() throws Exception {
        Semaphore gate = new Semaphore(0);
        List<Integer> sizes = new CopyOnWriteArrayList<>();
        Batcher<Integer, Integer> batcher = new Batcher<>(1, 3, number -> 1, () -> numbers -> {
            sizes.add(numbers.size());
            gate.acquireUninterruptibly();
            return numbers.stream().map(number -> -number).toList();
        });
        List<FutureTask<List<Integer>>> calls = new ArrayList<>();
        for (int number = 1; number <= 5; number++) {
            List<Integer> input = List.of(number);
            calls.add(new FutureTask<>(() -> batcher.run(input.stream())));
            Thread caller = new Thread(calls.get(number - 1));
            caller.start();
            while (caller.getState() != Thread.State.WAITING) {
                Thread.sleep(1);
            }
        }
        gate.release(3);
        for (int number = 1; number <= 5; number++) {
            assertThat(calls.get(number - 1).get()).containsExactly(-number);
        }
        assertThat(sizes).containsExactly(1, 3, 1);
    }

    @Test
    void aFailureReachesItsCallerAndTheNextRequestRuns() {
        Batcher<Integer, Integer> batcher = new Batcher<>(
                1,
                2,
                number -> 1,
                () -> numbers -> numbers.stream().map(number -> 6 / number).toList());
        assertThatThrownBy(() -> batcher.run(Stream.of(0))).isInstanceOf(ArithmeticException.class);
        assertThat(batcher.run(Stream.of(1, 2, 3))).containsExactly(6, 3, 2);
    }

    @Test
    void theNetworkKeepsToOneThreadWhoeverCalls() {
        Batcher<Integer, Thread> batcher =
                new Batcher<>(1, 2, number -> 1, () -> numbers -> List.of(Thread.currentThread()));

        assertThat(CompletableFuture.supplyAsync(() -> batcher.run(Stream.of(1)))
                        .join())
                .isEqualTo(batcher.run(Stream.of(2)));
    }

    @Test
    void aLongInputIsMadeAndRunInBatchesOfBoundedSize() {
        List<Object> events = new CopyOnWriteArrayList<>();
        Batcher<Integer, Integer> batcher = new Batcher<>(1, 5, number -> number, () -> numbers -> {
            events.add(numbers);
            return numbers;
        });

        assertThat(batcher.run(Stream.of(2, 4, 9, 1).peek(events::add))).containsExactly(2, 4, 9, 1);
        assertThat(events).containsExactly(2, 4, List.of(2, 4), 9, List.of(9), 1, List.of(1));
    }

    @Test
    void anInterruptCancels() {
        Batcher<Integer, Integer> batcher = new Batcher<>(1, 2, number -> 1, () -> numbers -> numbers);
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> batcher.run(Stream.of(1))).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }
}
