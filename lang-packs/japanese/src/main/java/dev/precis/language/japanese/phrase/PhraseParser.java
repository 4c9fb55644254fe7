package dev.precis.language.japanese.phrase;

import dev.precis.api.language.Phrase;
import dev.precis.language.support.Words;
import java.util.ArrayList;
import java.util.List;

/** Turns the words of a sentence into phrases. */
public final class PhraseParser {
    private PhraseParser() {}

    /** Takes the sentence as written, and its words outside parentheses. No phrase of a {@code qualified} one has a use elsewhere. */
    public static List<Phrase> parse(String sentence, List<Word> words, boolean qualified) {
        List<List<Word>> chunks = Chunker.chunk(words);
        List<Bunsetsu> parts = new ArrayList<>();
        for (List<Word> chunk : chunks) {
            parts.add(new Bunsetsu(
                    chunk, parts.isEmpty() ? null : parts.get(parts.size() - 1), parts.size() == chunks.size() - 1));
        }
        Tree tree = new Tree(parts);
        Claims claims = new Claims(tree);
        Needs needs = new Needs(tree, claims);
        Uses uses = new Uses(tree, claims);
        List<Phrase> phrases = new ArrayList<>();
        for (int index = 0; index < parts.size(); index++) {
            Bunsetsu part = parts.get(index);
            int start = index == 0 ? 0 : chunks.get(index).get(0).start();
            int end = index == parts.size() - 1
                    ? sentence.length()
                    : chunks.get(index + 1).get(0).start();
            List<Word> content = Uses.withoutLabel(part).stream()
                    .filter(word -> !word.isSymbol())
                    .toList();
            phrases.add(new Phrase(
                    start,
                    sentence.substring(start, end).stripTrailing(),
                    Words.fold(Bunsetsu.join(content, Word::text)),
                    Words.fold(part.head().base()),
                    content.stream()
                            .filter(PhraseParser::isTerm)
                            .map(word -> Words.fold(word.base()))
                            .toList(),
                    part.caseMarker(),
                    part.entity(),
                    part.isPredicate(),
                    Uses.form(part),
                    tree.governor(index),
                    List.copyOf(needs.of(index)),
                    qualified ? List.of() : uses.of(index)));
        }
        return phrases;
    }

    private static boolean isTerm(Word word) {
        return (word.isNoun() && !word.isNumber() && !word.is("名詞-非自立") && !word.is("名詞-代名詞") && !word.is("名詞-接尾-助数詞"))
                || word.is("動詞-自立")
                || word.is("形容詞-自立");
    }
}
