package dev.precis.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precis.api.language.LanguagePack;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

/** What the host relies on in every language pack. Extend it in the pack's test, and supply the pack and a sample. */
public abstract class LanguagePackContract {
    private static final long SEED = 20_240_607L;
    private static final int RANDOM_TEXTS = 1_000;
    private static final int THREADS = 4;
    private static final int LONG_RUN = 200_000;

    protected LanguagePackContract() {}

    /** Returns the pack under test. */
    protected abstract LanguagePack pack();

    /** Returns one paragraph of ordinary prose in the pack's language: two sentences or more, on a single line. */
    protected abstract String sample();

    /** Returns a paragraph's sentences as the host cuts them. */
    protected final List<String> sentences(String paragraph) {
        return PackOutput.of(pack(), paragraph).sentences();
    }

    /** Returns a sentence's words as they are written. */
    protected final List<String> words(String sentence) {
        return PackOutput.of(pack(), sentence).tokens().stream()
                .map(token -> sentence.substring(token.start(), token.end()))
                .toList();
    }

    /** Returns a sentence's terms without the stop words. */
    protected final List<String> terms(String sentence) {
        return PackOutput.of(pack(), sentence).tokens().stream()
                .filter(token -> !token.stopWord())
                .map(PackOutput.Token::term)
                .toList();
    }

    /** Asserts that a paragraph, made by taking out each {@code ¦}, is split at those places and no others. */
    protected final void assertSplits(String marked) {
        List<String> expected = List.of(marked.split("¦", -1));
        assertThat(sentences(String.join("", expected)))
                .isEqualTo(expected.stream().map(String::strip).toList());
    }

    @Test
    final void namesItsLanguage() {

        assertThat(pack().language().name()).isNotBlank();
    }

    @Test
    final void recognizesItsSampleAndFindsNothingWrongWithIt() {
        assertThat(PackOutput.of(pack(), sample()).confidence()).isGreaterThan(LanguagePack.RECOGNIZED);
        assertThat(pack().inspect(sample())).isEmpty();
    }

    @Test
    final void findsSentencesAndTermsInItsSample() {
        PackOutput.of(pack(), sample()).assertWellFormed("the sample");
        assertThat(sentences(sample())).hasSizeGreaterThan(1);
        assertThat(terms(sample())).isNotEmpty();
    }

    @Test
    final void losesNoLetterOrDigitOfItsSample() {
        List<String> words = sentences(sample()).stream()
                .flatMap(sentence -> words(sentence).stream())
                .toList();
        assertThat(lettersAndDigits(String.join("", words))).isEqualTo(lettersAndDigits(sample()));
    }

    @Test
    final void findsNoWordsWhereThereAreNone() {
        for (String text : List.of("", " ", ".", "?!", "... , ; ()", "「」。", "“”", "।", "- - -")) {
            PackOutput output = PackOutput.of(pack(), text);
            output.assertWellFormed('"' + text + '"');
            assertThat(output.tokens()).as("the words of \"%s\"", text).isEmpty();
        }
    }

    @Test
    final void copesWithRandomUnicode() {
        LanguagePack pack = pack();
        for (String text : RandomParagraphs.from(SEED, sample(), RANDOM_TEXTS)) {
            PackOutput.of(pack, text).assertWellFormed("seed " + SEED + ", text \"" + text + '"');
        }
    }

    /** A pack that takes quadratic time or recurses shows it here. */
    @Test
    final void copesWithLongRunsOfOneThing() {
        for (String unit : List.of(".", "(", "「", "a", "a.", "\"", "\u0301", "𠮷", sample().substring(0, 2))) {
            String text = sample() + unit.repeat(LONG_RUN / unit.length()) + sample();
            PackOutput.of(pack(), text).assertWellFormed("a long run of \"" + unit + '"');
        }
    }

    @Test
    final void answersTheSameEveryTimeAndOnManyThreads() throws InterruptedException, ExecutionException {
        LanguagePack pack = pack();
        List<String> texts = new ArrayList<>(RandomParagraphs.from(SEED + 1, sample(), RANDOM_TEXTS / THREADS));
        texts.add(sample());
        Callable<List<PackOutput>> run =
                () -> texts.stream().map(text -> PackOutput.of(pack, text)).toList();
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        try {
            List<Future<List<PackOutput>>> together = threads.invokeAll(Collections.nCopies(THREADS, run));
            List<PackOutput> alone = threads.submit(run).get();
            for (Future<List<PackOutput>> result : together) {
                assertThat(result.get()).as("seed %d", SEED + 1).containsExactlyElementsOf(alone);
            }
        } finally {
            threads.shutdownNow();
        }
    }

    private static String lettersAndDigits(String text) {
        int[] kept = text.codePoints().filter(Character::isLetterOrDigit).toArray();
        return new String(kept, 0, kept.length);
    }
}
