package dev.precis.networks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WordsTest {
    @Test
    void aLexiconKeepsTheWordsOfTheMostTexts() {
        Lexicon lexicon =
                Lexicon.of(Stream.of(List.of("c", "c", "c", "b", "a"), List.of("b", "a"), List.of("b")), 5, 2);
        assertThat(lexicon.words()).containsExactly("b", "a");
        assertThat(lexicon.ids(List.of("a", "c"))).containsExactly(Lexicon.FIRST + 1, Lexicon.UNKNOWN);
    }

    @Test
    void batchesHoldEachItemOnceBesideItsLike() {
        List<Integer> lengths = IntStream.range(0, 100).boxed().toList();
        List<List<Integer>> batches = Batches.shuffled(lengths, length -> length, 8, new Random(1));
        assertThat(batches.stream().flatMap(List::stream))
                .containsExactlyInAnyOrderElementsOf(lengths)
                .isNotEqualTo(lengths);
        assertThat(batches).allMatch(batch -> Collections.max(batch) - Collections.min(batch) < 8);
    }

    @Test
    void skipGramsPutWordsOfOneTopicTogetherOnEveryRun() {
        float[] vectors = SkipGram.learn(twoTopics(), 21, 8, 1, share -> {});
        assertThat(similarity(vectors, 1, 2)).isGreaterThan(similarity(vectors, 1, 12) + 0.5);
        assertThat(similarity(vectors, 20, 20)).as("a word that never occurs").isZero();
        assertThat(SkipGram.learn(twoTopics(), 21, 8, 1, share -> {})).isEqualTo(vectors);
    }

    @Test
    void skipGramsCanBeCancelled() {
        assertThatThrownBy(() -> SkipGram.learn(twoTopics(), 21, 8, 1, share -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);
    }

    private static List<int[]> twoTopics() {
        Random random = new Random(1);
        return IntStream.range(0, 1500)
                .mapToObj(line ->
                        random.ints(20, line % 2 * 10, line % 2 * 10 + 10).toArray())
                .toList();
    }

    private static double similarity(float[] vectors, int one, int other) {
        return IntStream.range(0, 8)
                .mapToDouble(at -> vectors[one * 8 + at] * vectors[other * 8 + at])
                .sum();
    }
}
