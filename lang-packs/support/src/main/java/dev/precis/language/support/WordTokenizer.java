package dev.precis.language.support;

import dev.precis.api.language.TokenSink;
import java.util.function.Function;

/** Tokenizes a language that puts spaces between its words. Each distinct word is analysed about once. */
public final class WordTokenizer {
    /** About as many as 30,000 news articles have. */
    private static final int REMEMBERED_WORDS = 1 << 18;

    private final WordCache<Term> terms;

    /** Takes the function from a word, as {@link Words#fold} leaves it, to its term. */
    public WordTokenizer(Function<String, Term> analysis) {
        terms = new WordCache<>(word -> analysis.apply(Words.fold(word)), REMEMBERED_WORDS);
    }

    public void tokenize(String sentence, TokenSink sink) {
        WordRun<Term> run = new WordRun<>(sentence, terms);
        while (run.advance()) {
            for (int word = 0; word < run.size(); word++) {
                // The host asks for each hash next, and would fetch the strings from memory one by one.
                int unused = run.value(word).text().hashCode();
            }
            for (int word = 0; word < run.size(); word++) {
                Term term = run.value(word);
                sink.token(run.start(word), run.end(word), term.text(), term.stopWord());
            }
        }
    }
}
