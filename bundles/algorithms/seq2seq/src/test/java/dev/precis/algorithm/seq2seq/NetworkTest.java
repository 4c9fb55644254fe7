package dev.precis.algorithm.seq2seq;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.precis.networks.NetworkChecks;
import dev.precis.networks.Setup;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NetworkTest {
    private static final List<Pair> PAIRS = List.of(
            Samples.pair("The ferry sank", "ferry sank , says police"),
            Samples.pair("A storm hit the ferry and the old pier", "storm hit the pier"),
            Samples.pair("Police left", "left"));

    private final Network network = new Network(Setup.exact(), Samples.glossary(), 2);

    NetworkTest() {
        NetworkChecks.scramble(network.graph());
    }

    @Test
    void everyGradientMatchesFiniteDifferences() {
        assertThat(NetworkChecks.gradients(network.graph(), network.lesson(PAIRS.subList(0, 2))))
                .isTrue();
    }

    @Test
    void paddingChangesNothing() {
        assertThat(NetworkChecks.padding(PAIRS, network::logChances)).isTrue();
    }

    @Test
    void theSearchGivesEachLineTheChanceThatTrainingGivesIt() {
        List<Beam.Order> orders = List.of(
                new Beam.Order(
                        Samples.spelling(Samples.ENGLISH, "A storm hit the ferry and the pier"), Samples.ROOMY, 3, 3),
                new Beam.Order(Samples.spelling(Samples.ENGLISH, "Police left at the end"), Samples.ROOMY, 2, 2));
        List<List<Line>> found = Beam.search(network, orders);
        for (int index = 0; index < orders.size(); index++) {
            assertThat(found.get(index)).isNotEmpty();
            for (Line line : found.get(index)) {
                List<String> keys =
                        line.steps().stream().map(step -> step.word().key()).toList();
                float[] forced = network.logChances(
                                List.of(new Pair(orders.get(index).passage().source(), keys)))
                        .get(0);
                assertThat(line.logChance())
                        .isCloseTo(
                                IntStream.range(0, forced.length)
                                        .mapToDouble(at -> forced[at])
                                        .sum(),
                                within(0.01));
            }
        }
    }
}
