package dev.precis.algorithm.auto;

/** How likely each concept is to be in a person's summary, and how much each sentence sounds like one. */
final class Forecast {
    /** The log-odds of a concept at large. */
    static final float USUAL_ODDS = -3;

    private static final int STEPS = 64;
    private static final int WIDEST_ODDS = 12;
    private static final float[] LOGISTIC = new float[2 * WIDEST_ODDS * STEPS + 1];

    static {
        for (int step = 0; step < LOGISTIC.length; step++) {
            LOGISTIC[step] = (float) (1 / (1 + StrictMath.exp(WIDEST_ODDS - (double) step / STEPS)));
        }
    }

    final Outline outline;
    final Concepts concepts;
    final Cues cues;
    /** The log-odds of each concept. */
    final float[] odds;
    /** What covering each concept is worth: its chance times its {@link Concepts#heft}. */
    final float[] worth;
    /** The worth of all of each sentence's concepts. */
    final float[] mass;
    /** The logarithm of the factor by which each sentence's wording says that it holds more than its mass. */
    final float[] style;

    Forecast(Outline outline, Concepts concepts, float[] weights) {
        this.outline = outline;
        this.concepts = concepts;
        cues = new Cues(outline, concepts);
        odds = cues.odds(weights, USUAL_ODDS);
        worth = new float[concepts.size];

        for (int concept = 0; concept < concepts.size; concept++) {
            worth[concept] = concepts.heft(concept) * chance(odds[concept]);
        }
        mass = concepts.sums(worth);
        style = new float[outline.size];
        for (int sentence = 0; sentence < style.length; sentence++) {
            cues.ofSentence(sentence);
            style[sentence] = cues.sum(weights);
        }
    }

    static float chance(float odds) {
        return LOGISTIC[Math.max(0, Math.min(LOGISTIC.length - 1, (int) ((odds + WIDEST_ODDS) * STEPS + 0.5f)))];
    }
}
