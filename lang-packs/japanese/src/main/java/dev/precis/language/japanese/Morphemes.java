package dev.precis.language.japanese;

import dev.precis.api.language.TokenSink;
import dev.precis.language.support.Term;
import dev.precis.language.support.TokenStreams;
import dev.precis.language.support.WordCache;
import dev.precis.language.support.WordList;
import dev.precis.language.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.ja.JapaneseAnalyzer;
import org.apache.lucene.analysis.ja.JapaneseBaseFormFilter;
import org.apache.lucene.analysis.ja.JapaneseKatakanaStemFilter;
import org.apache.lucene.analysis.ja.JapaneseTokenizer;
import org.apache.lucene.analysis.ja.tokenattributes.PartOfSpeechAttribute;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;

/** Cuts sentences into words with Kuromoji. A word's term is its base form. */
final class Morphemes {
    /** Parts of speech in the IPA dictionary that carry grammar and no topic. Each takes in its subclasses. */
    private static final String[] FUNCTION_TAGS = {
        "助詞",
        "助動詞",
        "接続詞",
        "連体詞",
        "感動詞",
        "フィラー",
        "その他",
        "名詞-非自立",
        "名詞-代名詞",
        "名詞-特殊",
        "名詞-接尾-人名",
        "名詞-接尾-助動詞語幹",
        "動詞-非自立",
        "動詞-接尾",
        "形容詞-非自立"
    };

    private final WordList stopWords = WordList.resource(JapaneseAnalyzer.class, "stopwords.txt")
            .and(WordList.snowball("english"))
            .and(WordList.of("よる 的 同 おる いく くる ござる いたす ご そう こう どう まだ もう"));
    private final WordCache<Term> terms = new WordCache<>(this::analyse);
    private final Map<String, Boolean> functionTags = new ConcurrentHashMap<>();

    /** The normal mode is the fastest, and gives no compound on top of its parts. */
    private final TokenStreams streams = new TokenStreams(
            () -> new JapaneseTokenizer(null, true, JapaneseTokenizer.Mode.NORMAL),
            words -> new JapaneseKatakanaStemFilter(new JapaneseBaseFormFilter(words)));

    /** Its offsets are in the normalized text. */
    private record Morpheme(int start, int end, Term term, String tag) {}

    void tokenize(String sentence, TokenSink sink) {
        NormalizedText normalized = new NormalizedText(sentence);
        List<Morpheme> morphemes = new ArrayList<>(sentence.length());
        streams.forEachToken(normalized.text(), token -> morphemes.add(read(token)));
        // In a short loop of its own, the processor fetches the terms from memory together.
        morphemes.removeIf(morpheme -> morpheme.term().text().isEmpty());
        int reportedEnd = 0;
        for (Morpheme morpheme : morphemes) {
            // One character may become several words, as ½ does. The first of them takes it.
            int start = Math.max(reportedEnd, normalized.originalStart(morpheme.start()));
            int end = normalized.originalEnd(morpheme.end());
            if (start < end) {
                Term term = morpheme.term();
                sink.token(
                        start,
                        end,
                        term.text(),
                        term.stopWord() || functionTags.computeIfAbsent(morpheme.tag(), Morphemes::isFunctionWord));
                reportedEnd = end;
            }
        }
    }

    private Morpheme read(TokenStream token) {
        OffsetAttribute offsets = token.getAttribute(OffsetAttribute.class);
        CharTermAttribute word = token.getAttribute(CharTermAttribute.class);
        return new Morpheme(
                offsets.startOffset(),
                offsets.endOffset(),
                terms.get(word.buffer(), 0, word.length()),
                token.getAttribute(PartOfSpeechAttribute.class).getPartOfSpeech());
    }

    private Term analyse(String written) {
        String word = Words.fold(written);
        boolean isWord = word.codePoints().anyMatch(Character::isLetterOrDigit);
        return new Term(isWord ? word : "", stopWords.contains(word));
    }

    private static boolean isFunctionWord(String tag) {
        for (String prefix : FUNCTION_TAGS) {
            if (tag.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }
}
