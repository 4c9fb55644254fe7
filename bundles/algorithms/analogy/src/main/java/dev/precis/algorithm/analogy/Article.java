package dev.precis.algorithm.analogy;

import dev.precis.api.language.Phrase;
import dev.precis.api.language.Phrase.Use;
import dev.precis.api.language.Phrases;
import dev.precis.api.text.Sentence;
import dev.precis.api.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** The phrases of a text's opening sentences, in one list, where they name each other by their index in it. */
final class Article {
    /** News says what matters early, and the bound keeps the search's time the same for any length of text. */
    private static final int MOST_SENTENCES = 30;

    private static final int LONGEST_SENTENCE = 1_000;

    private final List<Sentence> sentences = new ArrayList<>();
    private final List<Phrase> phrases = new ArrayList<>();
    private final List<Integer> sentenceOfPhrase = new ArrayList<>();

    /** Takes the openings of several documents in equal parts. */
    Article(Text text) {
        Phrases parser = text.pack().capability(Phrases.class).orElseThrow();
        int perDocument = Math.max(1, MOST_SENTENCES / text.documentCount());
        text.sentences().stream()
                .filter(sentence ->
                        sentence.position() < perDocument && sentence.text().length() <= LONGEST_SENTENCE)
                .limit(MOST_SENTENCES)
                .takeWhile(sentence -> !hasUnusableLead())
                .forEach(sentence -> add(sentence, parser.phrases(sentence.text())));
    }

    List<Sentence> sentences() {
        return sentences;
    }

    List<Phrase> phrases() {
        return phrases;
    }

    Phrase phrase(int index) {
        return phrases.get(index);
    }

    /** Says whether a phrase ends a clause that the article states as fact. */
    boolean isStated(int index) {
        return phrase(index).uses().stream().anyMatch(use -> use.position() == Phrase.Position.LAST);
    }

    /** Returns the index of a phrase's sentence in {@link #sentences}. */
    int sentenceOf(int phrase) {
        return sentenceOfPhrase.get(phrase);
    }

    /** Returns the sentence that holds a phrase. */
    Sentence around(int phrase) {
        return sentences.get(sentenceOf(phrase));
    }

    /** Such a lead is a question or has a label, as of a drill, and what follows would mislead without it. */
    private boolean hasUnusableLead() {
        return sentences.size() == 1
                && phrases.stream().allMatch(phrase -> phrase.uses().isEmpty());
    }

    private void add(Sentence sentence, List<Phrase> found) {
        int first = phrases.size();
        IntUnaryOperator shift = index -> index == Phrase.NONE ? index : first + index;
        for (Phrase phrase : found) {
            sentenceOfPhrase.add(sentences.size());
            phrases.add(new Phrase(
                    phrase.start(),
                    phrase.text(),
                    phrase.core(),
                    phrase.head(),
                    phrase.terms(),
                    phrase.caseMarker(),
                    phrase.entity(),
                    phrase.predicate(),
                    phrase.form(),
                    shift.applyAsInt(phrase.governor()),
                    phrase.needs().stream().map(shift::applyAsInt).toList(),
                    phrase.uses().stream()
                            .map(use -> new Use(
                                    use.position(),
                                    shift.applyAsInt(use.governor()),
                                    use.form(),
                                    use.wording(),
                                    shift.applyAsInt(use.waived())))
                            .toList()));
        }
        sentences.add(sentence);
    }
}
