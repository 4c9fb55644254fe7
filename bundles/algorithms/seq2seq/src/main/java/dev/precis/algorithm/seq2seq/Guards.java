package dev.precis.algorithm.seq2seq;

import dev.precis.api.algorithm.Budget;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What a line may not do, however likely the network finds it. The glossary lets it write no name, number or negation
 * of its own; these rules keep it from piecing new ones together.
 */
final class Guards {
    /** A shorter passage has nothing to leave out. */
    private static final int FEWEST_TO_REWRITE = 5;

    /** A Japanese verb before one of these is not whole without it. */
    private static final Set<String> VERB_ENDINGS = Set.of("た", "だ", "て", "で");

    private final List<Word> words;
    private final Spelling spelling;
    private final Budget budget;
    private final Negations negations;

    /** The index after the last word that may be copied. */
    private final int usable;

    Guards(Spelling spelling, Budget budget) {
        this.spelling = spelling;
        this.budget = budget;
        words = spelling.passage().words();
        negations = new Negations(words, spelling.spacesWords());
        // The clause in which a long passage is cut may have gone on to deny itself.
        usable = words.size() < Passage.MOST_WORDS
                ? words.size()
                : 1
                        + IntStream.range(0, words.size())
                                .filter(place -> has(place, Shape.PUNCTUATION))
                                .max()
                                .orElse(words.size() - 2);
    }

    /** Says whether a line may have its last word. */
    boolean allows(Line line) {
        Line.Step step = line.steps().get(line.length() - 1);
        if (step.place() >= usable || isOverused(line, step.word())) {
            return false;
        }
        if (words.size() < FEWEST_TO_REWRITE && step.place() != line.length() - 1) {
            return false;
        }
        if (line.length() == 1) {
            return !Spelling.trails(step.word())
                    && (!step.word().isPunctuation()
                            || Spelling.isEnclosing(step.word().key()))
                    && !continuesNumber(step.place());
        }
        Line.Step before = line.steps().get(line.length() - 2);
        return (step.follows(before)
                        || (mayJump(before, step) && keepsQuote(line, before, step) && !passesNumber(line, step)))
                && !repeats(line)
                && spelling.cost(line, budget.unit()) <= budget.amount();
    }

    boolean allowsEnd(Line line) {
        if (line.steps().stream().allMatch(step -> step.word().isPunctuation())) {
            return false;
        }
        Line.Step last = line.steps().get(line.length() - 1);
        return (words.size() >= FEWEST_TO_REWRITE || line.length() == words.size())
                && !needsNext(last.place())
                && !breaksOff(last)
                && !isPause(last.word())
                && isBalanced(line)
                && negations.areKeptIn(line);
    }

    private boolean mayJump(Line.Step before, Line.Step step) {
        if (needsNext(before.place()) || continuesNumber(step.place()) || splicesKanji(before.place(), step.place())) {
            return false;
        }
        if (before.word().shape() == Shape.NUMBER && step.word().shape() == Shape.NUMBER) {
            return false;
        }
        if (isName(before.place()) && isName(step.place())) {
            // Leaving out a middle name makes no new one.
            return before.place() < step.place()
                    && IntStream.range(before.place(), step.place()).allMatch(this::isName);
        }
        return !cutsName(before.place())
                && !(isPause(before.word()) && (isPause(step.word()) || Spelling.trails(step.word())));
    }

    /** A number keeps its scale or counter: "3 million", "3人". */
    private boolean needsNext(int place) {
        if (place == Trail.NOWHERE
                || place + 1 == words.size()
                || words.get(place).shape() != Shape.NUMBER) {
            return false;
        }
        Word next = words.get(place + 1);
        return next.shape() == Shape.NUMBER || (!next.spaced() && next.shape() == Shape.KANJI);
    }

    /** "Chinese Foreign" is no name, although "Hilton Hotels" is one without its "Corp". */
    private boolean cutsName(int place) {
        return isName(place)
                && place + 1 < words.size()
                && isName(place + 1)
                && spelling.glossary().isCommon(words.get(place).key())
                && !spelling.glossary().isSeldomKept(words.get(place + 1).key());
    }

    /** A line ends neither in the middle of a run of content words, nor on a Japanese verb that lacks its ending. */
    private boolean breaksOff(Line.Step last) {
        if (!spelling.spacesWords()) {
            String key = last.word().key();
            return last.place() != Trail.NOWHERE
                    && last.place() + 1 < words.size()
                    && VERB_ENDINGS.contains(words.get(last.place() + 1).key())
                    && Character.UnicodeScript.of(key.codePointBefore(key.length()))
                            == Character.UnicodeScript.HIRAGANA;
        }
        int next = last.place() + 1;
        return last.place() != Trail.NOWHERE
                && last.word().isContent()
                && next < words.size()
                && words.get(next).isContent()
                && words.get(next).shape().hasCapital() == last.word().shape().hasCapital()
                && !spelling.glossary().isSeldomKept(words.get(next).key());
    }

    private boolean continuesNumber(int place) {
        return place > 0
                && words.get(place).shape() == Shape.NUMBER
                && words.get(place - 1).shape() == Shape.NUMBER;
    }

    private boolean isName(int place) {
        return place != Trail.NOWHERE
                && words.get(place).shape().looksLikeName()
                && !spelling.owesCapitalToPlace(place);
    }

    private static boolean isPause(Word word) {
        return word.isPunctuation() && word.key().chars().allMatch(mark -> ",:;-–—、・&/".indexOf(mark) >= 0);
    }

    /** No pair of words comes twice, and no word twice in a row. */
    private static boolean repeats(Line line) {
        List<List<String>> pairs = line.phrases(2);
        if (pairs.isEmpty()) {
            return false;
        }
        List<String> last = pairs.get(pairs.size() - 1);
        return last.get(0).equals(last.get(1)) || pairs.indexOf(last) < pairs.size() - 1;
    }

    /** Quoted words stay as they were said, although a line may start late in a quotation, and end it early at a pause. */
    private boolean keepsQuote(Line line, Line.Step before, Line.Step step) {
        List<Line.Step> earlier = line.steps().subList(0, line.length() - 1);
        if (earlier.stream().filter(each -> each.word().key().equals("\"")).count() % 2 == 0) {
            return true;
        }
        if (before.word().key().equals("\"")) {
            return step.place() != Trail.NOWHERE
                    && !Trait.IN_QUOTES.isNotIn(spelling.passage().source().traits()[step.place()]);
        }
        return step.word().isPunctuation()
                && (before.word().isPunctuation() || has(before.place() + 1, Shape.PUNCTUATION));
    }

    /** 山田太郎 and 鈴木花子 must not give 山田花子. */
    private boolean splicesKanji(int from, int to) {
        return IntStream.of(from, from + 1, to - 1, to).allMatch(place -> has(place, Shape.KANJI))
                && (to < from || !IntStream.range(from, to).allMatch(place -> has(place, Shape.KANJI)));
    }

    /** A content word comes no more often than in the passage. */
    private boolean isOverused(Line line, Word word) {
        return word.isContent()
                && line.steps().stream()
                                .filter(step -> step.word().key().equals(word.key()))
                                .count()
                        > Collections.frequency(spelling.passage().source().keys(), word.key());
    }

    /** "3 were killed and 40 were hurt" must not give "3 were hurt". Japanese puts dates between a number and its verb. */
    private boolean passesNumber(Line line, Line.Step step) {
        int from = line.steps().get(line.length() - 2).place();
        return spelling.spacesWords()
                && from != Trail.NOWHERE
                && IntStream.range(from + 1, step.place()).anyMatch(place -> has(place, Shape.NUMBER))
                && line.steps().subList(0, line.length() - 1).stream()
                        .anyMatch(earlier -> earlier.word().shape() == Shape.NUMBER);
    }

    private boolean has(int place, Shape shape) {
        return place >= 0 && place < words.size() && words.get(place).shape() == shape;
    }

    private static boolean isBalanced(Line line) {
        int depth = 0;
        int quotes = 0;
        for (Line.Step step : line.steps()) {
            String key = step.word().key();
            depth += Spelling.OPENING.contains(key) ? 1 : Spelling.CLOSING.contains(key) ? -1 : 0;
            quotes += key.equals("\"") ? 1 : 0;
            if (depth < 0) {
                return false;
            }
        }
        return depth == 0 && quotes % 2 == 0;
    }
}
