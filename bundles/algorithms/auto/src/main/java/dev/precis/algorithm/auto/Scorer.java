package dev.precis.algorithm.auto;

/**
 * What was learned about one kind of input.
 *
 * @param weights those of the {@link Cues}
 * @param network a {@link Network} that corrects each sentence's forecast worth
 */
@SuppressWarnings("ArrayRecordComponent")
record Scorer(float[] weights, float[] network) {
    static Scorer untrained() {
        return new Scorer(new float[Cues.WEIGHTS], new float[0]);
    }

    /** Returns how much each sentence is expected to hold of a person's summary of so many words. */
    float[] values(Forecast forecast, Punctuation punctuation, float summaryWords) {
        float[] inputs = Network.standardize(network, Traits.of(forecast, punctuation, summaryWords));
        // The networks for collections learn from made-up sets, and carry over to real ones only in part.
        float trust = switch (forecast.outline.kind) {
            case STORIES -> 0.25f;
            case REVIEWS -> 0.5f;
            default -> 1;
        };
        float[] powers = new float[forecast.outline.size];
        float[] activations = new float[Network.UNITS];
        for (int sentence = 0; sentence < powers.length; sentence++) {
            powers[sentence] = trust * Network.run(network, inputs, sentence, activations, 0);
        }
        return Lesson.corrected(forecast.mass, powers, Lesson.sum(forecast.mass));
    }
}
