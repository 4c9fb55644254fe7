package dev.precis.algorithm.seq2seq;

import dev.precis.api.language.Prose;
import dev.precis.api.text.Sentence;
import dev.precis.api.text.TermMatrix;
import dev.precis.api.text.Text;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** A text, with how its terms are spread over it. */
final class Article {
    private final Text text;
    private final Splitter splitter;
    private final int[] firstSentence;
    private final BitSet inTitles = new BitSet();
    private final BitSet inLeads = new BitSet();

    Article(Text text) {
        this.text = text;
        splitter = new Splitter(text.pack());
        firstSentence = new int[text.termCount()];
        for (int index = size() - 1; index >= 0; index--) {
            for (int term : terms(index)) {
                firstSentence[term] = index;
                if (sentence(index).position() == 0) {
                    inLeads.set(term);
                }
            }
        }
        for (int document = 0; document < text.documentCount(); document++) {
            IntStream.of(text.termsOf(text.title(document))).forEach(inTitles::set);
        }
    }

    Text text() {
        return text;
    }

    int size() {
        return text.sentences().size();
    }

    Sentence sentence(int index) {
        return text.sentences().get(index);
    }

    List<Word> words(int sentence) {
        return splitter.split(sentence(sentence));
    }

    /** Returns a sentence's distinct content terms. */
    int[] terms(int index) {
        TermMatrix matrix = text.matrix();
        return IntStream.range(matrix.start(index), matrix.end(index))
                .map(matrix::term)
                .toArray();
    }

    /** Counts the sentences that hold a term. */
    int spread(int term) {
        return text.matrix().sentenceFrequency(term);
    }

    boolean isFirstIn(int term, int sentence) {
        return firstSentence[term] == sentence;
    }

    boolean isInTitle(int term) {
        return inTitles.get(term);
    }

    boolean isInLead(int term) {
        return inLeads.get(term);
    }

    Prose.Standing standing(int index) {
        return text.pack()
                .capability(Prose.class)
                .map(prose -> prose.standing(sentence(index).text()))
                .orElse(Prose.Standing.ALONE);
    }
}
