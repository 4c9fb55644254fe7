package dev.precis.algorithm.seq2seq;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Cuts an article's passages, and gives their words their {@link Trait}s.
 *
 * @param fewestWords a passage takes its document's next sentences until it has so many words
 */
record Cutter(Article article, int fewestWords) {
    private static final String OPENING = "([【";
    private static final String CLOSING = ")]】";

    /** Returns the index after the last sentence of the passage that starts at one. */
    int endOf(int start) {
        int end = start + 1;
        for (int words = article.sentence(start).length();
                words < fewestWords
                        && end < article.size()
                        && article.sentence(end).document()
                                == article.sentence(start).document();
                end++) {
            words += article.sentence(end).length();
        }
        return end;
    }

    Passage passage(int start) {
        int end = endOf(start);
        List<Word> words = new ArrayList<>();
        int[] traits = new int[Passage.MOST_WORDS];
        for (int index = start; index < end && words.size() < Passage.MOST_WORDS; index++) {
            List<Word> more = article.words(index);
            int[] places = places(more);
            for (int at = 0; at < more.size() && words.size() < Passage.MOST_WORDS; at++) {
                traits[words.size()] = places[at]
                        | traits(more.get(at), index)
                        | Trait.IN_LATER_SENTENCE.bitIf(index > start)
                        | Trait.OF_LEAD.bitIf(article.sentence(start).position() == 0);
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
                | Trait.OF_SHORT_TEXT.bitIf(article.size() < 5)
                | Trait.LONG.bitIf(word.key().length() > 2);
        if (!word.isContent()) {
            return bits;
        }
        int others = article.spread(word.term()) - 1;
        return bits
                | Trait.CONTENT.bitIf(true)
                | Trait.IN_TITLE.bitIf(article.isInTitle(word.term()))
                | Trait.IN_LEAD.bitIf(article.isInLead(word.term()))
                | Trait.FIRST_MENTION.bitIf(article.isFirstIn(word.term(), sentence))
                | Trait.IN_2_SENTENCES.bitIf(others >= 1)
                | Trait.IN_3_SENTENCES.bitIf(others >= 2)
                | Trait.IN_5_SENTENCES.bitIf(others >= 4)
                | Trait.IN_A_QUARTER_OF_SENTENCES.bitIf(4 * others >= article.size())
                | Trait.IN_HALF_OF_SENTENCES.bitIf(2 * others >= article.size());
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
