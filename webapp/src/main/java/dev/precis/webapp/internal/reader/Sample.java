package dev.precis.webapp.internal.reader;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;

/** A short article about an invented place, for a newcomer's first click. */
enum Sample {
    ENGLISH("en", "English"),
    HINDI("hi", "हिन्दी"),
    JAPANESE("ja", "日本語");

    private final String language;
    private final String label;
    private final String text;

    Sample(String language, String label) {
        this.language = language;
        this.label = label;
        try (InputStream in =
                Objects.requireNonNull(Sample.class.getResourceAsStream("/samples/" + language + ".txt"))) {
            this.text = new String(in.readAllBytes(), UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Optional<Sample> withText(String text) {
        return Arrays.stream(values())
                .filter(sample -> sample.text.equals(text))
                .findAny();
    }

    String language() {
        return language;
    }

    String label() {
        return label;
    }

    String text() {
        return text;
    }
}
