package dev.precis.models.internal;

import dev.precis.api.PrecisException;
import dev.precis.api.algorithm.Model;
import dev.precis.api.training.ModelFile;
import dev.precis.engine.ModelIndex;
import dev.precis.engine.ModelShelf;
import dev.precis.engine.ShelvedModel;
import dev.precis.models.Card;
import dev.precis.models.ModelInfo;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Describes installed models, and reads each one's file only once. */
final class Descriptions {
    private final Inventory inventory;
    private final ModelShelf shelf;
    private final Map<Model, Details> details = Collections.synchronizedMap(new WeakHashMap<>());

    /** What only a model's file can say. */
    private record Details(
            List<String> languages,
            long bytes,
            @Nullable Card card,
            @Nullable String problem) {}

    Descriptions(Inventory inventory, ModelShelf shelf) {
        this.inventory = inventory;
        this.shelf = shelf;
    }

    ModelInfo of(Model model) {
        Details known = details(model);
        List<String> active = inventory.active(model);
        List<ModelIndex.Activation> activations = shelf.index().activations();
        return new ModelInfo(
                Inventory.id(model),
                model.algorithm(),
                model.name(),
                known.languages(),
                !(model instanceof ShelvedModel),
                active,
                active.stream()
                        .filter(language -> activations.contains(
                                new ModelIndex.Activation(model.algorithm(), language, model.name())))
                        .toList(),
                known.bytes(),
                known.card(),
                known.problem());
    }

    private Details details(Model model) {
        return details.computeIfAbsent(model, unused -> {
            try {
                ModelFile file = inventory.fileOf(model);
                try (InputStream in = file.source().open()) {
                    return new Details(
                            file.label().languages(),
                            in.transferTo(OutputStream.nullOutputStream()),
                            Cards.of(file),
                            null);
                }
            } catch (IOException | PrecisException e) {
                return new Details(inventory.served(model), 0, null, e.getMessage());
            }
        });
    }
}
