package dev.precis.algorithm.bihan;

import com.carrotsearch.hppc.LongHashSet;
import dev.precis.algorithm.bihan.network.Lesson;
import dev.precis.algorithm.bihan.network.Window;
import dev.precis.api.text.Sentence;
import dev.precis.api.text.Text;
import dev.precis.api.training.Example;
import dev.precis.api.training.Oracle;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the network should say of an example's sentences and words. */
final class Labels {
    /** A sentence with this ROUGE-2 against the references, or more, is wholly right. */
    private static final double FULL_MARKS = 0.5;

    private final Text text;
    private final float[] sentences;
    private final List<LongHashSet> references;

    /**
     * Mixes two labels. Greedy ROUGE picks a few sentences and calls their equals wrong; a sentence's own ROUGE-2 grades
     * them all, but is blind to repeats.
     *
     * @param greedyShare what the first counts for, unless a person ticked the sentences
     */
    Labels(Example example, double greedyShare) {
        text = example.text();
        Oracle oracle = new Oracle(example);
        int most = example.references().stream()
                .mapToInt(reference -> reference.sentences().size())
                .max()
                .orElse(1);
        boolean[] picked = oracle.labels(most);
        double share = example.ticked().isEmpty() ? greedyShare : 1;
        sentences = new float[picked.length];
        for (int sentence = 0; sentence < picked.length; sentence++) {
            double graded = Math.min(1, oracle.rouge2(sentence) / FULL_MARKS);
            sentences[sentence] = (float) ((picked[sentence] ? share : 0) + (1 - share) * graded);
        }
        Map<String, Integer> ids = new HashMap<>();
        for (int term = 0; term < text.termCount(); term++) {
            ids.put(text.term(term), term);
        }
        references = example.references().stream()
                .map(reference -> grams(reference, ids))
                .toList();
    }

    Lesson lesson(Window window, List<Piece> pieces) {
        float[] ofPieces = new float[pieces.size()];
        byte[] ofWords = new byte[2 * window.words().length];
        int next = 0;
        for (int index = 0; index < ofPieces.length; index++) {
            Piece piece = pieces.get(index);
            Sentence sentence = text.sentences().get(piece.sentence());
            ofPieces[index] = sentences[piece.sentence()];
            for (int at = piece.start(); at < piece.end(); at++) {
                ofWords[next++] = share(key(-1, sentence.term(at)));
                ofWords[next++] = at == 0 ? 0 : share(key(sentence.term(at - 1), sentence.term(at)));
            }
        }
        return new Lesson(window, ofPieces, ofWords);
    }

    private byte share(long gram) {
        int count = 0;
        for (LongHashSet reference : references) {
            count += reference.contains(gram) ? 1 : 0;
        }
        return Window.trait((double) count / references.size());
    }

    /** Returns a reference's terms and pairs, by the ids that they have in the text. */
    private static LongHashSet grams(Text reference, Map<String, Integer> ids) {
        LongHashSet grams = new LongHashSet();
        for (Sentence sentence : reference.sentences()) {
            int previous = -1;
            for (int at = 0; at < sentence.length(); at++) {
                int term = ids.getOrDefault(reference.term(sentence.term(at)), -1);
                grams.addAll(key(-1, term), key(previous, term));
                previous = term;
            }
        }
        return grams;
    }

    private static long key(int previous, int term) {
        return (previous + 1L) << Integer.SIZE | (term + 1L);
    }
}
