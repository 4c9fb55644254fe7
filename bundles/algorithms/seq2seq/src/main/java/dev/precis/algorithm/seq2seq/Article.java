package dev.precis.algorithm.seq2seq;

import dev.precis.api.text.Sentence;
import dev.precis.api.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** A text, with how its terms are spread over it. It cuts passages. */
final class Article {
    static final int MOST_WORDS = 120;

    private static final String OPENING = "([【";
    private static final String CLOSING = ")]】";

    private final Text text;
    private final Splitter splitter;
    private final int[] spread;
    private final int[] firstSentence;
    private final BitSet inTitles = new BitSet();
    private final BitSet inLeads = new BitSet();

    Article(Text text) {
        this.text = text;
        splitter = new Splitter(text.pack());
        spread = new int[text.termCount()];
        firstSentence = new int[text.termCount()];
        for (int index = size() - 1; index >= 0; index--) {
            for (int term : terms(index)) {
                spread[term]++;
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
        Sentence sentence = sentence(index);
        return IntStream.range(0, sentence.length())
                .filter(word -> !sentence.isStopWord(word))
                .map(sentence::term)
                .distinct()
                .toArray();
    }

    /** Counts the sentences that hold a term. */
    int spread(int term) {
        return spread[term];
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

    /** Returns the index after a passage, which takes its document's next sentences until it has so many words. */
    int endOf(int start, int fewestWords) {
        int end = start + 1;
        for (int words = sentence(start).length();
                words < fewestWords
                        && end < size()
                        && sentence(end).document() == sentence(start).document();
                end++) {
            words += sentence(end).length();
        }
        return end;
    }

    Passage passage(int start, int fewestWords) {
        int end = endOf(start, fewestWords);
        List<Word> words = new ArrayList<>();
        int[] traits = new int[MOST_WORDS];
        for (int index = start; index < end && words.size() < MOST_WORDS; index++) {
            List<Word> more = words(index);
            int[] places = places(more);
            for (int at = 0; at < more.size() && words.size() < MOST_WORDS; at++) {
                traits[words.size()] = places[at]
                        | traits(more.get(at), index)
                        | Trait.IN_LATER_SENTENCE.bitIf(index > start)
                        | Trait.OF_LEAD.bitIf(sentence(start).position() == 0);
                words.add(more.get(at));
            }
        }
        List<String> keys = words.stream().map(Word::key).toList();
        for (int at = 0; at < keys.size(); at++) {
            traits[at] |= Trait.CAME_BEFORE.bitIf(keys.indexOf(keys.get(at)) < at)
                    | Trait.COMES_AGAIN.bitIf(keys.lastIndexOf(keys.get(at)) > at);
        }
        return new Passage(start, end, words, new Source(keys, Arrays.copyOf(traits, keys.size())));
    }

    private int traits(Word word, int sentence) {
        int bits = Trait.bitOf(word.shape())
                | Trait.OF_SHORT_TEXT.bitIf(size() < 5)
                | Trait.LONG.bitIf(word.key().length() > 2);
        if (!word.isContent()) {
            return bits;
        }
        int others = spread[word.term()] - 1;
        return bits
                | Trait.CONTENT.bitIf(true)
                | Trait.IN_TITLE.bitIf(isInTitle(word.term()))
                | Trait.IN_LEAD.bitIf(isInLead(word.term()))
                | Trait.FIRST_MENTION.bitIf(isFirstIn(word.term(), sentence))
                | Trait.IN_2_SENTENCES.bitIf(others >= 1)
                | Trait.IN_3_SENTENCES.bitIf(others >= 2)
                | Trait.IN_5_SENTENCES.bitIf(others >= 4)
                | Trait.IN_A_QUARTER_OF_SENTENCES.bitIf(4 * others >= size())
                | Trait.IN_HALF_OF_SENTENCES.bitIf(2 * others >= size());
    }

    /** Returns the traits that come from where each word stands in its sentence. */
    private static int[] places(List<Word> words) {
        int[] commas = IntStream.range(0, words.size())
                .filter(at ->
                        words.get(at).key().equals(",") || words.get(at).key().equals("、"))
                .toArray();
        int[] places = new int[words.size()];
        boolean bracketed = false;
        boolean quoted = false;
        for (int at = 0; at < places.length; at++) {
            String key = words.get(at).key();
            bracketed |= OPENING.contains(key);
            quoted = key.equals("\"") ? !quoted : key.equals("「") || (quoted && !key.equals("」"));
            places[at] = Trait.IN_BRACKETS.bitIf(bracketed)
                    | Trait.IN_QUOTES.bitIf(quoted)
                    | Trait.OPENS_SENTENCE.bitIf(at == 0)
                    | Trait.BEFORE_FIRST_COMMA.bitIf(commas.length == 0 || at < commas[0])
                    | Trait.IN_LAST_CLAUSE.bitIf(commas.length == 0 || at > commas[commas.length - 1]);
            bracketed &= !CLOSING.contains(key);
        }
        return places;
    }
}
