package dev.precis.algorithm.seq2seq;

import dev.precis.api.language.LanguagePack;
import dev.precis.api.language.Prose;
import dev.precis.api.text.Sentence;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts sentences into words. Unlike a pack it keeps punctuation, and a number keeps its sign, separators and scale. */
final class Splitter {
    /** The network would read no more of a sentence anyway. */
    private static final int MOST_CHARS = 2000;

    private static final String SIGN = "(?:(?<![\\p{Nd}\\p{IsLatin}-])[-−－+▲△]?[$£€¥₹]?(?=\\.?\\p{Nd})\\.?)?";
    private static final String LETTERS = "[\\p{L}\\p{M}\\p{N}\\u200c\\u200d]++";
    private static final String JOINT = "(?:[-–./&@_]|['’](?![sS]\\b)|(?<=\\p{Nd})[,:](?=\\p{Nd}))";

    /** A full stop belongs to a word such as "Gov." where the sentence goes on, and always to one such as "U.S.". */
    private static final String DOT = "(?:(?<=\\.\\p{L})\\.|\\.(?=,|\\s+[\\p{L}\\p{N}(]))?";

    private static final Pattern SPACED = Pattern.compile("(?<=[\\p{L}\\p{N}.])['’][sS]\\b|" + SIGN + LETTERS + "(?:"
            + JOINT + LETTERS + "){0,20}%?" + DOT + "|-{2,}|\\.{2,}");
    private static final Pattern UNSPACED =
            Pattern.compile(SIGN + "\\p{Nd}++(?:[.,．，]\\p{Nd}++|[十百千万億兆]\\p{Nd}*+){0,20}[%％]?");

    private final LanguagePack pack;
    private final Optional<Prose> prose;

    private record Span(int start, int end, int term, boolean negation) {}

    Splitter(LanguagePack pack) {
        this.pack = pack;
        prose = pack.capability(Prose.class);
    }

    /** Returns a sentence's words after its dateline, if it has one. */
    List<Word> split(Sentence sentence) {
        String text = sentence.text()
                .substring(0, Math.min(MOST_CHARS, sentence.text().length()));
        Deque<Span> spans = spans(sentence, text);
        Matcher whole = (pack.language().spacesWords() ? SPACED : UNSPACED)
                .matcher(text)
                .useTransparentBounds(true);
        List<Word> words = new ArrayList<>();
        boolean spaced = pack.language().spacesWords();
        int start = prose.map(rules -> rules.datelineLength(text)).orElse(0);
        while (start < text.length()) {
            while (!spans.isEmpty() && spans.element().end() <= start) {
                spans.remove();
            }
            int end = text.offsetByCodePoints(start, 1);
            if (Character.isWhitespace(text.charAt(start)) || Character.isSpaceChar(text.charAt(start))) {
                spaced = true;
            } else {
                if (whole.region(start, text.length()).lookingAt()) {
                    end = whole.end();
                } else if (!pack.language().spacesWords()
                        && !spans.isEmpty()
                        && spans.element().start() <= start) {
                    end = spans.element().end();
                }
                words.add(word(text.substring(start, end), spaced, spans, end));
                spaced = false;
            }
            start = end;
        }
        // The cut may have fallen inside the last word.
        return text.length() < sentence.text().length() && !words.isEmpty()
                ? words.subList(0, words.size() - 1)
                : words;
    }

    private Deque<Span> spans(Sentence sentence, String text) {
        Deque<Span> spans = new ArrayDeque<>();
        pack.tokenize(
                text,
                (start, end, term, stopWord) -> spans.add(new Span(
                        start,
                        end,
                        stopWord || spans.size() >= sentence.length() ? Word.NO_TERM : sentence.term(spans.size()),
                        prose.isPresent() && prose.get().negates(term))));
        return spans;
    }

    private static Word word(String text, boolean spaced, Deque<Span> spans, int end) {
        String key = Word.keyOf(text);
        Shape shape = Shape.of(text, key);
        int term = Word.NO_TERM;
        boolean negation = false;
        for (Span span : spans) {
            if (span.start() >= end || shape == Shape.PUNCTUATION || key.equals("'s")) {
                break;
            }
            term = term == Word.NO_TERM ? span.term() : term;
            negation |= span.negation();
        }
        return new Word(text, key, shape, spaced, term, negation);
    }
}
