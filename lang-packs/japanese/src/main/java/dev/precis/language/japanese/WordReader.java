package dev.precis.language.japanese;

import dev.precis.language.japanese.phrase.Word;
import dev.precis.language.support.TokenStreams;
import dev.precis.language.support.WordList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.lucene.analysis.ja.JapaneseTokenizer;
import org.apache.lucene.analysis.ja.tokenattributes.BaseFormAttribute;
import org.apache.lucene.analysis.ja.tokenattributes.InflectionAttribute;
import org.apache.lucene.analysis.ja.tokenattributes.PartOfSpeechAttribute;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;

/** Reads the words that phrases are made of: with their punctuation and inflection, and without asides in parentheses. One that qualifies a noun stays in that noun's spelling. */
final class WordReader {
    private static final int LONGEST_ASIDE = 120;

    /** Signs that belong to the number after them. In accounts, a triangle is a minus. */
    private static final WordList SIGNS = WordList.of("- − ‐ – ▲ △ + ± $ ¥ € £");

    /** An aside without which its sentence would claim more than it does. */
    private static final Pattern QUALIFYING =
            Pattern.compile("訓練|想定|模擬|テスト|架空|フィクション|ジョーク|誤|デマ|虚偽|偽|うわさ|噂|未遂|未確認|未定|未承認|未発表|疑い|自称|否定|否認|訂正|撤回|中止|取り?消"
                    + "|予定|見込|見通し|予測|予想|推[定計]|試算|速報値|暫定|仮|案.?$|一部|除[くきい]|以外|のみ|限[りるっ定]|場合|条件|税[抜別]|最[大高低]|[?？]");

    private final TokenStreams streams = new TokenStreams(
            () -> new JapaneseTokenizer(null, false, JapaneseTokenizer.Mode.NORMAL), UnaryOperator.identity());

    /** The words of a sentence, and whether an aside qualifies all of it, so that no part can stand without that. */
    record Reading(List<Word> words, boolean qualified) {}

    Reading read(String sentence) {
        int[] kept = outsideParentheses(sentence);
        StringBuilder rest = new StringBuilder();
        Arrays.stream(kept).forEach(index -> rest.append(sentence.charAt(index)));
        NormalizedText normalized = new NormalizedText(rest.toString());
        List<Word> words = new ArrayList<>();
        int[] readUpTo = {0};
        streams.forEachToken(normalized.text(), token -> {
            OffsetAttribute offsets = token.getAttribute(OffsetAttribute.class);
            int start = Math.max(readUpTo[0], normalized.originalStart(offsets.startOffset()));
            int end = normalized.originalEnd(offsets.endOffset());
            if (start < end) {
                String text = token.getAttribute(CharTermAttribute.class).toString();
                InflectionAttribute inflection = token.getAttribute(InflectionAttribute.class);
                Word word = new Word(
                        kept[start],
                        rest.substring(start, end),
                        text,
                        Objects.requireNonNullElse(
                                token.getAttribute(BaseFormAttribute.class).getBaseForm(), text),
                        tag(
                                text,
                                token.getAttribute(PartOfSpeechAttribute.class).getPartOfSpeech()),
                        Objects.requireNonNullElse(inflection.getInflectionType(), ""),
                        Objects.requireNonNullElse(inflection.getInflectionForm(), ""));
                words.addAll(word.isSymbol() ? word.oneByOne() : List.of(word));
                readUpTo[0] = end;
            }
        });
        markSigns(words);
        return withQualifiers(sentence, kept, words);
    }

    private static Reading withQualifiers(String sentence, int[] kept, List<Word> words) {
        boolean qualified = false;
        int word = -1;
        for (int next = 0; next <= kept.length; next++) {
            int start = next == 0 ? 0 : kept[next - 1] + 1;
            int end = next == kept.length ? sentence.length() : kept[next];
            while (word + 1 < words.size() && words.get(word + 1).start() < start) {
                word++;
            }
            if (start < end && QUALIFYING.matcher(sentence).region(start, end).find()) {
                if (word >= 0 && words.get(word).isNoun()) {
                    words.set(word, words.get(word).followedBy(sentence.substring(start, end)));
                } else {
                    qualified = true;
                }
            }
        }
        return new Reading(words, qualified);
    }

    /** Makes a prefix of the sign in -30億円, which would otherwise be dropped as punctuation. That of 3-5 is none. */
    private static void markSigns(List<Word> words) {
        boolean numberFollows = false;
        for (int i = words.size() - 1; i >= 0; i--) {
            Word word = words.get(i);
            boolean isSign = numberFollows
                    && SIGNS.contains(word.text())
                    && (i == 0 || !words.get(i - 1).isNoun());
            if (isSign) {
                words.set(i, new Word(word.start(), word.written(), word.text(), word.base(), "接頭詞-数接続", "", ""));
            }
            numberFollows = isSign || word.isNumber();
        }
    }

    /** The dictionary takes the signs that it lacks for nouns, and some letters for signs. */
    private static String tag(String text, String given) {
        if (text.equals("%")) {
            return "名詞-接尾-助数詞";
        }
        if (text.codePoints().noneMatch(c -> Character.isLetterOrDigit(c) || c == '〇')) {
            return "記号";
        }
        if (given.equals("フィラー")) {
            // News has no "er": this is the start of a name, as in あおぞら銀行.
            return "接頭詞-名詞接続";
        }
        return given.startsWith("記号") ? "名詞-一般" : given;
    }

    /** Returns the indexes of the chars outside parentheses, or of all where parentheses hold the whole sentence. */
    private static int[] outsideParentheses(String sentence) {
        BitSet aside = new BitSet();
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = 0; i < sentence.length(); i++) {
            if ("(（[［【".indexOf(sentence.charAt(i)) >= 0) {
                open.push(i);
            } else if (")）]］】".indexOf(sentence.charAt(i)) >= 0 && !open.isEmpty()) {
                int start = open.pop();
                aside.set(i - start <= LONGEST_ASIDE ? start : i + 1, i + 1);
            }
        }
        int[] outside =
                IntStream.range(0, sentence.length()).filter(i -> !aside.get(i)).toArray();
        boolean hasWords = Arrays.stream(outside).anyMatch(i -> Character.isLetterOrDigit(sentence.charAt(i)));
        return hasWords ? outside : IntStream.range(0, sentence.length()).toArray();
    }
}
