package dev.precis.algorithm.auto;

/**
 * Tilts the sentences' values towards a query. A long query that most sentences of a set bear on names the subject, and changes
 * little. Any other is a question, and its best match leads however minor it is in the text.
 */
final class QueryTilt {
    /** The best match gains this many times the worth of an average sentence of its length. */
    private static final double BONUS = 2;
    /** The sentence after a match, which may answer or explain it, gets this share of its relevance. */
    private static final double CARRIED = 0.25;

    /** A query with so many of the text's terms may be the statement of a topic. */
    private static final double TOPIC_TERMS = 8;

    private QueryTilt() {}

    /** Takes the ids of the query's terms, of which there is at least one. */
    static void apply(Outline outline, int[] queryTerms, float[] values) {
        double[] matches = outline.text.matrix().matches(queryTerms);
        double best = 0;
        double matching = 0;
        double total = 0;
        for (int sentence = 0; sentence < values.length; sentence++) {
            best = Math.max(best, matches[sentence]);
            matching += matches[sentence] > 0 ? 1 : 0;
            total += values[sentence];
        }
        double breadth = matching
                / values.length
                * Math.min(1, queryTerms.length / TOPIC_TERMS)
                * (outline.kind.isCollection() ? 1 : 0.25);
        // What a sentence with none of the query keeps: little under a question, and most under a topic.
        double floor = Math.min(1.3 * Math.sqrt(breadth), StrictMath.cbrt(breadth));
        double pointed = (1 - breadth) * (1 - breadth) * (1 - breadth);
        for (int sentence = 0; best > 0 && sentence < values.length; sentence++) {
            double carried = outline.sentence(sentence).position() > 0 ? CARRIED * matches[sentence - 1] : 0;
            double relevance = Math.max(matches[sentence], carried) / best;
            double bonus = pointed * BONUS * relevance * relevance * total * outline.length(sentence) / outline.words;
            values[sentence] = (float) ((values[sentence] + bonus) * (floor + (1 - floor) * relevance));
        }
    }
}
