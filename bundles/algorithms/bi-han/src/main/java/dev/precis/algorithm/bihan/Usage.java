package dev.precis.algorithm.bihan;

import com.carrotsearch.hppc.LongIntHashMap;
import dev.precis.api.text.Sentence;
import dev.precis.api.text.Text;
import java.util.List;

/** How often, how early and how widely a text uses each term and each pair of neighbours. Words are numbered through. */
final class Usage {
    /** Each sentence's first word, and then the number of words. */
    final int[] starts;

    final Grams terms;
    /** The pair that a word ends. A sentence's first word has a pair that no other has. */
    final Grams pairs;

    final int documents;

    Usage(Text text) {
        List<Sentence> sentences = text.sentences();
        starts = new int[sentences.size() + 1];
        for (int sentence = 0; sentence < sentences.size(); sentence++) {
            starts[sentence + 1] = starts[sentence] + sentences.get(sentence).length();
        }
        int words = starts[sentences.size()];
        terms = new Grams(words, text.termCount());
        pairs = new Grams(words, words);

        // A pair's id is the number of the word that first ends it.
        LongIntHashMap pairIds = new LongIntHashMap(Math.min(words, 1 << 16));
        int word = 0;
        int document = 0;
        for (Sentence sentence : sentences) {
            document += sentence.position() == 0 ? 1 : 0;
            for (int index = 0; index < sentence.length(); index++, word++) {
                int pair = word;
                if (index > 0) {
                    long key = (long) sentence.term(index - 1) << Integer.SIZE | sentence.term(index);
                    int slot = pairIds.indexOf(key);
                    if (pairIds.indexExists(slot)) {
                        pair = pairIds.indexGet(slot);
                    } else {
                        pairIds.indexInsert(slot, key, pair);
                    }
                }
                terms.add(word, sentence.term(index), document, sentence.position());
                pairs.add(word, pair, document, sentence.position());
            }
        }
        documents = document;
    }

    /** Terms, or pairs. All but {@link #ofWord} and {@link #before} are by id. */
    static final class Grams {
        final int[] ofWord;
        /** How often each word's gram came before it. */
        final int[] before;

        final int[] counts;
        final int[] documents;
        /** The lowest position in a document of a sentence that has it. */
        final int[] earliest;

        private final int[] lastDocument;

        Grams(int words, int ids) {
            ofWord = new int[words];
            before = new int[words];
            counts = new int[ids];
            documents = new int[ids];
            earliest = new int[ids];
            lastDocument = new int[ids];
        }

        private void add(int word, int id, int document, int position) {
            ofWord[word] = id;
            earliest[id] = counts[id] == 0 ? position : Math.min(earliest[id], position);
            before[word] = counts[id]++;
            documents[id] += lastDocument[id] == document ? 0 : 1;
            lastDocument[id] = document;
        }
    }
}
