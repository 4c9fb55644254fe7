package dev.precis.language.support;

import java.lang.Character.UnicodeScript;

/** Decides whether a stop ends its sentence. */
final class StopJudge {
    private static final int LONGEST_GUESSED_ABBREVIATION = 4;

    private final SentenceRules rules;
    private final WordCache<String> folded = new WordCache<>(Words::fold);

    StopJudge(SentenceRules rules) {
        this.rules = rules;
    }

    boolean endsSentence(Stop stop) {
        int following = StopFinder.isSpace(stop.at(stop.end())) ? stop.end() + 1 : stop.end();
        if (",;:".indexOf(stop.at(following)) >= 0 && ")(-DP".indexOf(stop.at(following + 1)) < 0) {
            return false;
        }
        if (stop.closesQuote() && stop.isContinued(rules)) {
            return false;
        }
        char mark = stop.lastMark();
        if (StopFinder.isDanda(mark)) {
            return dandaEnds(stop);
        }
        if (stop.end() > stop.marksEnd() && startsLowerCase(stop) && !isLowerCaseText(stop, mark)) {
            return false;
        }
        if (mark == '…' || (mark == '.' && stop.marksEnd() - stop.start() > 1 && "!?".indexOf(stop.mark()) < 0)) {
            return ellipsisEnds(stop);
        }
        return stop.mark() == '.' ? dotEnds(stop) : exclamationEnds(stop);
    }

    /** In text without capitals, a small letter after <i>."</i> does not show that the sentence goes on. */
    private static boolean isLowerCaseText(Stop stop, char mark) {
        return mark == '.' && Character.isLowerCase(stop.at(stop.firstWord()));
    }

    /** Typists use a bar for the danda, and careless conversion puts a danda in place of a decimal point. */
    private static boolean dandaEnds(Stop stop) {
        if (Character.isDigit(stop.at(stop.start() - 1)) && Character.isDigit(stop.at(stop.start() + 1))) {
            return false;
        }
        return stop.mark() != '|'
                || isDevanagari(stop.at(stop.start() - 2))
                || (isDevanagari(stop.at(stop.firstWord())) && stop.at(stop.start() - 1) != ' ');
    }

    private boolean ellipsisEnds(Stop stop) {
        String next = stop.wordAfter();
        boolean isPronounI = next.equals("I") || next.startsWith("I'") || next.startsWith("I’");
        boolean hasFourthDot =
                stop.text().startsWith(". . . .", stop.start()) || stop.text().startsWith(". ...", stop.start());
        if (stop.at(stop.start() - 1) == '(' || stop.at(stop.start() - 1) == '[') {
            return false;
        }
        if (startsUpperCase(stop) && !isDevanagari(stop.at(stop.start() - 1))) {
            boolean marksOmission = stop.at(stop.start() - 1) == ' ' && !rules.opensSentence(Words.fold(next));
            return hasFourthDot || (!isPronounI && !marksOmission);
        }
        return rules.closesSentence(Words.fold(stop.wordBefore()));
    }

    private boolean exclamationEnds(Stop stop) {
        String before = stop.wordBefore();
        if (stop.isGlued() && (stop.isInAddress() || startsLowerCase(stop))) {
            return !stop.isInAddress() && rules.opensSentence(Words.fold(stop.wordAfter()));
        }
        boolean inBrackets = "([".indexOf(stop.at(stop.start() - 1)) >= 0;
        // A name such as "Yahoo!", or a question without quotes that "she asked" follows.
        boolean goesOn = startsLowerCase(stop)
                && stop.marksEnd() - stop.start() == 1
                && (Words.isCapitalized(before) || stop.isContinued(rules));
        return !inBrackets && !goesOn;
    }

    private boolean dotEnds(Stop stop) {
        String before = stop.wordBefore();
        String after = stop.wordAfter();
        if (isItemNumber(stop, before)) {
            return false;
        }
        String next = folded.get(after) + (stop.at(stop.nextWord() + after.length()) == '.' ? "." : "");
        Abbreviation kind = classify(before, next);
        if (stop.at(stop.start() - 1) == ' ' && kind != Abbreviation.LEADING) {
            kind = Abbreviation.NONE;
        }
        if (stop.isGlued() && !LostSpace.follows(stop, rules)) {
            return false;
        }
        boolean capital = startsUpperCase(stop);
        return switch (kind) {
            case NONE -> !looksAbbreviated(stop, before, after);
            case LEADING -> false;
            case AMBIGUOUS -> capital && (stop.closesQuote() || (rules.opensSentence(next) && !opensBracket(stop)));
            case TRAILING -> capital && !opensBracket(stop);
            case NUMBERING -> !isNumber(after) && !(Words.isCapitalized(before) && startsLowerCase(stop));
        };
    }

    /** A writer who starts sentences with capitals and goes on without one has shortened a word: <i>the temp. was</i>. */
    private boolean looksAbbreviated(Stop stop, String before, String after) {
        if (!startsLowerCase(stop) || stop.isGlued() || !Character.isUpperCase(stop.at(stop.firstWord()))) {
            return false;
        }
        boolean followsNumber = Character.isDigit(stop.at(stop.start() - before.length() - 2));
        return before.length() <= LONGEST_GUESSED_ABBREVIATION
                && Words.hasCase(stop.at(stop.start() - 1))
                && after.equals(Words.fold(after))
                && !after.equals("i")
                && (followsNumber || !rules.opensSentence(Words.fold(before)));
    }

    private Abbreviation classify(String written, String next) {
        String word = folded.get(written);
        Abbreviation kind = rules.abbreviation(word, next);
        return kind == Abbreviation.NONE ? CommonAbbreviations.classify(word) : kind;
    }

    /** Whether the dot follows the number of a list item, at the start of a sentence or after a colon. */
    private static boolean isItemNumber(Stop stop, String word) {
        int wordStart = stop.start() - word.length();
        if (word.isEmpty() || (wordStart != stop.firstWord() && !stop.text().startsWith(": ", wordStart - 2))) {
            return false;
        }
        boolean isOutline = word.chars().allMatch(c -> c == '.' || Character.isDigit(c));
        boolean isShort = word.length() <= (word.indexOf('.') < 0 ? 2 : 8);
        return wordStart == stop.firstWord()
                ? (isOutline && isShort) || isRoman(word) || word.length() == 1
                : Words.fold(word).equals("1");
    }

    /** Also takes in labels such as {@code S1}, {@code B} and {@code IV}. */
    private static boolean isNumber(String word) {
        return word.chars().limit(2).anyMatch(Character::isDigit)
                || (word.length() == 1 ? word.charAt(0) > 'A' && word.charAt(0) < 'I' : isRoman(word));
    }

    private static boolean isRoman(String word) {
        return !word.isEmpty() && word.chars().allMatch(c -> "IVXivx".indexOf(c) >= 0);
    }

    private static boolean opensBracket(Stop stop) {
        return "([<".indexOf(stop.at(stop.nextWord() - 1)) >= 0;
    }

    private static boolean startsUpperCase(Stop stop) {
        return Character.isUpperCase(stop.at(stop.nextWord()));
    }

    private static boolean startsLowerCase(Stop stop) {
        return Character.isLowerCase(stop.at(stop.nextWord()));
    }

    private static boolean isDevanagari(char c) {
        return c >= 0x80 && UnicodeScript.of(c) == UnicodeScript.DEVANAGARI;
    }
}
