package dev.precis.webapp.internal.reader;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PageMemoryTest {
    private final PageMemory memory = new PageMemory(100, 5);
    private final List<String> closed = new ArrayList<>();

    @Test
    void theOldestBooksGiveWayAndAnArticleNever() {
        open("article", 5);
        open("first", 40);
        open("second", 40);
        assertThat(closed).isEmpty();

        open("third", 40);
        assertThat(closed).containsExactly("first");

        open("larger than all the room", 200);
        open("another article", 5);
        assertThat(closed).containsExactly("first", "second", "third");
    }

    @Test
    void aBookThatWasLeftMakesRoom() {
        open("first", 40);
        open("left", 60).run();
        open("third", 60);

        assertThat(closed).isEmpty();
    }

    private Runnable open(String page, long bytes) {
        return memory.hold(bytes, () -> closed.add(page));
    }
}
