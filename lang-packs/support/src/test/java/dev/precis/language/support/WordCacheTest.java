package dev.precis.language.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WordCacheTest {
    private final List<String> computed = new ArrayList<>();
    private final WordCache<String> cache = new WordCache<>(word -> {
        computed.add(word);
        return word;
    });

    @Test
    void computesEachWordOnce() {
        List.of("ferry", "किसान", "harbourmaster", "ferry", "किसान", "harbourmaster")
                .forEach(this::get);
        assertThat(computed).containsExactly("ferry", "किसान", "harbourmaster");
    }

    @Test
    void tellsApartWordsWithTheSameHash() {
        // These letters lie at the same places in their blocks: Latin, Devanagari, and one of each.
        List<String> twins = List.of("01", "रऱ", "0ऱ", "र1");
        assertThat(twins.stream().map(this::get)).isEqualTo(twins);
    }

    @Test
    void tellsApartLongWordsByAnyOneLetter() {
        List<String> words = IntStream.range(0, 25)
                .boxed()
                .flatMap(at -> IntStream.range(0, 25).mapToObj(after -> "a".repeat(at) + "b" + "a".repeat(after)))
                .toList();

        assertThat(words.stream().map(this::get)).isEqualTo(words);
    }

    @Test
    void staysRightWhenItOverflows() {
        List<String> words =
                IntStream.range(0, 400_000).mapToObj(i -> "w" + i % 300_000).toList();
        assertThat(words.stream().filter(word -> !get(word).equals(word))).isEmpty();
    }

    @Test
    void cutsAHugeWordBetweenCharacters() {
        assertThat(get("a" + "𠮷".repeat(1_000))).isEqualTo("a" + "𠮷".repeat(31));
    }

    private String get(String word) {
        return cache.get((" " + word + " ").toCharArray(), 1, 1 + word.length());
    }
}
