package dev.precis.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precis.api.ErrorCode;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class TextRoomTest {
    private static final int BOOK = 6_000_000;
    private static final Duration FOR_EVER = Duration.ofDays(1);

    /** It has room for one book, and not for two. */
    private final HeapShare share = new HeapShare(100 << 20, 1 << 20);

    private void inRoom(Duration patience, Runnable reading) {
        try (TextRoom room = TextRoom.open(share, patience)) {
            reading.run();
        }
    }

    private void assertRefused(Duration patience, Runnable reading) {
        assertThatThrownBy(() -> inRoom(patience, reading))
                .hasFieldOrPropertyWithValue("code", ErrorCode.BUSY)
                .hasMessageContaining("memory");
    }

    @Test
    void aBookWaitsForAnotherAndAnArticlePassesBoth() throws InterruptedException {
        AtomicBoolean admitted = new AtomicBoolean();
        Thread second = new Thread(() -> inRoom(FOR_EVER, () -> {
            TextRoom.expect(BOOK);
            admitted.set(true);
        }));
        inRoom(FOR_EVER, () -> {
            TextRoom.expect(BOOK);
            second.start();
            while (second.isAlive() && second.getState() != Thread.State.TIMED_WAITING) {
                Thread.onSpinWait();
            }
            inRoom(Duration.ZERO, () -> TextRoom.expect(50_000));
            assertThat(admitted).isFalse();
        });
        second.join();
        assertThat(admitted).isTrue();
    }

    @Test
    void aRequestThatHoldsTextIsRefusedRatherThanKeptWaiting() {
        inRoom(FOR_EVER, () -> {
            TextRoom.add(BOOK);
            assertRefused(Duration.ZERO, () -> TextRoom.expect(BOOK));
            assertRefused(FOR_EVER, () -> TextRoom.add(BOOK));
            assertRefused(FOR_EVER, () -> {
                TextRoom.add(BOOK / 4);
                TextRoom.expect(BOOK / 2);
            });
        });
        inRoom(Duration.ZERO, () -> TextRoom.expect(100L * BOOK));
    }

    @Test
    void whatWasExpectedAndDidNotComeIsGivenBack() {
        inRoom(FOR_EVER, () -> {
            TextRoom.expect(BOOK);
            TextRoom.add(BOOK / 10);
            TextRoom.trim();

            inRoom(Duration.ZERO, () -> TextRoom.expect(BOOK));
            assertRefused(Duration.ZERO, () -> TextRoom.expect(100L * BOOK));
        });
    }

    @Test
    void theRowsOfABatchTakeTheRoomOfTheLargest() {
        inRoom(FOR_EVER, () -> {
            for (int row = 0; row < 100; row++) {
                TextRoom.reuse();
                TextRoom.add(BOOK / 10);
            }
            assertThatCode(() -> inRoom(Duration.ZERO, () -> TextRoom.expect(BOOK)))
                    .doesNotThrowAnyException();
        });
    }
}
