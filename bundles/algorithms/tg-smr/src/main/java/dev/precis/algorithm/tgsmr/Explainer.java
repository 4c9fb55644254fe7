package dev.precis.algorithm.tgsmr;

import dev.precis.api.algorithm.Explanation;
import dev.precis.api.algorithm.Explanation.Edge;
import dev.precis.api.algorithm.Explanation.Node;
import dev.precis.api.algorithm.Explanation.Weight;
import dev.precis.api.text.Text;
import dev.precis.mallet.Best;
import dev.precis.mallet.Topics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Shows a text's topics by their top words, and the top of its sentence graph. */
record Explainer(Text text, Topics topics) {
    private static final int MOST_TOPICS = 24;
    private static final int WORDS_PER_TOPIC = 6;
    private static final int WORDS_PER_GROUP = 3;
    private static final int MOST_NODES = 24;

    Explanation topicShares() {
        return new Explanation.Weights(
                "Topics, by their share of the text",
                Arrays.stream(Best.of(MOST_TOPICS, topics.count(), topics::share))
                        .mapToObj(topic -> new Weight(name(topic, WORDS_PER_TOPIC), topics.share(topic)))
                        .filter(weight -> !weight.label().isEmpty())
                        .toList());
    }

    /** Returns the summary's sentences and the highest ranked of the rest, with the edges among them. */
    Explanation graph(TopicGraph graph, double[] ranks, BitSet picked) {
        double[] weights = Scores.overHighest(ranks);
        int[] shown = Best.of(MOST_NODES, ranks.length, sentence -> weights[sentence] + (picked.get(sentence) ? 1 : 0));
        Arrays.sort(shown);
        Map<Integer, String> groups = new HashMap<>();
        List<Node> nodes = new ArrayList<>();
        List<Edge> edges = new ArrayList<>();
        for (int from = 0; from < shown.length; from++) {
            int sentence = shown[from];
            String group = Arrays.stream(topics.leading(sentence, 1))
                    .mapToObj(topic -> groups.computeIfAbsent(topic, unused -> name(topic, WORDS_PER_GROUP)))
                    .findAny()
                    .orElse("");
            nodes.add(new Node(text.sentences().get(sentence).text(), weights[sentence], group, picked.get(sentence)));
            for (int to = 0; to < shown.length; to++) {
                double weight = graph.weight(sentence, shown[to]);
                if (weight > 0) {
                    edges.add(new Edge(from, to, weight));
                }
            }
        }
        return new Explanation.Graph("The highest ranked sentences, by their leading topic", nodes, edges);
    }

    private String name(int topic, int words) {
        return Arrays.stream(topics.topTerms(topic, words))
                .mapToObj(text::spelling)
                .collect(Collectors.joining(", "));
    }
}
