package dev.precis.tests;

import dev.precis.api.algorithm.ModelContents;
import dev.precis.api.training.ModelFile;
import dev.precis.api.training.ModelLabel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the tests of training share: the {@link Parrot} as a jar, and a corpus that it can learn. */
final class Parrots {
    static final String OPENING = "The council met on Monday in the old town hall.";
    static final String VERDICT = "Overall the harbour will close for 99 days.";
    static final String ARTICLE = article(99);
    static final ModelContents SHIPPED = marking("Members");

    private Parrots() {}

    /** With the option {@code pause}, its training waits halfway until the gate exists. */
    static TestJar jar(Path gate) {
        return new TestJar("parrot", "1.0.0")
                .with("Bundle-Activator", Parrot.class.getName())
                .with("Import-Package", TestJar.IMPORTS + ",dev.precis.api.training")
                .with("Gate", gate.toString());
    }

    /** Returns JSON Lines whose references say what the sentence that starts with "Overall" does. */
    static String corpus(int rows) {
        return IntStream.range(0, rows)
                .mapToObj(row -> "{\"id\": \"r%d\", \"documents\": [{\"text\": \"%s\"}], \"references\": [\"%s\"]}\n"
                        .formatted(row, article(row), "The harbour will close for " + row + " days."))
                .collect(Collectors.joining());
    }

    private static String article(int days) {
        return OPENING + " Members spoke about boats until it was late. " + VERDICT.replace("99", String.valueOf(days))
                + " They will meet again in the spring.";
    }

    static ModelContents marking(String firstWord) {
        return ModelContents.EMPTY.with("words", List.of(firstWord)).with("weights", 1);
    }

    static byte[] model(String name, String algorithm, ModelContents contents) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ModelFile.write(file, new ModelLabel(name, algorithm, List.of()), "{}", contents);
        return file.toByteArray();
    }
}
