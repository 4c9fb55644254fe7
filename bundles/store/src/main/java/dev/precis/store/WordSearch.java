package dev.precis.store;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a person typed into a search field: words that must all occur. */
public record WordSearch(List<String> words) {
    private static final Pattern SPACES = Pattern.compile("(?U)\\s+");
    private static final int MOST_WORDS = 20;

    public static WordSearch of(String typed) {
        return new WordSearch(SPACES.splitAsStream(typed)
                .filter(word -> !word.isEmpty())
                .limit(MOST_WORDS)
                .toList());
    }

    /** Takes a condition with one placeholder, and returns an {@code AND} of it for each word. */
    public String conditions(String hasWord) {
        return (" AND " + hasWord).repeat(words.size());
    }

    /** Returns the values of the placeholders that come first, and then the words. */
    public Object[] after(Object... earlier) {
        return Stream.concat(Stream.of(earlier), words.stream()).toArray();
    }
}
