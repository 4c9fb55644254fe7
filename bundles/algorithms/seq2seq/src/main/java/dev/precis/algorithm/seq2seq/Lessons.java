package dev.precis.algorithm.seq2seq;

import dev.precis.api.text.Text;
import dev.precis.api.training.Example;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Reads a corpus once, and pairs each line of a reference with the passage that it was written from. */
final class Lessons {
    /** These bound the memory that training takes. Rows after the last pair are not read. */
    static final int MOST_PAIRS = 200_000;

    private static final int MOST_RATED_SENTENCES = 300_000;
    private static final int LONGEST_LINE = 60;

    /** A passage this near the best one is taken where it comes earlier, as it would be in use. */
    private static final double NEAR_BEST = 0.8;

    private final WordCounts counts;
    private final int passageWords;
    private final double leastOverlap;
    private final List<Pair> pairs = new ArrayList<>();
    private final List<Rater.Lesson> ratings = new ArrayList<>();
    private final IntSummaryStatistics characters = new IntSummaryStatistics();
    private int ratedSentences;

    /** Takes the least share of a line's content words that its passage must hold. */
    Lessons(List<Example> examples, WordCounts counts, int passageWords, double leastOverlap, DoubleConsumer progress) {
        this.counts = counts;
        this.passageWords = passageWords;
        this.leastOverlap = leastOverlap;
        for (int index = 0; index < examples.size() && pairs.size() < MOST_PAIRS; index++) {
            progress.accept((double) index / examples.size());
            read(examples.get(index));
        }
    }

    List<Pair> pairs() {
        return pairs;
    }

    List<Rater.Lesson> ratings() {
        return ratings;
    }

    Style style() {
        double words =
                pairs.stream().mapToInt(pair -> pair.target().size()).average().orElse(1);
        return new Style(passageWords, (float) words, (float) characters.getAverage());
    }

    private void read(Example example) {
        Article article = new Article(example.text());
        for (int sentence = 0; sentence < article.size() && counts.wantsText(); sentence++) {
            counts.read(article.words(sentence));
        }
        double[] used = new double[article.size()];
        for (Text reference : example.references()) {
            Article lines = new Article(reference);
            for (int line = 0; line < lines.size(); line++) {
                align(article, lines, line, used);
            }
        }
        if (ratedSentences + used.length <= MOST_RATED_SENTENCES) {
            ratedSentences += used.length;
            ratings.add(new Rater.Lesson(
                    IntStream.range(0, used.length)
                            .mapToObj(index -> Rater.features(article, index))
                            .toArray(float[][]::new),
                    used));
        }
    }

    private void align(Article article, Article lines, int line, double[] used) {
        String text = lines.sentence(line).text();
        double[] overlaps = overlaps(article, article.text().termsOf(text), lines.terms(line).length);
        double most = DoubleStream.of(overlaps).max().orElseThrow();
        int earliest = firstFrom(overlaps, NEAR_BEST * most);
        used[earliest] += overlaps[earliest] * overlaps[earliest];
        List<Word> words = lines.words(line);
        if (counts.wantsText()) {
            counts.readReference(words);
        }
        if (words.isEmpty() || words.size() > LONGEST_LINE) {
            return;
        }
        for (int start :
                IntStream.of(earliest, firstFrom(overlaps, most)).distinct().toArray()) {
            Passage passage = overlaps[start] < leastOverlap ? null : new Cutter(article, passageWords).passage(start);
            if (passage != null && !passage.words().isEmpty()) {
                List<String> standIns = words.stream()
                        .map(word -> standIn(word, lines.text(), passage, article.text()))
                        .toList();
                pairs.add(counts.pair(
                        passage,
                        words,
                        standIns,
                        article.text().pack().language().code()));
                characters.accept(text.codePointCount(0, text.length()));
            }
        }
    }

    private static String standIn(Word word, Text reference, Passage passage, Text text) {
        if (!word.isContent()
                || word.shape() == Shape.NUMBER
                || passage.source().keys().contains(word.key())) {
            return word.key();
        }
        return passage.words().stream()
                .filter(other -> other.isContent() && text.term(other.term()).equals(reference.term(word.term())))
                .findFirst()
                .orElse(word)
                .key();
    }

    /** Returns, for the passage that starts at each sentence, the share of a line's content terms that it holds. */
    private double[] overlaps(Article article, int[] shared, int all) {
        BitSet wanted = new BitSet();
        IntStream.of(shared).forEach(wanted::set);
        Cutter cutter = new Cutter(article, passageWords);
        return IntStream.range(0, article.size())
                .mapToDouble(start -> (double) IntStream.range(start, cutter.endOf(start))
                                .flatMap(sentence -> IntStream.of(article.terms(sentence)))
                                .filter(wanted::get)
                                .distinct()
                                .count()
                        / Math.max(1, all))
                .toArray();
    }

    private static int firstFrom(double[] values, double least) {
        return IntStream.range(0, values.length)
                .filter(at -> values[at] >= least)
                .findFirst()
                .orElseThrow();
    }
}
