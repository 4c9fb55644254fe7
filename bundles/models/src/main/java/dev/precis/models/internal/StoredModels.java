package dev.precis.models.internal;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.api.algorithm.Model;
import dev.precis.api.algorithm.ModelContents;
import dev.precis.api.training.ModelFile;
import dev.precis.api.training.ModelLabel;
import dev.precis.engine.Engine;
import dev.precis.engine.ModelIndex;
import dev.precis.engine.ModelShelf;
import dev.precis.engine.ShelvedModel;
import dev.precis.engine.Workshop;
import dev.precis.models.Card;
import dev.precis.models.ModelInfo;
import dev.precis.models.Models;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The life cycle of models, each change with its line in the audit log. */
@Component(service = Models.class)
public final class StoredModels implements Models {
    private static final int KEPT_EDITS = 10;

    private final Workshop workshop;
    private final Inventory inventory;
    private final ModelShelf shelf;
    private final Audit audit;
    private final Descriptions descriptions;

    @Activate
    public StoredModels(@Reference Workshop workshop, @Reference Engine engine, @Reference Audit audit) {
        this.workshop = workshop;
        this.audit = audit;
        inventory = new Inventory(workshop, engine);
        shelf = workshop.shelf();
        descriptions = new Descriptions(inventory, shelf);
    }

    @Override
    public List<ModelInfo> list() {
        return inventory.all().stream()
                .sorted(Comparator.comparing(Model::algorithm))
                .map(descriptions::of)
                .toList();
    }

    @Override
    public ModelInfo get(String algorithm, String name) {
        return descriptions.of(inventory.require(algorithm, name));
    }

    @Override
    public Optional<Model> inUse(String algorithm, String language) {
        return workshop.inUse(algorithm, language);
    }

    @Override
    public ModelInfo importFile(String actor, Path path, String name) {
        ModelFile file = ModelFile.open(() -> Files.newInputStream(path));
        String chosen = name.isBlank() ? file.name() : name.strip();
        ModelLabel.checkName("model", chosen);
        Cards.of(file);
        tryOut(file);
        change(index -> {
            inventory.checkFree(file.algorithm(), chosen);
            return index.plus(store(file, chosen, file.card(), file.contents()));
        });
        return audited(actor, "import", file.algorithm(), chosen, "");
    }

    @Override
    public ModelInfo keep(String actor, Path path) {
        ModelFile file = ModelFile.open(() -> Files.newInputStream(path));
        Card card = Cards.of(file);
        AtomicReference<String> name = new AtomicReference<>(file.name());
        change(index -> {
            if (inventory.find(file.algorithm(), file.name()).isPresent()) {
                Optional<Model> twin = twin(file, card);
                name.set(twin.map(Model::name).orElseGet(() -> inventory.nextName(file.algorithm(), file.name())));
                if (twin.isPresent()) {
                    return index;
                }
            }
            return index.plus(store(file, String.valueOf(name.get()), file.card(), file.contents()));
        });
        return audited(actor, "train", file.algorithm(), String.valueOf(name.get()), card.fingerprint());
    }

    @Override
    public void export(String actor, String algorithm, String name, OutputStream out) throws IOException {
        try (InputStream in =
                inventory.fileOf(inventory.require(algorithm, name)).source().open()) {
            audit.record(actor, "model.export", algorithm + "/" + name, "");
            in.transferTo(out);
        }
    }

    @Override
    public ModelInfo activate(String actor, String algorithm, String name, List<String> languages) {
        Model model = inventory.require(algorithm, name);
        List<String> served = inventory.served(model);
        List<String> chosen = languages.isEmpty() ? served : languages;
        if (!served.containsAll(chosen)) {
            throw new PrecisException(
                    ErrorCode.LANGUAGE_UNAVAILABLE,
                    name + " serves " + String.join(", ", served) + ", so it cannot be activated for "
                            + String.join(", ", chosen) + ".");
        }
        tryOut(model);
        change(index -> activated(index, inventory.require(algorithm, name), chosen));
        return audited(actor, "activate", algorithm, name, String.join(", ", chosen));
    }

    @Override
    public ModelInfo rollBack(String actor, String algorithm, String name, List<String> languages) {
        List<String> chosen = languages.isEmpty() ? get(algorithm, name).canRollBack() : languages;
        change(index -> {
            if (chosen.isEmpty() || !get(algorithm, name).canRollBack().containsAll(chosen)) {
                throw new PrecisException(
                        ErrorCode.CONFLICT,
                        name + " is not the model that was last activated"
                                + (chosen.isEmpty() ? "" : " for " + String.join(", ", chosen))
                                + ", so there is nothing to roll back.");
            }
            ModelIndex next = index;
            for (String language : chosen) {
                next = next.minus(new ModelIndex.Activation(algorithm, language, name));
            }
            return next;
        });
        return audited(actor, "rollback", algorithm, name, String.join(", ", chosen));
    }

    @Override
    public void delete(String actor, String algorithm, String name) {
        change(index -> {
            if (!(inventory.require(algorithm, name) instanceof ShelvedModel model)) {
                throw new PrecisException(
                        ErrorCode.CONFLICT, name + " ships with " + algorithm + ", so it cannot be deleted.");
            }
            if (!inventory.active(model).isEmpty()) {
                throw new PrecisException(
                        ErrorCode.CONFLICT, name + " is active. Roll it back or activate another model first.");
            }
            return index.minus(model);
        });
        audit.record(actor, "model.delete", algorithm + "/" + name, "");
    }

    @Override
    public ModelInfo revise(Model model, ModelContents contents, String actor) {
        ModelFile file = inventory.fileOf(model);
        String card = Json.write(Cards.edited(Cards.of(file), model.name(), contents));
        AtomicReference<String> name = new AtomicReference<>("");
        change(index -> {
            List<String> languages = inventory.active(model);
            if (languages.isEmpty()) {
                throw new PrecisException(
                        ErrorCode.CONFLICT,
                        "Someone changed the model in the meantime, and nothing was saved. Reload it and try again.");
            }
            ShelvedModel next = store(file, inventory.nextName(model.algorithm(), model.name()), card, contents);
            name.set(next.name());
            return activated(withoutOldEdits(index, model.algorithm()).plus(next), next, languages);
        });
        return audited(actor, "edit", model.algorithm(), String.valueOf(name.get()), "from " + model.name());
    }

    /** After a crash a job runs again, and makes the same model with other times on its card. */
    private Optional<Model> twin(ModelFile file, Card card) {
        return inventory
                .of(file.algorithm())
                .filter(model -> Inventory.stem(model.name()).equals(Inventory.stem(file.name())))
                .filter(model -> {
                    ModelInfo known = descriptions.of(model);
                    return known.languages().equals(file.label().languages())
                            && known.card() != null
                            && known.card().fingerprint().equals(card.fingerprint());
                })
                .findFirst();
    }

    private ModelIndex withoutOldEdits(ModelIndex index, String algorithm) {
        List<ShelvedModel> edits = index.models().stream()
                .filter(model -> model.algorithm().equals(algorithm)
                        && inventory.active(model).isEmpty())
                .filter(model -> Optional.ofNullable(descriptions.of(model).card())
                        .filter(Card::edited)
                        .isPresent())
                .toList();
        ModelIndex next = index;
        for (ShelvedModel old : edits.subList(0, Math.max(0, edits.size() - KEPT_EDITS))) {
            next = next.minus(old);
        }
        return next;
    }

    private static ModelIndex activated(ModelIndex index, Model model, List<String> languages) {
        ModelIndex next = index;
        for (String language : languages) {
            next = next.plus(new ModelIndex.Activation(model.algorithm(), language, model.name()));
        }
        return next;
    }

    private void tryOut(Model model) {
        Cards.notFinite(model.contents()).ifPresent(key -> {
            throw new PrecisException(
                    ErrorCode.UNREADABLE_FILE, "The model's array \"" + key + "\" holds values that are no numbers.");
        });
        workshop.tryOut(model);
    }

    /** Writes a model for the same algorithm and languages as another. */
    private ShelvedModel store(ModelFile like, String name, String card, ModelContents contents) throws IOException {
        ModelLabel label = new ModelLabel(name, like.algorithm(), like.label().languages());
        Path draft = shelf.draft();
        try {
            ModelFile.write(Files.newOutputStream(draft), label, card, contents);
            return shelf.keep(draft, label);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private void change(ModelShelf.Change change) {
        Disk.run("write to " + shelf.folder(), () -> shelf.change(change));
    }

    private ModelInfo audited(String actor, String verb, String algorithm, String name, String detail) {
        audit.record(actor, "model." + verb, algorithm + "/" + name, detail);
        return get(algorithm, name);
    }
}
