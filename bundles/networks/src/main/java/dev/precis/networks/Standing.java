package dev.precis.networks;

import dev.precis.api.algorithm.ModelContents;

/**
 * Where training stands at a check: all that a checkpoint holds.
 *
 * @param momentum the optimizer's running averages
 * @param best the averaged weights with the highest score so far, which they had after {@code bestStep} steps
 */
@SuppressWarnings("ArrayRecordComponent")
record Standing(
        int step, float[] weights, float[] momentum, float[] average, float[] best, int bestStep, float bestScore) {
    static Standing of(ModelContents checkpoint) {
        float[] figures = checkpoint.array("loop.figures");
        return new Standing(
                (int) figures[0],
                checkpoint.array("loop.weights"),
                checkpoint.array("loop.momentum"),
                checkpoint.array("loop.average"),
                checkpoint.array("loop.best"),
                (int) figures[1],
                figures[2]);
    }

    Standing next(int newStep, float[] newWeights, float[] newMomentum, float[] newAverage, float score) {
        return score > bestScore
                ? new Standing(newStep, newWeights, newMomentum, newAverage, newAverage, newStep, score)
                : new Standing(newStep, newWeights, newMomentum, newAverage, best, bestStep, bestScore);
    }

    ModelContents addTo(ModelContents checkpoint) {
        return checkpoint
                .with("loop.figures", step, bestStep, bestScore)
                .with("loop.weights", weights)
                .with("loop.momentum", momentum)
                .with("loop.average", average)
                .with("loop.best", best);
    }
}
