package dev.precis.algorithm.seq2seq;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A line as far as it is written.
 *
 * @param row the row of the decoder that holds its state before the last word
 */
record Line(List<Step> steps, Trail trail, double logChance, int row) {
    private static final int LONGEST_HOP = 4;

    /**
     * One written word.
     *
     * @param place where it is in the passage, or {@link Trail#NOWHERE}
     * @param attention the decoder's weights over the passage as it chose the word
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Step(Word word, int place, float[] attention) {
        boolean follows(Step earlier) {
            return earlier.place != Trail.NOWHERE && place == earlier.place + 1;
        }
    }

    static Line start(Passage passage, int row) {
        return new Line(List.of(), new Trail(passage.source()), 0, row);
    }

    Line then(Passage passage, String key, double newLogChance, int newRow, float[] attention) {
        Trail longer = trail.then(key);
        int place = longer.copiedFrom();
        List<Step> more = new ArrayList<>(steps);
        more.add(new Step(
                place == Trail.NOWHERE ? Word.written(key) : passage.words().get(place), place, attention));
        return new Line(more, longer, newLogChance, newRow);
    }

    Line ended(double newLogChance) {
        return new Line(steps, trail, newLogChance, row);
    }

    int length() {
        return steps.size();
    }

    Word word(int index) {
        return steps.get(index).word();
    }

    /** Says whether it is one unbroken run of the passage. */
    boolean isCopy() {
        return IntStream.range(1, length()).allMatch(index -> steps.get(index).follows(steps.get(index - 1)));
    }

    /** Counts where it goes on several words further in the passage, other than past an aside between punctuation marks. */
    long leaps(Passage passage) {
        int[] places = steps.stream()
                .mapToInt(Step::place)
                .filter(place -> place != Trail.NOWHERE)
                .toArray();
        return IntStream.range(1, places.length)
                .filter(at -> places[at] - places[at - 1] > LONGEST_HOP)
                .filter(at -> !passage.words().get(places[at - 1] + 1).isPunctuation()
                        || !passage.words().get(places[at] - 1).isPunctuation())
                .count();
    }

    /** Returns its runs of so many words, without regard to punctuation. */
    List<List<String>> phrases(int length) {
        List<Word> words = steps.stream()
                .map(Step::word)
                .filter(word -> !word.isPunctuation())
                .toList();
        return IntStream.rangeClosed(length, words.size())
                .mapToObj(end ->
                        words.subList(end - length, end).stream().map(Word::key).toList())
                .toList();
    }
}
