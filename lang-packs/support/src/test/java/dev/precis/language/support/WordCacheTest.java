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
    void tellsApartWordsThatSimplerHashesConfuse() {
        List<String> twins = List.of("Aa", "BB", "aA", "01", "रऱ", "0ऱ", "", "\0", "\0\0");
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
    void remembersWhileItGrowsAndStartsOverWhenFull() {
        IntStream.range(0, 60_000).forEach(i -> get("w" + i));
        get("w0");
        assertThat(computed).hasSize(60_000);

        IntStream.range(60_000, 70_000).forEach(i -> get("w" + i));
        get("w0");
        assertThat(computed).hasSize(70_001);
    }

    @Test
    void staysRightOnManyThreads() {
        WordCache<String> shared = new WordCache<>(word -> word, 2_048);

        assertThat(IntStream.range(0, 200_000)
                        .parallel()
                        .mapToObj(i -> "w" + i * 7 % 3_000)
                        .filter(word -> !shared.get(word).equals(word)))
                .isEmpty();
    }

    @Test
    void cutsAHugeWordBetweenCharacters() {
        assertThat(get("a" + "𠮷".repeat(1_000))).isEqualTo("a" + "𠮷".repeat(31));
    }

    private String get(String word) {
        return cache.get((" " + word + " ").toCharArray(), 1, 1 + word.length());
    }
}
