package dev.precis.webapp.internal.pages;

import dev.precis.engine.Document;
import dev.precis.engine.Engine;
import dev.precis.engine.SummaryOptions;
import dev.precis.history.Note;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** How the page writes numbers and places. */
public final class Wording {
    private Wording() {}

    public static String number(long number) {
        return String.format(Locale.ENGLISH, "%,d", number);
    }

    /** Returns a span of time in its one largest unit. */
    public static String duration(Duration time) {
        if (time.toMinutes() < 1) {
            return Words.of("pages.seconds", Math.max(1, time.toSeconds()));
        }
        if (time.toHours() < 2) {
            return Words.of("pages.minutes", time.plusSeconds(30).toMinutes());
        }
        return time.toDays() < 2
                ? Words.of("pages.hours", time.plusMinutes(30).toHours())
                : Words.of("pages.days", time.toDays());
    }

    /** Returns a language's name in the language of the page. */
    public static String language(Engine.LanguageInfo language) {
        if (language.id().equals(SummaryOptions.AUTO)) {
            return Words.of("reader.detect");
        }
        String known = Locale.forLanguageTag(language.id()).getDisplayLanguage(Words.locale());
        return Words.locale().equals(Locale.ENGLISH) || known.isEmpty() || known.equals(language.id())
                ? language.name()
                : known;
    }

    public static String algorithm(Engine.AlgorithmInfo algorithm) {
        return Words.supplied("algorithm." + algorithm.id(), algorithm.name());
    }

    /** Returns an algorithm's name, or its id where it is no longer installed. */
    public static String algorithm(String id, Engine engine) {
        return engine.algorithms().stream()
                .filter(known -> known.id().equals(id))
                .map(Wording::algorithm)
                .findAny()
                .orElse(id);
    }

    /** Returns a document's file or link. */
    public static String source(Document document) {
        return document.origin() == null
                ? Words.of("pages.pasted-text")
                : document.origin().name();
    }

    /** Returns the same, with its row where it has one. */
    public static String name(Document document) {
        Integer row = document.origin() == null ? null : document.origin().row();
        return row == null ? source(document) : source(document) + ", " + Words.of("reader.row", row);
    }

    /** Returns where a sentence came from, or nothing where that goes without saying. */
    public static String place(Note.Sentence sentence, Note note) {
        List<String> parts = new ArrayList<>();
        if (note.sources().size() > 1 && !note.generated()) {
            parts.add(Objects.requireNonNullElseGet(sentence.source(), () -> Words.of("pages.pasted-text")));
        }
        if (sentence.page() != null) {
            parts.add(Words.of("reader.page", sentence.page()));
        }
        if (sentence.row() != null) {
            parts.add(Words.of("reader.row", sentence.row()));
        }
        return String.join(", ", parts);
    }

    /** Returns the text, or as many of its first words as fit. Where the last one is very long, it is cut. */
    public static String firstWords(String text, int most) {
        if (text.codePointCount(0, text.length()) <= most) {
            return text;
        }
        int end = text.offsetByCodePoints(0, most);
        int space = text.lastIndexOf(' ', end);
        return text.substring(0, space > end / 2 ? space : end);
    }

    /** Returns the text, or its start and an ellipsis where it has more code points than given. */
    public static String clip(String text, int most) {
        return text.codePointCount(0, text.length()) <= most
                ? text
                : text.substring(0, text.offsetByCodePoints(0, most)) + "…";
    }
}
