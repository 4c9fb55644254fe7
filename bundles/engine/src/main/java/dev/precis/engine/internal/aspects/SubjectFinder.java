package dev.precis.engine.internal.aspects;

import dev.precis.api.language.Prose;
import dev.precis.api.text.Sentence;
import dev.precis.api.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Finds what reviews pass judgement on. The commonest words would not do, since half of them are the judgements. But a
 * judgement tends to open with its subject and a stop word, as in "The room was", "कमरा बहुत" or "部屋は".
 */
public final class SubjectFinder {
    /** At most so many words that name no topic may come first, as "But the" does. */
    private static final int LONGEST_RUN_UP = 2;

    private final Text text;
    private final Optional<Prose> prose;
    private final Map<String, Boolean> topicWords = new HashMap<>();
    /** How often each term opens a sentence, by its spellings there. */
    private final Map<Integer, Map<String, Integer>> openings = new LinkedHashMap<>();

    private SubjectFinder(Text text) {
        this.text = text;
        prose = text.pack().capability(Prose.class);
    }

    /** Returns up to so many subjects that more than one sentence mentions, the best first. */
    public static List<Subject> find(Text text, int most) {
        SubjectFinder finder = new SubjectFinder(text);
        text.sentences().forEach(finder::read);
        return finder.openings.keySet().stream()
                .filter(term -> text.matrix().sentenceFrequency(term) > 1)
                .sorted(Comparator.comparingDouble(term -> -finder.weight(term)))
                .limit(most)
                .map(term -> new Subject(finder.spelling(term), Set.of(List.of(text.term(term)))))
                .toList();
    }

    private void read(Sentence sentence) {
        List<String> words = new ArrayList<>();
        text.pack()
                .tokenize(
                        sentence.text(),
                        (start, end, term, stopWord) ->
                                words.add(sentence.text().substring(start, end)));
        int word = 0;
        while (word < Math.min(words.size(), LONGEST_RUN_UP + 1) && !namesTopic(sentence, word, words)) {
            word++;
        }
        if (word <= LONGEST_RUN_UP && word < words.size()) {
            // Of "the hotel staff", the last word counts.
            while (word + 1 < words.size() && namesTopic(sentence, word + 1, words)) {
                word++;
            }
            if (word + 1 < words.size() && sentence.isStopWord(word + 1)) {
                openings.computeIfAbsent(sentence.term(word), unused -> new LinkedHashMap<>())
                        .merge(words.get(word).toLowerCase(Locale.ROOT), 1, Integer::sum);
            }
        }
    }

    private boolean namesTopic(Sentence sentence, int word, List<String> words) {
        return !sentence.isStopWord(word)
                && (prose.isEmpty()
                        || topicWords.computeIfAbsent(
                                words.get(word).toLowerCase(Locale.ROOT), prose.orElseThrow()::namesTopic));
    }

    /** Among few reviews most words open a sentence once, and their other uses break the tie. */
    private double weight(int term) {
        int opened =
                spellings(term).values().stream().mapToInt(Integer::intValue).sum();
        return opened + Math.log(text.matrix().sentenceFrequency(term)) / 2;
    }

    private String spelling(int term) {
        return Collections.max(spellings(term).entrySet(), Map.Entry.comparingByValue())
                .getKey();
    }

    private Map<String, Integer> spellings(int term) {
        return Objects.requireNonNull(openings.get(term));
    }
}
