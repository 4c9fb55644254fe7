package dev.precis.language.support;

import dev.precis.api.language.LanguagePack;
import java.lang.Character.UnicodeScript;
import java.util.function.ToDoubleFunction;

/**
 * Recognizes a language by adding up the evidence of a sample's words. The unit of evidence is one function word of the
 * language, so the answers of packs that use this class can be compared, also on text that mixes their languages.
 */
public final class Recognizer {
    /** A sample in the right script is accepted until this much speaks against it. */
    private static final double BENEFIT_OF_DOUBT = 1.2;

    /** The evidence that gives a confidence halfway between {@link LanguagePack#RECOGNIZED} and certainty. */
    private static final double HALF_SURE = 12;

    /** Text in any script borrows Latin words, while words in another script are a strong sign of another language. */
    private static final double PER_LATIN_WORD = -0.1;

    private static final double PER_OTHER_LETTER = -0.25;
    private static final double PER_UNLISTED_WORD = -0.2;
    private static final Clue NO_LETTERS = new Clue(false, 0);

    private final UnicodeScript script;
    private final ToDoubleFunction<String> evidence;
    private final WordCache<Clue> clues = new WordCache<>(this::clue);

    /**
     * Takes the language's script and what a word in it, as written, says: 1 for a function word of this language, -1
     * for one of another language, 0 for nothing.
     */
    public Recognizer(UnicodeScript script, ToDoubleFunction<String> evidence) {
        this.script = script;
        this.evidence = evidence;
    }

    /** Returns a recognizer that expects about one word in six, or more, to be a stop word. */
    public static Recognizer byStopWords(UnicodeScript script, WordList stopWords) {
        return new Recognizer(script, word -> stopWords.contains(Words.fold(word)) ? 1 : PER_UNLISTED_WORD);
    }

    /** Turns the evidence of a sample in the right script into an answer for {@link LanguagePack#recognize}. */
    public static double confidence(double evidence) {
        double lead = evidence + BENEFIT_OF_DOUBT;
        return LanguagePack.RECOGNIZED * (1 + lead / (Math.abs(lead) + HALF_SURE));
    }

    public double recognize(String sample) {
        boolean scriptFits = false;
        double total = 0;
        WordRun<Clue> run = new WordRun<>(sample, clues);
        while (run.advance()) {
            for (int word = 0; word < run.size(); word++) {
                scriptFits |= run.value(word).inScript();
                total += run.value(word).evidence();
            }
        }
        return scriptFits ? confidence(total) : 0;
    }

    private Clue clue(String word) {
        int own = 0;
        int latin = 0;
        int other = 0;
        for (int i = 0; i < word.length(); i += Character.charCount(word.codePointAt(i))) {
            int codePoint = word.codePointAt(i);
            if (Character.isLetter(codePoint)) {
                UnicodeScript found = codePoint < 0x80 ? UnicodeScript.LATIN : UnicodeScript.of(codePoint);
                if (found == script) {
                    own++;
                } else if (found == UnicodeScript.LATIN) {
                    latin++;
                } else if (found != UnicodeScript.COMMON) {
                    other++;
                }
            }
        }
        if (other > 0) {
            return new Clue(false, PER_OTHER_LETTER * other);
        }
        if (own > 0) {
            return new Clue(true, evidence.applyAsDouble(word));
        }
        return latin > 0 ? new Clue(false, PER_LATIN_WORD) : NO_LETTERS;
    }

    private record Clue(boolean inScript, double evidence) {}
}
