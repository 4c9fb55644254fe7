package dev.precis.algorithm.auto;

import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Fits a {@link Network} to lessons by Adam, with weight decay and a rate that falls to 0. */
final class NetworkFitter {
    private static final float RATE = 0.003f;
    /** Strong enough to cost a little on text like the corpus, for a gain on all other text. */
    private static final float DECAY = 0.35f;

    private static final int LESSONS_PER_STEP = 8;
    private static final float MOMENTUM = 0.9f;
    private static final float MEMORY = 0.999f;

    private final float[] network;
    private final List<Lesson> lessons;
    private final Random random;
    private final float[] gradient = new float[Network.SIZE];
    private final float[] means = new float[Network.SIZE];
    private final float[] squares = new float[Network.SIZE];
    private float[] activations = new float[0];
    private int steps;

    /** Takes the network to start from, which is empty for a new one. The lessons' traits become its inputs. */
    NetworkFitter(float[] base, List<Lesson> lessons, long seed) {
        this.lessons = lessons;
        random = new Random(seed);
        network = base.length == 0 ? fresh() : base.clone();
        lessons.forEach(lesson -> Network.standardize(network, lesson.traits()));
    }

    float[] network() {
        return network;
    }

    /** Learns from as many lessons as there are, and returns the mean error of their sentences before it did. */
    double pass(int pass, int passes) {
        double error = 0;
        long sentences = 0;
        for (int seen = 1; seen <= lessons.size(); seen++) {
            Lesson lesson = lessons.get(random.nextInt(lessons.size()));
            error += learn(lesson);
            sentences += lesson.size();
            if (seen % LESSONS_PER_STEP == 0 || seen == lessons.size()) {
                step(RATE * (1 - (pass + (seen - 1f) / lessons.size()) / passes));
            }
        }
        return error / sentences;
    }

    private float[] fresh() {
        float[] fresh = new float[Network.SIZE];
        double[] sums = new double[Traits.WIDTH];
        double[] sumsOfSquares = new double[Traits.WIDTH];
        for (Lesson lesson : lessons) {
            for (int index = 0; index < lesson.traits().length; index++) {
                sums[index % Traits.WIDTH] += lesson.traits()[index];
                sumsOfSquares[index % Traits.WIDTH] += lesson.traits()[index] * lesson.traits()[index];
            }
        }
        double rows = lessons.stream().mapToInt(Lesson::size).sum();
        for (int trait = 0; trait < Traits.WIDTH; trait++) {
            double mean = sums[trait] / rows;
            double variance = sumsOfSquares[trait] / rows - mean * mean;
            fresh[trait] = (float) mean;
            // A trait that never varied has taught nothing, and is ignored.
            fresh[Traits.WIDTH + trait] = variance < 1e-7 ? 0 : (float) (1 / Math.sqrt(variance));
        }
        for (int unit = Network.FIRST_UNIT; unit < fresh.length; unit += Network.UNIT) {
            // The output's weights start at 0, so an unfitted network changes nothing.
            for (int weight = unit; weight < unit + Network.OUTPUT; weight++) {
                fresh[weight] = (float) (0.1 * random.nextGaussian());
            }
        }
        return fresh;
    }

    /** Adds a lesson's gradient, and returns the sum of its sentences' absolute errors. */
    private double learn(Lesson lesson) {
        if (activations.length < lesson.size() * Network.UNITS) {
            activations = new float[lesson.size() * Network.UNITS];
        }
        float[] outputs = new float[lesson.size()];
        for (int sentence = 0; sentence < outputs.length; sentence++) {
            outputs[sentence] = Network.run(network, lesson.traits(), sentence, activations, sentence * Network.UNITS);
        }
        float[] errors = lesson.errors(outputs);
        double total = 0;
        for (int sentence = 0; sentence < errors.length; sentence++) {
            total += Math.abs(errors[sentence]);
            propagate(lesson.traits(), sentence, errors[sentence]);
        }
        return total;
    }

    private void propagate(float[] inputs, int sentence, float error) {
        for (int unit = 0; unit < Network.UNITS; unit++) {
            float activation = activations[sentence * Network.UNITS + unit];
            if (activation > 0) {
                int at = Network.FIRST_UNIT + unit * Network.UNIT;
                float blame = error * network[at + Network.OUTPUT];
                gradient[at + Network.OUTPUT] += error * activation;
                gradient[at + Network.BIAS] += blame;
                for (int trait = 0; trait < Traits.WIDTH; trait++) {
                    gradient[at + trait] += blame * inputs[sentence * Traits.WIDTH + trait];
                }
            }
        }
    }

    private void step(float rate) {
        float unbiased = (float) Math.sqrt(1 - StrictMath.pow(MEMORY, ++steps));
        for (int weight = Network.FIRST_UNIT; weight < network.length; weight++) {
            means[weight] += (1 - MOMENTUM) * (gradient[weight] - means[weight]);
            squares[weight] += (1 - MEMORY) * (gradient[weight] * gradient[weight] - squares[weight]);
            float direction = unbiased * means[weight] / ((float) Math.sqrt(squares[weight]) + 1e-8f);
            network[weight] -= rate * (direction + DECAY * network[weight]);
        }
        Arrays.fill(gradient, 0);
    }
}
