package dev.precis.api.text;

import dev.precis.api.language.LanguagePack;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** The sentences of one or more documents in one language, in reading order, without their headings. */
public final class Text {
    /** Documents that are shorter than this on average, in words, are reviews or comments. */
    private static final int SHORTEST_STORY = 100;
    /** Among at least {@link #MANY} documents, those up to this length are too. */
    private static final int LONGEST_REVIEW = 250;

    private static final int MANY = 8;
    /** Many paragraphs of fewer words than this are notes or pasted comments, in no telling order. */
    private static final int TERSE = 12;

    private final LanguagePack pack;
    private final List<Sentence> sentences;
    private final List<String> titles;
    private final Vocabulary vocabulary;
    private final TermMatrix matrix;
    private final int words;

    Text(LanguagePack pack, List<Sentence> sentences, List<String> titles, Vocabulary vocabulary) {
        this.pack = pack;
        this.sentences = sentences;
        this.titles = titles;
        this.vocabulary = vocabulary;
        int total = 0;
        for (Sentence sentence : sentences) {
            total += sentence.length();
        }
        words = total;
        matrix = new TermMatrix(sentences, words, vocabulary.size());
    }

    public LanguagePack pack() {
        return pack;
    }

    public List<Sentence> sentences() {
        return sentences;
    }

    /** Returns the mean number of words in a sentence, stop words included. */
    public double meanSentenceLength() {
        return sentences.isEmpty() ? 0 : (double) words / sentences.size();
    }

    /** Says whether it has the shape of reviews or comments: several short documents, or many terse paragraphs. */
    public boolean looksLikeReviews() {
        int documents = 0;
        int paragraphs = 0;
        Sentence previous = null;
        for (Sentence sentence : sentences) {
            documents += sentence.position() == 0 ? 1 : 0;
            paragraphs += previous == null || previous.paragraph() != sentence.paragraph() ? 1 : 0;
            previous = sentence;
        }
        return documents > 1
                ? words / documents < (documents < MANY ? SHORTEST_STORY : LONGEST_REVIEW)
                : paragraphs >= MANY && words < (long) TERSE * paragraphs && meanSentenceLength() < MANY;
    }

    public int documentCount() {
        return titles.size();
    }

    /** Returns a document's title, which is empty where it has none. */
    public String title(int document) {
        return titles.get(document);
    }

    /** Returns the number of distinct terms. Their ids run from 0 up to it. */
    public int termCount() {
        return vocabulary.size();
    }

    public String term(int id) {
        return vocabulary.term(id);
    }

    /**
     * Returns a term as the text writes it, for showing to a reader: "companies" rather than "compani". Each call
     * searches the text, so keep it to the few terms that are shown.
     */
    public String spelling(int id) {
        // A first word's capital may not be its own.
        return spelling(id, 1).orElseGet(() -> spelling(id, 0).orElseThrow().toLowerCase(Locale.ROOT));
    }

    private Optional<String> spelling(int id, int firstWord) {
        for (Sentence sentence : sentences) {
            for (int word = firstWord; word < sentence.length(); word++) {
                if (sentence.term(word) == id) {
                    return Optional.of(written(sentence).get(word));
                }
            }
        }
        return Optional.empty();
    }

    private List<String> written(Sentence sentence) {
        List<String> words = new ArrayList<>();
        pack.tokenize(
                sentence.text(),
                (start, end, term, stopWord) -> words.add(sentence.text().substring(start, end)));
        return words;
    }

    /** Returns how often each content term occurs in each sentence. */
    public TermMatrix matrix() {
        return matrix;
    }

    /** Returns the distinct ids of those content terms of a title or query that this text has too. */
    public int[] termsOf(String phrase) {
        IntStream.Builder ids = IntStream.builder();
        pack.tokenize(phrase, (start, end, term, stopWord) -> ids.add(stopWord ? -1 : vocabulary.find(term)));
        return ids.build().filter(id -> id >= 0).distinct().toArray();
    }
}
