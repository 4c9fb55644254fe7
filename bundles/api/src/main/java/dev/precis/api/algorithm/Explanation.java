package dev.precis.api.algorithm;

import dev.precis.api.text.Text;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Why an algorithm decided as it did, as plain data that a client can draw. */
public sealed interface Explanation {
    String title();

    /** Words or other labels, each with a weight from 0 to 1, the heaviest first. */
    record Weights(String title, List<Weight> weights) implements Explanation {
        private static final int MOST_TERMS = 20;

        /** Lists the heaviest terms of a text, given a weight on any scale for each term id. */
        public static Weights ofTerms(String title, Text text, double[] byTerm) {
            double most = Arrays.stream(byTerm).max().orElse(0);
            return new Weights(
                    title,
                    IntStream.range(0, byTerm.length)
                            .filter(term -> byTerm[term] > 0)
                            .boxed()
                            .sorted(Comparator.comparingDouble(term -> -byTerm[term]))
                            .limit(MOST_TERMS)
                            .map(term -> new Weight(text.spelling(term), byTerm[term] / most))
                            .toList());
        }
    }

    /** A label with its weight. */
    record Weight(String label, double weight) {}

    /** Labelled nodes and the edges between them. */
    record Graph(String title, List<Node> nodes, List<Edge> edges) implements Explanation {}

    /**
     * A node of a graph, usually a sentence.
     *
     * @param weight from 0 to 1
     * @param group the name of what it belongs to, or empty; the nodes of a group are drawn together, in one colour
     * @param chosen whether it is in the summary
     */
    record Node(String label, double weight, String group, boolean chosen) {}

    /** An edge between two nodes, which are named by their index. */
    record Edge(int from, int to, double weight) {}

    /** A value from 0 to 1 for each row and column: a heat map, an attention matrix or an alignment. */
    record Grid(String title, List<String> rows, List<String> columns, List<List<Double>> values, List<Mark> marks)
            implements Explanation {
        public Grid(String title, List<String> rows, List<String> columns, List<List<Double>> values) {
            this(title, rows, columns, values, List.of());
        }
    }

    /**
     * Part of a row's label that is to stand out. Its offsets count code points.
     *
     * @param name what it is, such as "subject"; marks of one name look alike
     */
    record Mark(int row, int start, int end, String name) {}

    /**
     * An example, and the phrases of the text that could take the place of each of its phrases.
     *
     * @param slots the example's phrases, in order; empty where no example was followed
     * @param source the sentences that the summary draws on
     */
    record Alignment(String title, List<Slot> slots, List<Passage> source) implements Explanation {}

    /** A phrase of an example, with its best candidates first. */
    record Slot(String phrase, List<Candidate> candidates) {}

    /**
     * A phrase of the text that is linked to a slot.
     *
     * @param sentence the number of its sentence, from 1
     * @param measures the names of the measures that link it
     * @param score from 0 to 1
     * @param chosen whether it is on the best path
     */
    record Candidate(String phrase, int sentence, List<String> measures, double score, boolean chosen) {}

    /** A sentence, with its number from 1, cut into pieces that add up to it. */
    record Passage(int sentence, List<Piece> pieces) {}

    /**
     * A part of a sentence.
     *
     * @param used whether the summary has it
     */
    record Piece(String text, boolean used) {}

    /** Sentences in reading order, with the attention that each of them and each of their words got. */
    record Attention(String title, List<Attended> sentences) implements Explanation {}

    /**
     * A sentence under attention. All its figures run from 0 to 1.
     *
     * @param sentence its number, from 1
     * @param chance how likely it is to belong in the summary
     * @param pieces its words and what lies between them, which add up to it
     */
    record Attended(int sentence, double weight, double chance, boolean chosen, List<Weight> pieces) {}
}
