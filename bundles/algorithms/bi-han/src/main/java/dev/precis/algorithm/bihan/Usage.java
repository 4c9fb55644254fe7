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
        int[] termOfWord = new int[starts[sentences.size()]];
        int word = 0;
        for (Sentence sentence : sentences) {
            for (int index = 0; index < sentence.length(); index++) {
                termOfWord[word++] = sentence.term(index);
            }
        }
        int[] pairOfWord = new int[termOfWord.length];
        pairs = new Grams(sentences, pairOfWord, numberPairs(termOfWord, pairOfWord));
        terms = new Grams(sentences, termOfWord, text.termCount());
        documents = (int)
                sentences.stream().filter(sentence -> sentence.position() == 0).count();
    }

    /** Fills in the id of the pair that each word ends, and returns how many ids there are. */
    private int numberPairs(int[] termOfWord, int[] pairOfWord) {
        LongIntHashMap ids = new LongIntHashMap(Math.min(termOfWord.length, 1 << 16));
        int count = 0;
        for (int sentence = 0; sentence + 1 < starts.length; sentence++) {
            for (int word = starts[sentence]; word < starts[sentence + 1]; word++) {
                if (word == starts[sentence]) {
                    pairOfWord[word] = count++;
                    continue;
                }
                long key = (long) termOfWord[word - 1] << Integer.SIZE | termOfWord[word];
                int slot = ids.indexOf(key);
                if (ids.indexExists(slot)) {
                    pairOfWord[word] = ids.indexGet(slot);
                } else {
                    pairOfWord[word] = count;
                    ids.indexInsert(slot, key, count++);
                }
            }
        }
        return count;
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

        private Grams(List<Sentence> sentences, int[] ofWord, int ids) {
            this.ofWord = ofWord;
            before = new int[ofWord.length];
            counts = new int[ids];
            documents = new int[ids];
            earliest = new int[ids];
            int[] lastDocument = new int[ids];
            int word = 0;
            int document = 0;
            for (Sentence sentence : sentences) {
                int position = sentence.position();
                document += position == 0 ? 1 : 0;
                for (int end = word + sentence.length(); word < end; word++) {
                    int id = ofWord[word];
                    earliest[id] = counts[id] == 0 ? position : Math.min(earliest[id], position);
                    before[word] = counts[id]++;
                    documents[id] += lastDocument[id] == document ? 0 : 1;
                    lastDocument[id] = document;
                }
            }
        }
    }
}
