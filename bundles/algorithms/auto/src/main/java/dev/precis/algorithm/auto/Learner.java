package dev.precis.algorithm.auto;

import dev.precis.api.text.Sentence;
import dev.precis.api.text.Text;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Learns the weights of one kind of input's {@link Cues} in a single pass. Each example is forecast before the weights learn
 * from it, so the network's lessons hold forecasts that are as fallible as those for a new text.
 */
final class Learner {
    private static final float COUNT_RATE = 0.05f;
    private static final float WORD_RATE = 0.12f;
    private static final float STYLE_RATE = 0.05f;
    /** AdaGrad's sum of squares starts here, which keeps a word that was seen once from mattering. */
    private static final float CAUTION = 2;
    /** A sentence's errors are larger than a concept's. */
    private static final float STYLE_CAUTION = 50;
    /** Chances are learned as for a reference of this many words, so that headlines and abstracts can be mixed. */
    private static final float USUAL_REFERENCE = 45;
    /** The network learns from the latest so many sentences, which bounds the memory. */
    private static final int MOST_ROWS = 500_000;
    /** Weights are rounded to multiples of one over this, so that the model's file compresses. */
    private static final float GRAIN = 128;

    /** Text that is compared by its characters holds about three times the worth, which must not drown the rest. */
    private static final float UNSPACED_SAY = 0.35f;

    private final Kind kind;
    private final float[] weights;
    private final float[] squares = new float[Cues.WEIGHTS];
    private final Deque<Lesson> lessons = new ArrayDeque<>();
    private int rows;

    Learner(Kind kind, Scorer base) {
        this.kind = kind;
        weights = base.weights().clone();
    }

    void learn(Text text, List<Text> references) {
        Outline outline = new Outline(text, kind);
        Concepts concepts = new Concepts(outline);
        Forecast forecast = new Forecast(outline, concepts, weights);
        float[] shares = shares(text, concepts, references);
        double allWords = references.stream()
                .flatMap(reference -> reference.sentences().stream())
                .mapToInt(Sentence::length)
                .sum();
        float words = (float) Math.max(1, allWords / Math.max(1, references.size()));
        float offset = Forecast.USUAL_ODDS + (float) StrictMath.log(words / USUAL_REFERENCE);
        Cues cues = forecast.cues;
        float say = text.pack().language().spacesWords() ? 1 : UNSPACED_SAY;
        float[] held = new float[concepts.size];
        for (int concept = 0; concept < concepts.size; concept++) {
            cues.ofConcept(concept, forecast.odds);
            step(cues, Forecast.chance(cues.sum(weights) + offset) - shares[concept], COUNT_RATE, WORD_RATE, CAUTION);
            held[concept] = say * concepts.heft(concept) * shares[concept];
        }
        Lesson lesson =
                new Lesson(Traits.of(forecast, new Punctuation(outline), words), forecast.mass, concepts.sums(held));
        float[] errors = lesson.errors(forecast.style);
        for (int sentence = 0; sentence < outline.size; sentence++) {
            cues.ofSentence(sentence);
            step(cues, errors[sentence], STYLE_RATE, STYLE_RATE, STYLE_CAUTION);
        }
        remember(lesson);
    }

    int sentences() {
        return rows;
    }

    float[] weights() {
        float[] rounded = new float[weights.length];
        for (int slot = 0; slot < rounded.length; slot++) {
            rounded[slot] = Math.round(weights[slot] * GRAIN) / GRAIN;
        }
        return rounded;
    }

    List<Lesson> lessons() {
        return List.copyOf(lessons);
    }

    /** Returns the share of the references that hold each concept. */
    private static float[] shares(Text text, Concepts concepts, List<Text> references) {
        Map<String, Integer> ids = new HashMap<>();
        for (int term = 0; term < text.termCount(); term++) {
            ids.put(text.term(term), term);
        }
        float[] shares = new float[concepts.size];
        for (Text reference : references) {
            BitSet held = new BitSet();
            for (Sentence sentence : reference.sentences()) {
                int previous = -1;
                for (int word = 0; word < sentence.length(); word++) {
                    int term = ids.getOrDefault(reference.term(sentence.term(word)), -1);
                    if (term >= 0) {
                        held.set(term);
                        if (previous >= 0 && concepts.pair(previous, term) > 0) {
                            held.set(concepts.pair(previous, term));
                        }
                    }
                    previous = term;
                }
            }
            held.stream().forEach(concept -> shares[concept] += 1f / references.size());
        }
        return shares;
    }

    /** Takes one step of AdaGrad for the cues that were last asked for. */
    private void step(Cues cues, float error, float countRate, float wordRate, float caution) {
        for (int cue = 0; cue < cues.size; cue++) {
            int slot = cues.slots[cue];
            squares[slot] += error * error;
            weights[slot] -=
                    (Cues.isWord(slot) ? wordRate : countRate) * error / (float) Math.sqrt(squares[slot] + caution);
        }
    }

    private void remember(Lesson lesson) {
        lessons.addLast(lesson);
        rows += lesson.size();
        while (rows > MOST_ROWS && lessons.size() > 1) {
            rows -= lessons.removeFirst().size();
        }
    }
}
