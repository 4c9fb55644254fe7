package dev.precis.networks;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words that a network knows, numbered from the commonest. */
public final class Lexicon {
    public static final int UNKNOWN = 0;

    /** Stands for the start or the end of a text. */
    public static final int BOUNDARY = 1;

    /** The id of the first real word. */
    public static final int FIRST = 2;

    private final List<String> words;
    private final Map<String, Integer> ids = new HashMap<>();

    /** Takes what {@link #words} returned. */
    public Lexicon(List<String> words) {
        this.words = List.copyOf(words);
        for (int index = 0; index < words.size(); index++) {
            ids.put(words.get(index), FIRST + index);
        }
    }

    /** Returns the words that the most texts hold: at most so many, and each from at least so many texts. */
    public static Lexicon of(Stream<? extends Collection<String>> texts, int mostWords, int fewestTexts) {
        Map<String, Long> counts = texts.flatMap(text -> text.stream().distinct())
                .collect(Collectors.groupingBy(word -> word, Collectors.counting()));
        return new Lexicon(counts.entrySet().stream()
                .filter(count -> count.getValue() >= fewestTexts)
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()))
                .limit(mostWords)
                .map(Map.Entry::getKey)
                .toList());
    }

    /** Counts the ids, the two marks included. */
    public int size() {
        return FIRST + words.size();
    }

    public int id(String word) {
        return ids.getOrDefault(word, UNKNOWN);
    }

    public int[] ids(List<String> text) {
        return text.stream().mapToInt(this::id).toArray();
    }

    /** Takes an id from {@link #FIRST} up. */
    public String word(int id) {
        return words.get(id - FIRST);
    }

    /** Returns the real words, for a model to keep. */
    public List<String> words() {
        return words;
    }
}
