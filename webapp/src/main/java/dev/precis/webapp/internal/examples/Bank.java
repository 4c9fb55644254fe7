package dev.precis.webapp.internal.examples;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.api.algorithm.Model;
import dev.precis.models.Models;
import dev.precis.webapp.internal.pages.Words;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * The examples of the model in use for one language. Each change is saved as that model's next version. Examples are
 * named by their text, so a page that is out of date cannot change the wrong one.
 */
record Bank(Models models, String language, String actor) {
    static final String ALGORITHM = "analogy";

    /** The algorithm ignores longer ones. */
    static final int LONGEST_EXAMPLE = 200;

    static final int MOST_EXAMPLES = 200_000;

    private static final String EXAMPLES = "examples";

    Model model() {
        return models.inUse(ALGORITHM, language)
                .orElseThrow(() -> new PrecisException(ErrorCode.MODEL_UNAVAILABLE, Words.of("examples.no-model")));
    }

    /** Returns the newest last. */
    List<String> all() {
        return model().words(EXAMPLES);
    }

    /** Returns those that hold every word of a query, whatever its width and case, the newest first. */
    List<String> search(String query) {
        List<String> words = Pattern.compile("\\s+").splitAsStream(fold(query)).toList();
        List<String> found = new ArrayList<>(all());
        found.removeIf(example -> !words.stream().allMatch(fold(example)::contains));
        Collections.reverse(found);
        return found;
    }

    void add(String text) {
        change(examples -> examples.add(checked(text, examples)));
    }

    void replace(String example, String text) {
        if (!example.equals(text.strip())) {
            change(examples -> examples.set(indexOf(example, examples), checked(text, examples)));
        }
    }

    void delete(String example) {
        change(examples -> examples.remove(indexOf(example, examples)));
    }

    /** Adds the lines that are new and short enough, or keeps only those, and says what became of them. */
    String importAll(List<String> lines, boolean replacing) {
        Model model = model();
        List<String> fitting =
                lines.stream().filter(line -> line.length() <= LONGEST_EXAMPLE).toList();
        if (fitting.isEmpty()) {
            throw new PrecisException(ErrorCode.EMPTY_INPUT, Words.of("examples.empty-file", LONGEST_EXAMPLE));
        }
        Set<String> examples = new LinkedHashSet<>(replacing ? List.of() : model.words(EXAMPLES));
        int before = examples.size();
        examples.addAll(fitting);
        int added = examples.size() - before;
        if (added > 0) {
            save(model, List.copyOf(examples));
        }
        return Words.of("examples.imported", added, fitting.size() - added, lines.size() - fitting.size());
    }

    private void change(Consumer<List<String>> edit) {
        Model model = model();
        List<String> examples = new ArrayList<>(model.words(EXAMPLES));
        edit.accept(examples);
        save(model, examples);
    }

    private void save(Model model, List<String> examples) {
        checkSize(examples.size());
        models.revise(model, model.contents().with(EXAMPLES, examples), actor);
    }

    static void checkSize(int examples) {
        if (examples > MOST_EXAMPLES) {
            throw new PrecisException(ErrorCode.LIMIT_EXCEEDED, Words.of("examples.full", MOST_EXAMPLES));
        }
    }

    private static String checked(String text, List<String> examples) {
        String example = text.strip();
        if (example.isEmpty()
                || example.length() > LONGEST_EXAMPLE
                || example.lines().count() > 1) {
            throw new PrecisException(ErrorCode.INVALID_VALUE, Words.of("examples.unfit", LONGEST_EXAMPLE));
        }
        if (examples.contains(example)) {
            throw new PrecisException(ErrorCode.CONFLICT, Words.of("examples.repeated"));
        }
        return example;
    }

    private static int indexOf(String example, List<String> examples) {
        int index = examples.indexOf(example);
        if (index < 0) {
            throw new PrecisException(ErrorCode.NOT_FOUND, Words.of("examples.gone"));
        }
        return index;
    }

    private static String fold(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }
}
