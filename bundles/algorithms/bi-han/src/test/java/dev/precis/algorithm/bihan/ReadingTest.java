package dev.precis.algorithm.bihan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.precis.algorithm.bihan.network.Design;
import dev.precis.algorithm.bihan.network.Verdict;
import dev.precis.algorithm.bihan.network.Window;
import dev.precis.api.text.Text;
import dev.precis.testkit.PlainLanguage;
import dev.precis.testkit.TestTask;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReadingTest {
    /** Pieces of up to three words, in windows of up to three. */
    private static final Design NARROW = new Design(Traits.OF_WORD, Traits.OF_SENTENCE, 2, 2, 2, true, true, 3, 3);

    private final Text text = new TestTask(
                    new PlainLanguage(),
                    List.of(List.of("a."), List.of("b c."), List.of("d e f g h.", "?!", "i.", "j k."), List.of("l.")))
            .text();
    private final Reading reading = new Reading(text, NARROW);

    @Test
    void everyWordIsInExactlyOneWindowAndShortDocumentsShareOne() {
        List<Window> windows =
                reading.encode(term -> term.charAt(0), new int[0], true).toList();

        assertThat(windows)
                .map(window -> new String(window.words(), 0, window.words().length))
                .containsExactly("abc", "defghi", "jkl");
        assertThat(windows.get(1).lengths()).containsExactly(2, 3, 1);
    }

    @Test
    void aSentenceInPiecesGetsTheirMeanChanceByLength() {
        Verdict joined =
                reading.join(List.of(verdict(3, 0.1f, 0.2f), verdict(6, 0.5f, 1, 0.3f), verdict(3, 0.6f, 0.7f)));

        assertThat(joined.chances())
                .containsExactly(new float[] {0.1f, 0.2f, 0.8f, 0, 0.3f, 0.6f, 0.7f}, within(1e-6f));
    }

    @Test
    void aspectsAreTheWordsThatRecurWithTheNamedOnesFirst() {
        Text reviews = TestTask.of("Room clean.", "Room small.", "Staff kind.", "Staff rude.", "Pool shut.")
                .text();

        assertThat(IntStream.of(Aspects.of(reviews)).mapToObj(reviews::term))
                .containsExactlyInAnyOrder("room", "staff");
        assertThat(IntStream.of(Aspects.of(reviews, reviews.termsOf("pool"))).mapToObj(reviews::term))
                .startsWith("pool")
                .hasSize(3);
    }

    private static Verdict verdict(int words, float... chances) {
        return new Verdict(chances, new float[chances.length], new float[words]);
    }
}
