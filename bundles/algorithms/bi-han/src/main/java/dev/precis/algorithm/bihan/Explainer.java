package dev.precis.algorithm.bihan;

import dev.precis.algorithm.bihan.network.Verdict;
import dev.precis.api.algorithm.Explanation;
import dev.precis.api.text.Text;
import dev.precis.mallet.Best;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Shows what the network attended to. */
final class Explainer {
    private static final int MOST_SENTENCES = 60;

    private Explainer() {}

    static Explanation aspects(Text text, int[] aspects) {
        double[] byTerm = new double[text.termCount()];
        for (int term : aspects) {
            byTerm[term] = text.matrix().sentenceFrequency(term);
        }
        return Explanation.Weights.ofTerms("Aspect words, by how many sentences have them", text, byTerm);
    }

    /** Of a long text it shows the chosen sentences and the likeliest others. */
    static Explanation attention(Reading reading, Verdict verdict, BitSet chosen) {
        float[] chances = verdict.chances();
        int[] shown = IntStream.of(Best.of(
                        MOST_SENTENCES, chances.length, sentence -> chances[sentence] + (chosen.get(sentence) ? 1 : 0)))
                .sorted()
                .toArray();
        double most = IntStream.of(shown)
                .mapToDouble(sentence -> verdict.sentenceAttention()[sentence])
                .reduce(Float.MIN_NORMAL, Math::max);
        return new Explanation.Attention(
                "What the network attended to",
                IntStream.of(shown)
                        .mapToObj(sentence -> new Explanation.Attended(
                                sentence + 1,
                                rounded(verdict.sentenceAttention()[sentence] / most),
                                rounded(chances[sentence]),
                                chosen.get(sentence),
                                pieces(reading, sentence, verdict.wordAttention())))
                        .toList());
    }

    /** Each word weighs its share of the attention that the sentence's most attended word gets. */
    private static List<Explanation.Weight> pieces(Reading reading, int sentence, float[] attention) {
        int first = reading.usage.starts[sentence];
        double most = IntStream.range(first, reading.usage.starts[sentence + 1])
                .mapToDouble(word -> attention[word])
                .reduce(Float.MIN_NORMAL, Math::max);
        String written = reading.text.sentences().get(sentence).text();
        List<int[]> spans = new ArrayList<>();
        reading.text.pack().tokenize(written, (start, end, term, stopWord) -> spans.add(new int[] {start, end}));

        List<Explanation.Weight> pieces = new ArrayList<>();
        int shown = 0;
        for (int word = 0; word < spans.size(); word++) {
            pieces.add(new Explanation.Weight(written.substring(shown, spans.get(word)[0]), 0));
            shown = spans.get(word)[1];
            pieces.add(new Explanation.Weight(
                    written.substring(spans.get(word)[0], shown), rounded(attention[first + word] / most)));
        }
        pieces.add(new Explanation.Weight(written.substring(shown), 0));
        return pieces.stream().filter(piece -> !piece.label().isEmpty()).toList();
    }

    private static double rounded(double share) {
        return Math.rint(100 * share) / 100;
    }
}
