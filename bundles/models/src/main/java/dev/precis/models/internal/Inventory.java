package dev.precis.models.internal;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.api.algorithm.Model;
import dev.precis.api.training.ModelFile;
import dev.precis.api.training.ModelLabel;
import dev.precis.engine.Engine;
import dev.precis.engine.ShelvedModel;
import dev.precis.engine.Workshop;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks up the installed models, shipped and stored alike. */
record Inventory(Workshop workshop, Engine engine) {
    /** Leaves room for a version's number in the longest name. */
    private static final int LONGEST_STEM = 57;

    /** Returns the shipped ones first. A stored one hides a shipped one of its name, as a later release may bring. */
    List<Model> all() {
        Map<String, Model> byId = new LinkedHashMap<>();
        Stream.concat(workshop.shipped().stream(), workshop.shelf().index().models().stream())
                .forEach(model -> byId.put(id(model), model));
        return List.copyOf(byId.values());
    }

    static String id(Model model) {
        return model.algorithm() + "/" + model.name();
    }

    Stream<Model> of(String algorithm) {
        return all().stream().filter(model -> model.algorithm().equals(algorithm));
    }

    Optional<Model> find(String algorithm, String name) {
        return of(algorithm).filter(model -> model.name().equals(name)).findFirst();
    }

    Model require(String algorithm, String name) {
        return find(algorithm, name).orElseThrow(() -> {
            String others = of(algorithm).map(Model::name).collect(Collectors.joining(", "));
            return new PrecisException(
                    ErrorCode.NOT_FOUND,
                    algorithm + " has no model \"" + name + "\"."
                            + (others.isEmpty() ? "" : " It has: " + others + "."));
        });
    }

    void checkFree(String algorithm, String name) {
        if (find(algorithm, name).isPresent()) {
            throw new PrecisException(
                    ErrorCode.CONFLICT,
                    algorithm + " has a model \"" + name + "\" already. Choose another name, such as "
                            + nextName(algorithm, name) + ".");
        }
    }

    /** Returns the name of a model's next version: news-2 after news, and news-3 after news-2. */
    String nextName(String algorithm, String name) {
        String stem = stem(name);
        Pattern version = Pattern.compile(Pattern.quote(stem) + "-(\\d{1,6})");
        int last = of(algorithm)
                .map(model -> version.matcher(model.name()))
                .filter(Matcher::matches)
                .mapToInt(match -> Integer.parseInt(match.group(1)))
                .max()
                .orElse(1);
        return stem + "-" + (last + 1);
    }

    /** Returns what the names of a model's versions have in common. */
    static String stem(String name) {
        String stem = name.replaceFirst("-\\d{1,6}$", "");
        return stem.substring(0, Math.min(stem.length(), LONGEST_STEM));
    }

    /** Returns the installed languages that a model serves. */
    List<String> served(Model model) {
        return engine.languages().stream()
                .map(Engine.LanguageInfo::id)
                .filter(model::serves)
                .toList();
    }

    /** Returns the languages in which it is the default. */
    List<String> active(Model model) {
        return served(model).stream()
                .filter(language -> workshop.inUse(model.algorithm(), language).equals(Optional.of(model)))
                .toList();
    }

    /** Returns any model as a file. One that a plug-in registered as a service has an empty card. */
    ModelFile fileOf(Model model) {
        if (model instanceof ModelFile file) {
            return file;
        }
        if (model instanceof ShelvedModel shelved) {
            return shelved.file();
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Disk.run(
                "copy the model",
                () -> ModelFile.write(
                        bytes, new ModelLabel(model.name(), model.algorithm(), served(model)), "{}", model.contents()));
        return ModelFile.open(() -> new ByteArrayInputStream(bytes.toByteArray()));
    }
}
