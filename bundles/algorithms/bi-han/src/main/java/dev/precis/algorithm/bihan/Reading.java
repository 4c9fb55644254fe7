package dev.precis.algorithm.bihan;

import dev.precis.algorithm.bihan.network.Design;
import dev.precis.algorithm.bihan.network.Verdict;
import dev.precis.algorithm.bihan.network.Window;
import dev.precis.api.text.Sentence;
import dev.precis.api.text.Text;
import dev.precis.networks.Lexicon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A text cut into the windows that the network reads. Every word is in exactly one. */
final class Reading {
    private static final float STEPS = 10_000;

    final Text text;
    final Usage usage;
    private final List<List<Piece>> windows = new ArrayList<>();

    Reading(Text text, Design design) {
        this.text = text;
        usage = new Usage(text);
        List<Piece> document = new ArrayList<>();
        for (int index = 0; index < text.sentences().size(); index++) {
            Sentence sentence = text.sentences().get(index);
            if (sentence.position() == 0) {
                place(document, design.mostSentences());
                document = new ArrayList<>();
            }
            int length = sentence.length();
            int count = (length + design.mostWords() - 1) / design.mostWords();
            for (long piece = 0; piece < count; piece++) {
                document.add(new Piece(index, (int) (piece * length / count), (int) ((piece + 1) * length / count)));
            }
        }
        place(document, design.mostSentences());
    }

    /** Returns the pieces of each window. */
    List<List<Piece>> pieces() {
        return windows;
    }

    /**
     * Returns the windows as the network takes them, each made when it is needed.
     *
     * @param ids gives the network's id of a term
     * @param aspects the text's ids of its aspect words
     */
    Stream<Window> encode(ToIntFunction<String> ids, int[] aspects, boolean cased) {
        int[] idOf = new int[text.termCount()];
        Arrays.setAll(idOf, term -> ids.applyAsInt(text.term(term)));
        int[] aspectIds = aspects.length == 0
                ? new int[] {Lexicon.UNKNOWN}
                : IntStream.of(aspects).map(term -> idOf[term]).toArray();
        Traits traits = new Traits(text, usage, aspects, cased);
        return windows.stream().map(pieces -> {
            int[] lengths = pieces.stream().mapToInt(Piece::length).toArray();
            int[] words = new int[IntStream.of(lengths).sum()];
            int next = 0;
            for (Piece piece : pieces) {
                for (int index = piece.start(); index < piece.end(); index++) {
                    words[next++] = idOf[text.sentences().get(piece.sentence()).term(index)];
                }
            }
            return new Window(
                    lengths, words, traits.ofWords(pieces, words.length), traits.ofSentences(pieces), aspectIds);
        });
    }

    /** Joins the verdicts on the windows into one on the text. A sentence in pieces gets their mean chance. */
    Verdict join(List<Verdict> verdicts) {
        float[] chances = new float[text.sentences().size()];
        float[] sentenceAttention = new float[chances.length];
        float[] wordAttention = new float[usage.terms.ofWord.length];
        for (int window = 0; window < windows.size(); window++) {
            Verdict verdict = verdicts.get(window);
            List<Piece> pieces = windows.get(window);
            int word = 0;
            for (int index = 0; index < pieces.size(); index++) {
                Piece piece = pieces.get(index);
                int sentence = piece.sentence();
                float share =
                        (float) piece.length() / text.sentences().get(sentence).length();
                chances[sentence] += share * verdict.chances()[index];
                // Otherwise the sentences of a short window would all seem to get more.
                sentenceAttention[sentence] +=
                        share * verdict.sentenceAttention()[index] * pieces.size() / chances.length;
                for (int at = piece.start(); at < piece.end(); at++) {
                    wordAttention[usage.starts[sentence] + at] = share * verdict.wordAttention()[word++];
                }
            }
        }
        // The last digits depend on which other windows shared the batch.
        for (int sentence = 0; sentence < chances.length; sentence++) {
            chances[sentence] = Math.round(chances[sentence] * STEPS) / STEPS;
        }
        return new Verdict(chances, sentenceAttention, wordAttention);
    }

    /** Short documents share a window, so that reviews are read beside each other. */
    private void place(List<Piece> document, int most) {
        if (!windows.isEmpty() && windows.get(windows.size() - 1).size() + document.size() <= most) {
            windows.get(windows.size() - 1).addAll(document);
            return;
        }
        for (int start = 0; start < document.size(); start += most) {
            windows.add(new ArrayList<>(document.subList(start, Math.min(document.size(), start + most))));
        }
    }
}
