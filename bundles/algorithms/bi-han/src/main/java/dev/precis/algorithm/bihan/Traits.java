package dev.precis.algorithm.bihan;

import dev.precis.algorithm.bihan.network.Window;
import dev.precis.api.language.Prose;
import dev.precis.api.text.Sentence;
import dev.precis.api.text.Text;
import java.util.List;
import java.util.Optional;

/**
 * What the network is told of each word and sentence besides the words' ids. They describe the whole text, so that
 * ratings from different windows compare. A change here voids every trained model.
 */
final class Traits {
    static final int OF_WORD = 22;
    static final int OF_SENTENCE = 20;

    /** Half of ln(1 + n), for the counts that differ in meaning. */
    private static final float[] LOGS = new float[256];

    static {
        for (int n = 0; n < LOGS.length; n++) {
            LOGS[n] = (float) StrictMath.log1p(n) / 2;
        }
    }

    private final Text text;
    private final Usage usage;
    private final Marks marks;
    private final Optional<Prose> prose;
    private final boolean cased;
    private final boolean[] isAspect;

    private final float[] centrality;
    private final float[] novelty;
    private float mostCentral = Float.MIN_NORMAL;
    private float mostNovel = Float.MIN_NORMAL;
    private byte[] cells = {};
    private int next;

    /** Without {@code cased}, it hides capitals. */
    Traits(Text text, Usage usage, int[] aspects, boolean cased) {
        this.text = text;
        this.usage = usage;
        this.cased = cased;
        marks = new Marks(text, usage.terms.ofWord.length);
        prose = text.pack().capability(Prose.class);
        isAspect = new boolean[text.termCount()];
        for (int term : aspects) {
            isAspect[term] = true;
        }
        centrality = new float[text.sentences().size()];
        novelty = new float[centrality.length];
        for (int sentence = 0; sentence < centrality.length; sentence++) {
            weigh(sentence);
        }
    }

    byte[] ofWords(List<Piece> pieces, int words) {
        start(words * OF_WORD);
        for (Piece piece : pieces) {
            Sentence sentence = text.sentences().get(piece.sentence());
            for (int index = piece.start(); index < piece.end(); index++) {
                addWord(sentence, index, usage.starts[piece.sentence()] + index);
            }
        }
        return cells;
    }

    byte[] ofSentences(List<Piece> pieces) {
        start(pieces.size() * OF_SENTENCE);
        for (Piece piece : pieces) {
            addPlace(piece);
            addContent(piece.sentence());
        }
        return cells;
    }

    /** A sentence is central where its terms recur, and novel where it brings those in. */
    private void weigh(int index) {
        Sentence sentence = text.sentences().get(index);
        int content = 2;
        for (int at = 0; at < sentence.length(); at++) {
            if (!sentence.isStopWord(at)) {
                float weight = log(usage.terms.counts[sentence.term(at)] - 1);
                centrality[index] += weight;
                novelty[index] += usage.terms.before[usage.starts[index] + at] == 0 ? weight : 0;
                content++;
            }
        }
        centrality[index] /= content;
        novelty[index] /= content;
        mostCentral = Math.max(mostCentral, centrality[index]);
        mostNovel = Math.max(mostNovel, novelty[index]);
    }

    private void addWord(Sentence sentence, int index, int word) {
        boolean content = !sentence.isStopWord(index);
        addGram(usage.terms, word, content ? 1 : 0.2f);
        addGram(usage.pairs, word, content || (index > 0 && !sentence.isStopWord(index - 1)) ? 1 : 0.2f);
        add(content);
        add(isAspect[sentence.term(index)]);
        add(index == 0);
        add(2f / (2 + sentence.position()));
        add(cased && marks.has(word, Marks.CAPITAL));
        add(marks.has(word, Marks.DIGIT));
        add(marks.has(word, Marks.QUOTED));
        add(marks.has(word, Marks.AFTER_PAUSE));
    }

    private void addGram(Usage.Grams grams, int word, float weight) {
        int id = grams.ofWord[word];
        int others = grams.counts[id] - 1;
        add(weight * log(others));
        add(weight * 3f * others / (text.sentences().size() + 4));
        add(weight * log(grams.before[word]));
        add(others > 0 && grams.before[word] == 0 ? weight : 0);
        add(others > 0 ? weight * 2 / (2 + grams.earliest[id]) : 0);
        add(weight * 2 * (float) Math.sqrt((grams.documents[id] - 1f) / usage.documents));
        add(others > 0 ? 0 : weight);
    }

    private void addPlace(Piece piece) {
        List<Sentence> sentences = text.sentences();
        Sentence sentence = sentences.get(piece.sentence());
        int position = sentence.position();
        add(position == 0);
        add(position == 1);
        add(position == 2);
        add(4f / (4 + position));
        add(log(position) / 2);
        add(usage.documents > 1 ? 0 : (float) position / sentences.size());
        add(position > 0 && sentences.get(piece.sentence() - 1).paragraph() == sentence.paragraph());
        add(piece.start() > 0);
        add(log(Math.min(sentences.size(), 200)) / 2);
        add(log(Math.min(usage.documents - 1, 100)) / 2);
    }

    private void addContent(int index) {
        Sentence sentence = text.sentences().get(index);
        add(log(sentence.length()));
        add(sentence.length() / 30f);
        add(2 * centrality[index]);
        add(centrality[index] / mostCentral);
        add(novelty[index] / mostNovel);
        Prose.Standing standing =
                prose.map(rules -> rules.standing(sentence.text())).orElse(Prose.Standing.ALONE);
        add(standing == Prose.Standing.FURNITURE);
        add(standing == Prose.Standing.LEANING);
        char last = sentence.text().charAt(sentence.text().length() - 1);
        add(last == '?' || last == '？');
        add(last == '!' || last == '！');
        add(Character.isLetterOrDigit(last) || last == ':');
    }

    private void start(int size) {
        cells = new byte[size];
        next = 0;
    }

    private void add(boolean trait) {
        add(trait ? 1 : 0);
    }

    private void add(float trait) {
        cells[next++] = Window.trait(trait);
    }

    private static float log(int count) {
        return LOGS[Math.min(count, LOGS.length - 1)];
    }
}
