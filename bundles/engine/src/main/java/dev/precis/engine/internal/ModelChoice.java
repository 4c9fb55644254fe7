package dev.precis.engine.internal;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.api.algorithm.Algorithm;
import dev.precis.api.algorithm.Model;
import dev.precis.api.language.Language;
import dev.precis.api.text.Text;
import dev.precis.engine.ModelIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The models that a request can get.
 *
 * @param guests those that are being tried or scored, and are not installed
 * @param shipped the preferred ones first
 */
record ModelChoice(List<Model> guests, ModelIndex shelf, List<Model> shipped) {
    /** Returns the named model, or the preferred one where the name is empty. Throws where one is needed. */
    Optional<Model> pick(Algorithm algorithm, Text text, String name) {
        String owner = algorithm.modelsOf();
        Language language = text.pack().language();
        Optional<Model> model = name.isEmpty()
                ? suited(defaults(owner, language.code()), algorithm, text)
                : named(owner, language.code(), name);
        if (model.isEmpty() && (!name.isEmpty() || algorithm.needsModel())) {
            throw missing(algorithm, language, name);
        }
        return model;
    }

    /** Returns what a request that names no model may get: the active one, and then the shipped ones. */
    List<Model> defaults(String algorithm, String language) {
        List<Model> defaults = new ArrayList<>();
        for (ModelIndex.Activation activation : shelf.history(algorithm, language)) {
            named(algorithm, language, activation.name()).ifPresent(active -> {
                defaults.clear();
                defaults.add(active);
            });
        }
        for (Model model : shipped) {
            if (serves(model, algorithm, language) && !defaults.contains(model)) {
                defaults.add(model);
            }
        }
        return defaults;
    }

    Stream<Model> all(String algorithm, String language) {
        return Stream.of(guests, shelf.models(), shipped)
                .<Model>flatMap(List::stream)
                .filter(model -> serves(model, algorithm, language));
    }

    /** Returns the first that suits the text, or else the first. */
    private static Optional<Model> suited(List<Model> models, Algorithm algorithm, Text text) {
        for (Model model : models) {
            if (models.size() == 1 || algorithm.suits(model, text)) {
                return Optional.of(model);
            }
        }
        return models.isEmpty() ? Optional.empty() : Optional.of(models.get(0));
    }

    private Optional<Model> named(String algorithm, String language, String name) {
        return all(algorithm, language)
                .filter(model -> model.name().equals(name))
                .findFirst();
    }

    private PrecisException missing(Algorithm algorithm, Language language, String name) {
        String owner = algorithm.modelsOf();
        String others = all(owner, language.code()).map(Model::name).collect(Collectors.joining(", "));
        String id = algorithm.descriptor().id();
        String detail;
        if (!name.isEmpty()) {
            detail = id + " has no model \"" + name + "\" for " + language.name() + "."
                    + (others.isEmpty() ? "" : " It has: " + others + ".");
        } else if (!others.isEmpty()) {
            detail = id + " has no active model for " + language.name()
                    + ". Name one of these, or have an administrator activate it: " + others + ".";
        } else {
            detail =
                    id + " has no model for " + language.name() + ". An administrator can train one on the Models page,"
                            + " or with: precis train " + owner + " --corpus ROWS --name NAME --activate";
        }
        return new PrecisException(ErrorCode.MODEL_UNAVAILABLE, detail);
    }

    private static boolean serves(Model model, String algorithm, String language) {
        return model.algorithm().equals(algorithm) && model.serves(language);
    }
}
