package dev.precis.algorithm.tgsmr;

import dev.precis.api.Option;
import dev.precis.api.Options;
import dev.precis.api.text.TermMatrix;
import dev.precis.api.text.Text;
import dev.precis.mallet.Best;
import dev.precis.mallet.Cancellation;
import dev.precis.mallet.Topics;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Joins sentences that share a leading topic, in time linear in the text: each is compared only with the few that
 * stand best for its topics, and keeps its strongest edges.
 */
final class Linker {
    static final Option NEIGHBOURS = Option.integer("neighbours", "The most edges that leave a sentence.", 16, 1, 100);
    static final Option WORD_EDGES = Option.flag("word-edges", "Strengthen edges by the words that they share.", true);
    static final Option LEANING_EDGES = Option.flag(
            "leaning-edges",
            "Lean edges to weighty sentences, and to other documents or, in a lone one, to its start.",
            true);

    private static final int LEADING_TOPICS = 2;
    private static final int CANDIDATES_PER_NEIGHBOUR = 2;
    private static final int MOST_TERMS = 100;

    /** What sharing a topic counts for, beside the rarities of shared words. It keeps synonyms joined. */
    private static final double TOPIC_ALONE = 0.3;

    /** A document that repeats itself says less than two that agree. */
    private static final double SAME_DOCUMENT = 0.1;

    private final Text text;
    private final TermMatrix matrix;
    private final Topics topics;
    private final int neighbours;
    private final boolean byWords;
    private final boolean byDocument;

    /** In a lone document, sentences build on earlier ones, so that is where their edges lead. */
    private final boolean backwards;

    private final double[] pulls;
    private final double[] rarity;

    /** The rarity of each term of the sentence that is being linked, and otherwise 0. */
    private final double[] held;

    /** A sentence that edges may lead to, with what every comparison needs of it. */
    private final class Candidate {
        private final int sentence;
        private final int document;
        private final double[] logs;
        private final double pull;
        private int comparedWith;

        Candidate(int sentence) {
            this.sentence = sentence;
            document = text.sentences().get(sentence).document();
            logs = topics.logs(sentence);
            pull = pulls[sentence] / (byWords ? Math.sqrt(1 + matrix.distinctTerms(sentence)) : 1);
            comparedWith = -1;
        }
    }

    Linker(Text text, Topics topics, double[] initialWeights, Options options) {
        this.text = text;
        this.topics = topics;
        matrix = text.matrix();
        neighbours = options.integer(NEIGHBOURS);
        byWords = options.flag(WORD_EDGES);
        boolean leaning = options.flag(LEANING_EDGES);
        byDocument = leaning && text.documentCount() > 1;
        backwards = leaning && !byDocument;
        pulls = new double[initialWeights.length];
        Arrays.setAll(pulls, sentence -> leaning ? Math.sqrt(initialWeights[sentence]) : 1);
        rarity = matrix.inverseFrequencies();
        held = new double[matrix.termCount()];
    }

    TopicGraph link() {
        int[][] leading = new int[pulls.length][];
        Arrays.setAll(leading, sentence -> topics.leading(sentence, LEADING_TOPICS));
        List<List<Candidate>> candidates = candidates(leading);
        int[][] targets = new int[pulls.length][];
        float[][] shares = new float[pulls.length][];
        for (int sentence = 0; sentence < pulls.length; sentence++) {
            Cancellation.check();
            Best edges = new Best(neighbours);
            hold(sentence, 1);
            for (int topic : leading[sentence]) {
                for (Candidate candidate : candidates.get(topic)) {
                    boolean allowed = backwards ? candidate.sentence < sentence : candidate.sentence != sentence;
                    if (allowed && candidate.comparedWith != sentence) {
                        candidate.comparedWith = sentence;
                        edges.offer(candidate.sentence, weight(sentence, candidate));
                    }
                }
            }
            hold(sentence, 0);
            targets[sentence] = edges.items();
            shares[sentence] = edges.shares();
        }
        return new TopicGraph(targets, shares);
    }

    private List<List<Candidate>> candidates(int[][] leading) {
        Best[] byTopic = new Best[topics.count()];
        Arrays.setAll(byTopic, topic -> new Best(CANDIDATES_PER_NEIGHBOUR * neighbours));
        for (int sentence = 0; sentence < leading.length; sentence++) {
            for (int topic : leading[sentence]) {
                byTopic[topic].offer(sentence, topics.share(sentence, topic) * pulls[sentence]);
            }
        }
        Map<Integer, Candidate> made = new HashMap<>();
        return Arrays.stream(byTopic)
                .map(best -> Arrays.stream(best.items())
                        .mapToObj(sentence -> made.computeIfAbsent(sentence, Candidate::new))
                        .toList())
                .toList();
    }

    private double weight(int sentence, Candidate candidate) {
        double weight = topics.similarity(sentence, candidate.logs) * candidate.pull;
        if (byDocument && text.sentences().get(sentence).document() == candidate.document) {
            weight *= SAME_DOCUMENT;
        }
        return byWords ? weight * (TOPIC_ALONE + sharedRarity(candidate.sentence)) : weight;
    }

    /** Reads only the start of a run-on "sentence", or every sentence of its topics would pay for its length. */
    private double sharedRarity(int other) {
        double shared = 0;
        int end = Math.min(matrix.end(other), matrix.start(other) + MOST_TERMS);
        for (int entry = matrix.start(other); entry < end; entry++) {
            shared += held[matrix.term(entry)];
        }
        return shared;
    }

    private void hold(int sentence, double factor) {
        for (int entry = matrix.start(sentence); entry < matrix.end(sentence); entry++) {
            held[matrix.term(entry)] = factor * rarity[matrix.term(entry)];
        }
    }
}
