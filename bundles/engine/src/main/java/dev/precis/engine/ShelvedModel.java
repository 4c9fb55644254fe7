package dev.precis.engine;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.api.algorithm.ModelContents;
import dev.precis.api.training.LabelledModel;
import dev.precis.api.training.ModelFile;
import dev.precis.api.training.ModelLabel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A model in the data folder. Its file is opened on first use. */
public final class ShelvedModel implements LabelledModel {
    private final ModelLabel label;
    private final String sha256;
    private final Path path;
    private @Nullable ModelFile file;

    ShelvedModel(ModelLabel label, String sha256, Path path) {
        this.label = label;
        this.sha256 = sha256;
        this.path = path;
    }

    @Override
    public ModelLabel label() {
        return label;
    }

    public String sha256() {
        return sha256;
    }

    public Path path() {
        return path;
    }

    public synchronized ModelFile file() {
        if (file == null) {
            file = ModelFile.open(() -> Files.newInputStream(path));
        }
        return file;
    }

    @Override
    public ModelContents contents() {
        try {
            return file().contents();
        } catch (PrecisException e) {
            // The request is not at fault.
            throw new PrecisException(
                    ErrorCode.MODEL_UNAVAILABLE,
                    algorithm() + "/" + name() + ": "
                            + e.getMessage()
                                    .replace(
                                            " Export it again.",
                                            " An administrator can roll it back, or take its file from a backup."),
                    e);
        }
    }
}
