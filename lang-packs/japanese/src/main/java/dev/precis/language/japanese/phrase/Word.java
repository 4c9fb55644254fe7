package dev.precis.language.japanese.phrase;

import java.util.List;
import java.util.stream.IntStream;

/**
 * One of Kuromoji's tokens, punctuation included.
 *
 * @param start the index of its first char in the sentence
 * @param written its spelling in the sentence
 * @param text its normalised spelling
 * @param tag its part of speech in the IPA dictionary
 * @param conjugation its class of conjugation, which is empty where it has none
 * @param inflection its inflected form, which is empty where it has none
 */
public record Word(
        int start, String written, String text, String base, String tag, String conjugation, String inflection) {
    private static final String OPENERS = "「『“‘〈《〝【〔";
    private static final String CLOSERS = "」』”’〉》〟】〕";

    /** Says whether its part of speech is this one or a subclass of it. */
    boolean is(String partOfSpeech) {
        return tag.startsWith(partOfSpeech);
    }

    /** Parts a run of signs, which the dictionary may give as one word. */
    public List<Word> oneByOne() {
        if (written.length() != text.length() || text.codePointCount(0, text.length()) != text.length()) {
            return List.of(this);
        }
        return IntStream.range(0, text.length())
                .mapToObj(i -> new Word(
                        start + i,
                        written.substring(i, i + 1),
                        text.substring(i, i + 1),
                        text.substring(i, i + 1),
                        tag,
                        "",
                        ""))
                .toList();
    }

    /** Returns it with an aside that is written wherever it is. */
    public Word followedBy(String aside) {
        return new Word(start, written + aside, text, base, tag, conjugation, inflection);
    }

    public boolean isSymbol() {
        return is("記号");
    }

    boolean isOpener() {
        return OPENERS.contains(text);
    }

    boolean isCloser() {
        return CLOSERS.contains(text);
    }

    boolean isComma() {
        return text.equals("、") || text.equals(",");
    }

    public boolean isNoun() {
        return is("名詞");
    }

    public boolean isNumber() {
        return is("名詞-数");
    }

    boolean isName() {
        return is("名詞-固有名詞");
    }

    boolean isParticle() {
        return is("助詞");
    }

    /** Says whether it is a noun that する turns into a verb. */
    boolean isVerbalNoun() {
        return is("名詞-サ変接続") || is("名詞-接尾-サ変接続");
    }

    boolean isPassive() {
        return is("動詞-接尾") && base.endsWith("れる");
    }

    /** Says whether it can end a sentence or describe a noun. */
    boolean isFinite() {
        return inflection.endsWith("基本形") || inflection.equals("体言接続");
    }
}
