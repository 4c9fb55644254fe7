package dev.precis.algorithm.auto;

/**
 * What one example teaches the {@link Network}.
 *
 * @param traits the rows of its sentences
 * @param forecast what each sentence's concepts were forecast to be worth
 * @param held what they turned out to be worth
 */
@SuppressWarnings("ArrayRecordComponent")
record Lesson(float[] traits, float[] forecast, float[] held) {
    /** No factor passes e to this power, or its inverse. */
    private static final float WIDEST = 6;

    /** Multiplies each worth by e to a power, and then scales them all to a total. */
    static float[] corrected(float[] worths, float[] powers, float total) {
        float[] corrected = new float[worths.length];
        for (int sentence = 0; sentence < worths.length; sentence++) {
            corrected[sentence] =
                    worths[sentence] * (float) StrictMath.exp(Math.max(-WIDEST, Math.min(WIDEST, powers[sentence])));
        }
        float sum = sum(corrected);
        for (int sentence = 0; sum > 0 && sentence < worths.length; sentence++) {
            corrected[sentence] *= total / sum;
        }
        return corrected;
    }

    static float sum(float[] worths) {
        float sum = 0;
        for (float worth : worths) {
            sum += worth;
        }
        return sum;
    }

    int size() {
        return held.length;
    }

    /**
     * Returns the gradient of the cross-entropy between how some powers share the text's worth among its sentences and
     * how the references did. How much the references copy in all does not count.
     */
    float[] errors(float[] powers) {
        float[] errors = corrected(forecast, powers, sum(held));
        for (int sentence = 0; sentence < errors.length; sentence++) {
            errors[sentence] -= held[sentence];
        }
        return errors;
    }
}
