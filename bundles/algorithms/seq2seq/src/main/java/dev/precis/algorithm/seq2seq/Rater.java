package dev.precis.algorithm.seq2seq;

import dev.precis.api.algorithm.ModelContents;
import dev.precis.api.language.Prose;
import dev.precis.api.text.Sentence;
import dev.precis.networks.Weights;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says which sentences are worth rewriting: a linear model, fitted to where the references took their words from. */
final class Rater {
    private static final int[] POSITIONS = {0, 1, 2, 3, 4, 6, 9, 14};
    private static final int FEATURES = POSITIONS.length + 16;
    private static final int PASSES = 8;
    private static final double STEP = 0.2;
    private static final Pattern QUOTE = Pattern.compile("[\"“”「]");
    private static final Pattern DIGIT = Pattern.compile("\\p{Nd}");

    private final float[] weights;

    /** The features of each sentence of a text, and how much of the references came from it. */
    @SuppressWarnings("ArrayRecordComponent")
    record Lesson(float[][] features, double[] used) {}

    Rater(ModelContents contents) {
        weights = Weights.read(contents, "rater", FEATURES);
    }

    /** Fits a softmax over each text's sentences, by AdaGrad. */
    static ModelContents learn(ModelContents contents, List<Lesson> lessons) {
        float[] weights = new float[FEATURES];
        double[] squares = new double[FEATURES];
        for (int pass = 0; pass < PASSES; pass++) {
            for (Lesson lesson : lessons) {
                double[] gradient = gradient(weights, lesson);
                for (int feature = 0; feature < FEATURES; feature++) {
                    squares[feature] += gradient[feature] * gradient[feature];
                    weights[feature] += (float) (STEP * gradient[feature] / Math.sqrt(1 + squares[feature]));
                }
            }
        }
        return contents.with("rater", weights);
    }

    double rate(Article article, int sentence) {
        return dot(weights, features(article, sentence));
    }

    static float[] features(Article article, int index) {
        Sentence sentence = article.sentence(index);
        int[] terms = article.terms(index);
        double spread = 0;
        double newSpread = 0;
        int fresh = 0;
        int inTitle = 0;
        int inLead = 0;
        for (int term : terms) {
            double weight = Math.log(Math.min(20, article.spread(term)));
            spread += weight;
            newSpread += article.isFirstIn(term, index) ? weight : 0;
            fresh += article.isFirstIn(term, index) ? 1 : 0;
            inTitle += article.isInTitle(term) ? 1 : 0;
            inLead += article.isInLead(term) ? 1 : 0;
        }
        double count = terms.length + 1;
        String text = sentence.text();
        Prose.Standing standing = article.standing(index);
        double[] figures = {
            Math.log1p(sentence.position()),
            Math.log1p(sentence.document()),
            Math.log1p(Math.min(60, sentence.length())) - 3,
            sentence.length() < 8 ? 1 : 0,
            count / (sentence.length() + 1),
            spread / count,
            newSpread / count,
            Math.log1p(newSpread),
            fresh / count,
            inTitle / count,
            inLead / count,
            QUOTE.matcher(text).find() ? 1 : 0,
            QUOTE.matcher(text).lookingAt() ? 1 : 0,
            DIGIT.matcher(text).find() ? 1 : 0,
            text.endsWith("?") || text.endsWith("？") ? 1 : 0,
            standing == Prose.Standing.ALONE ? 0 : 1
        };
        float[] features = new float[FEATURES];
        for (int at = 0; at < FEATURES; at++) {
            features[at] = at < figures.length
                    ? (float) figures[at]
                    : sentence.position() <= POSITIONS[at - figures.length] ? 1 : 0;
        }
        return features;
    }

    private static double[] gradient(float[] weights, Lesson lesson) {
        double[] odds = Stream.of(lesson.features())
                .mapToDouble(features -> Math.exp(dot(weights, features)))
                .toArray();
        double scale =
                DoubleStream.of(lesson.used()).sum() / DoubleStream.of(odds).sum();
        double[] gradient = new double[FEATURES];
        for (int sentence = 0; sentence < odds.length; sentence++) {
            double error = lesson.used()[sentence] - scale * odds[sentence];
            for (int feature = 0; feature < FEATURES; feature++) {
                gradient[feature] += error * lesson.features()[sentence][feature];
            }
        }
        return gradient;
    }

    private static double dot(float[] weights, float[] features) {
        return IntStream.range(0, FEATURES)
                .mapToDouble(at -> weights[at] * features[at])
                .sum();
    }
}
