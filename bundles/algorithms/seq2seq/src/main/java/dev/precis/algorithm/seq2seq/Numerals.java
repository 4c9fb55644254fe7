package dev.precis.algorithm.seq2seq;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The numbers that are written in letters. Each line of the list starts with its language's code. */
final class Numerals {
    private static final Set<String> WORDS = new HashSet<>();
    private static final Set<String> LANGUAGES = new HashSet<>();

    static {
        try (InputStream list = Objects.requireNonNull(Numerals.class.getResourceAsStream("numerals.txt"))) {
            new String(list.readAllBytes(), UTF_8)
                    .lines()
                    .map(line -> List.of(line.split(" ", -1)))
                    .forEach(line -> {
                        LANGUAGES.add(line.get(0));
                        line.stream().skip(1).map(Word::keyOf).forEach(WORDS::add);
                    });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Numerals() {}

    static boolean areKnownIn(String language) {
        return LANGUAGES.contains(language);
    }

    /** Says whether a word has a digit, is a numeral, or starts with one as "two-year" does. */
    static boolean isNumber(String key) {
        int hyphen = key.indexOf('-');
        return key.codePoints().anyMatch(Character::isDigit)
                || WORDS.contains(hyphen > 0 ? key.substring(0, hyphen) : key);
    }
}
