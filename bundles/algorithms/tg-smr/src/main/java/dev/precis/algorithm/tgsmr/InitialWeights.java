package dev.precis.algorithm.tgsmr;

import dev.precis.api.Option;
import dev.precis.api.Options;
import dev.precis.api.text.Sentence;
import dev.precis.api.text.TermMatrix;
import dev.precis.api.text.Text;
import dev.precis.mallet.Topics;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** What a sentence weighs before the graph is ranked: Eq. 12 to 15, and its closeness to the whole input. */
final class InitialWeights {
    static final Option TF_IDF = Option.number("tf-idf-weight", "How much frequent, telling words count.", 0.5, 0, 1);
    static final Option POSITION =
            Option.number("position-weight", "How much an early place in the paragraph counts.", 0.3, 0, 1);
    static final Option LENGTH = Option.number("length-weight", "How much a usual length counts.", 0.3, 0, 1);
    static final Option CLOSENESS =
            Option.number("closeness-weight", "How much having the whole input's topics counts.", 0.5, 0, 1);
    static final Option LEAD = Option.flag("lead", "Favour the start of each document.", true);

    /** Keeps the sum above 0 where every part is switched off. */
    private static final double LEAST = 1e-6;

    /** Later sentences all count alike, or a long report would be summarized by its first page. */
    private static final int LAST_PLACE = 100;

    private InitialWeights() {}

    static double[] of(Text text, Topics topics, Options options) {
        double[] weights = new double[text.sentences().size()];
        Arrays.fill(weights, LEAST);
        add(weights, options.number(TF_IDF), tfIdf(text.matrix()));
        add(weights, options.number(POSITION), positions(text.sentences()));
        add(weights, options.number(LENGTH), lengths(text));
        add(
                weights,
                options.number(CLOSENESS),
                IntStream.range(0, weights.length)
                        .mapToDouble(topics::closeness)
                        .toArray());
        if (options.flag(LEAD)) {
            for (int sentence = 0; sentence < weights.length; sentence++) {
                int place =
                        Math.min(LAST_PLACE, 1 + text.sentences().get(sentence).position());
                // Where there are several documents, their agreement is the better guide.
                weights[sentence] /= text.documentCount() > 1 ? Math.sqrt(place) : place;
            }
        }
        return weights;
    }

    /** Eq. 12, over the highest value. A term's frequency is that in the whole input, and its rarity is by sentence. */
    static double[] tfIdf(TermMatrix matrix) {
        double[] rarity = matrix.inverseFrequencies();
        double[] byTerm = new double[matrix.termCount()];
        for (int entry = 0; entry < matrix.entryCount(); entry++) {
            byTerm[matrix.term(entry)] += matrix.count(entry) * rarity[matrix.term(entry)];
        }
        return Scores.overHighest(matrix.sums(byTerm));
    }

    /** Eq. 13: (n + 1 - i) / n for sentence i of the n in a paragraph. */
    static double[] positions(List<Sentence> sentences) {
        double[] positions = new double[sentences.size()];
        int start = 0;
        for (int end = 1; end <= positions.length; end++) {
            if (end == positions.length
                    || sentences.get(end).position() == 0
                    || sentences.get(end).paragraph() != sentences.get(start).paragraph()) {
                for (int sentence = start; sentence < end; sentence++) {
                    positions[sentence] = (double) (end - sentence) / (end - start);
                }
                start = end;
            }
        }
        return positions;
    }

    /** Eq. 14 over its peak, so that it runs to 1 like the other parts. */
    static double[] lengths(Text text) {
        double mean = text.meanSentenceLength();
        double[] squares = new double[text.sentences().size()];
        double variance = 0;
        for (int sentence = 0; sentence < squares.length; sentence++) {
            double deviation = text.sentences().get(sentence).length() - mean;
            squares[sentence] = deviation * deviation;
            variance += squares[sentence] / squares.length;
        }
        double[] lengths = new double[squares.length];
        for (int sentence = 0; sentence < squares.length; sentence++) {
            lengths[sentence] = variance == 0 ? 1 : StrictMath.exp(-squares[sentence] / (2 * variance));
        }
        return lengths;
    }

    private static void add(double[] weights, double factor, double[] part) {
        for (int sentence = 0; sentence < weights.length; sentence++) {
            weights[sentence] += factor * part[sentence];
        }
    }
}
