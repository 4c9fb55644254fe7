package dev.precis.models;

import dev.precis.api.algorithm.Model;
import dev.precis.api.algorithm.ModelContents;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The installed models: those that bundles ship and those in the data folder. A change holds from the next request, in
 * every process on that folder. An {@code actor} is whom the audit log names.
 */
public interface Models {
    /** Returns them by algorithm, the shipped ones first and then the oldest. */
    List<ModelInfo> list();

    ModelInfo get(String algorithm, String name);

    /** Returns the model that a request which names none gets. */
    Optional<Model> inUse(String algorithm, String language);

    /** Checks a model file, tries it with its algorithm, and stores it. An empty name keeps the one in the file. */
    ModelInfo importFile(String actor, Path file, String name);

    /** Stores a file that training has just made, with a number after its name if another model has taken that meanwhile. */
    ModelInfo keep(String actor, Path file);

    /** Writes its file, and leaves the stream open. */
    void export(String actor, String algorithm, String name, OutputStream out) throws IOException;

    /** Tries a model, and makes it the default in some languages; none means all that it serves. */
    ModelInfo activate(String actor, String algorithm, String name, List<String> languages);

    /** Undoes a model's activation in some languages; none means all. What served before it then serves again. */
    ModelInfo rollBack(String actor, String algorithm, String name, List<String> languages);

    /** Throws where it is shipped or active. */
    void delete(String actor, String algorithm, String name);

    /**
     * Stores edited contents as a model's next version, and activates that wherever the model is in use. Only the last
     * few edits are kept.
     *
     * @throws PrecisException with {@code CONFLICT} where the model is no longer in use, as after another's edit
     */
    ModelInfo revise(Model model, ModelContents contents, String actor);
}
