package dev.precis.networks;

/**
 * How long a {@link TrainingLoop} runs.
 *
 * @param stepsPerCheck the batches between two checks, each of which scores the weights and saves a checkpoint. A short
 *     epoch ends in a check too.
 * @param patience how many checks without a better score end the run
 * @param averagedSteps about how many steps' weights are averaged into those that are scored and kept
 */
public record Schedule(int epochs, int batchSize, int stepsPerCheck, int patience, int averagedSteps) {}
