package dev.precis.algorithm.bihan.network;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precis.api.algorithm.ModelContents;
import dev.precis.networks.NetworkChecks;
import dev.precis.networks.Setup;
import dev.precis.networks.Weights;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NetworkTest {
    private static final int WORDS = 5;
    private static final Design TINY = tiny(true, true);

    private final Random random = new Random(1);

    /** The graph has every custom layer, and its sentences and windows are of unequal lengths. */
    @Test
    void everyGradientMatchesFiniteDifferences() {
        Network network = Network.toTrain(Setup.exact(), TINY, WORDS);
        NetworkChecks.scramble(network.graph());

        assertThat(NetworkChecks.gradients(network.graph(), network.encode(List.of(lesson(2), lesson(1, 3, 2)))))
                .isTrue();
    }

    @Test
    void paddingAndNeighboursChangeNothing() {
        Network network = scrambled(TINY);
        List<Window> windows = List.of(window(1), window(3, 9, 1, 4), window(2, 2), window(5, 1, 1, 7, 2, 8));

        assertThat(Stream.<Function<Verdict, float[]>>of(
                        Verdict::chances, Verdict::sentenceAttention, Verdict::wordAttention))
                .allMatch(part -> NetworkChecks.padding(
                        windows,
                        batch -> network.judge(batch).stream().map(part).toList()));
    }

    @Test
    void aLevelWithoutAttentionWeighsEvenly() {
        Window window = window(4, 2);
        Verdict ofWords = scrambled(tiny(true, false)).judge(List.of(window)).get(0);
        Verdict ofSentences =
                scrambled(tiny(false, true)).judge(List.of(window)).get(0);

        assertThat(ofWords.sentenceAttention()).containsExactly(0.5f, 0.5f);
        assertThat(ofWords.wordAttention()).doesNotHaveDuplicates();
        assertThat(ofSentences.wordAttention()).containsExactly(0.25f, 0.25f, 0.25f, 0.25f, 0.5f, 0.5f);
        assertThat(ofSentences.sentenceAttention()).doesNotHaveDuplicates();
    }

    @Test
    void otherAspectsMoveBothAttentions() {
        Window one = window(4, 2);
        Window other = new Window(one.lengths(), one.words(), one.wordTraits(), one.sentenceTraits(), new int[] {4});

        List<Verdict> verdicts = scrambled(TINY).judge(List.of(one, other));

        assertThat(Math.abs(verdicts.get(0).wordAttention()[0] - verdicts.get(1).wordAttention()[0]))
                .isGreaterThan(1e-4f);
        assertThat(Math.abs(
                        verdicts.get(0).sentenceAttention()[0] - verdicts.get(1).sentenceAttention()[0]))
                .isGreaterThan(1e-4f);
    }

    private static Design tiny(boolean wordAttention, boolean sentenceAttention) {
        return new Design(1, 1, 2, 2, 1, wordAttention, sentenceAttention, 9, 9);
    }

    private static Network scrambled(Design design) {
        Network trained = Network.toTrain(Setup.exact(), design, WORDS);
        NetworkChecks.scramble(trained.graph());
        return Network.toUse(design, WORDS).load(Weights.addTo(ModelContents.EMPTY, trained.graph()));
    }

    private Lesson lesson(int... lengths) {
        Window window = window(lengths);
        float[] labels = new float[lengths.length];
        labels[0] = 0.8f;
        return new Lesson(window, labels, traits(2 * window.words().length));
    }

    private Window window(int... lengths) {
        int words = IntStream.of(lengths).sum();
        return new Window(
                lengths, random.ints(words, 0, WORDS).toArray(), traits(words), traits(lengths.length), new int[] {1, 2
                });
    }

    private byte[] traits(int count) {
        byte[] traits = new byte[count];
        for (int index = 0; index < count; index++) {
            traits[index] = Window.trait(random.nextDouble() / 3);
        }
        return traits;
    }
}
