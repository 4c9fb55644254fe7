package dev.precis.algorithm.seq2seq;

import dev.precis.api.algorithm.Budget;
import java.util.Locale;

/** Gives a line the capitals and spacing of its passage. */
record Spelling(Passage passage, Glossary glossary, boolean spacesWords) {
    static final String OPENING = "([【「『";
    static final String CLOSING = ")]】」』";

    private static final String TRAILING = ",.:;!?%。、।" + CLOSING;

    /** Says whether it is a bracket or a quotation mark. */
    static boolean isEnclosing(String key) {
        return key.length() == 1 && (OPENING + CLOSING + "\"'").contains(key);
    }

    /** Says whether it clings to the word before it. */
    static boolean trails(Word word) {
        return word.isPossessive() || TRAILING.contains(word.key());
    }

    String of(Line line) {
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < line.length(); index++) {
            text.append(index > 0 && isSpaced(line, index) ? " " : "").append(word(line, index));
        }
        return text.toString();
    }

    /** Measures a line as the host does. */
    long cost(Line line, Budget.Unit unit) {
        return switch (unit) {
            case SENTENCES -> 1;
            case CHARACTERS -> of(line).codePoints().count();
            case WORDS ->
                spacesWords
                        ? of(line).chars().filter(letter -> letter == ' ').count() + 1
                        : line.phrases(1).size();
        };
    }

    String word(Line line, int index) {
        Word word = line.word(index);
        String text = word.text();
        if (text.equals("“") || text.equals("”")) {
            return opensQuote(line, index) ? "“" : "”";
        }
        if (!spacesWords) {
            return text;
        }
        if (line.steps().subList(0, index).stream().allMatch(step -> step.word().isPunctuation())) {
            // A word such as "eBay" has its own capitals.
            int first = text.offsetByCodePoints(0, 1);
            return text.equals(text.toLowerCase(Locale.ROOT))
                    ? text.substring(0, first).toUpperCase(Locale.ROOT) + text.substring(first)
                    : text;
        }
        return owesCapitalToPlace(line.steps().get(index).place()) ? text.toLowerCase(Locale.ROOT) : text;
    }

    /** Says whether a word of the passage has a capital only because it opens a sentence. */
    boolean owesCapitalToPlace(int place) {
        if (place == Trail.NOWHERE
                || Trait.OPENS_SENTENCE.isNotIn(passage.source().traits()[place])) {
            return false;
        }
        Word word = passage.words().get(place);
        boolean opensName = word.isContent()
                && place + 1 < passage.words().size()
                && passage.words().get(place + 1).shape().hasCapital();
        return (word.shape() != Shape.CAPITALS || word.text().length() == 1)
                && glossary.isCommon(word.key())
                && !opensName;
    }

    private boolean isSpaced(Line line, int index) {
        Line.Step before = line.steps().get(index - 1);
        Line.Step step = line.steps().get(index);
        if (spacesWords && (isDoubleQuote(before) || isDoubleQuote(step))) {
            return isDoubleQuote(step) ? opensQuote(line, index) : !opensQuote(line, index - 1) && !trails(step.word());
        }
        if (step.follows(before)) {
            return step.word().spaced();
        }
        if (!spacesWords) {
            return isLatin(before.word()) && isLatin(step.word());
        }
        boolean closesSingle = step.word().key().equals("'") && !step.word().spaced();
        boolean opened = OPENING.contains(before.word().key())
                || (before.word().key().equals("'") && before.word().spaced());
        return !trails(step.word()) && !closesSingle && !opened;
    }

    /** A passage's two marks have one key, so only their turn in the line tells them apart. */
    private static boolean opensQuote(Line line, int index) {
        return line.steps().subList(0, index).stream()
                                .filter(Spelling::isDoubleQuote)
                                .count()
                        % 2
                == 0;
    }

    private static boolean isDoubleQuote(Line.Step step) {
        return step.word().key().equals("\"");
    }

    private static boolean isLatin(Word word) {
        return !word.isPunctuation() && word.key().chars().allMatch(letter -> letter < 0x250);
    }
}
