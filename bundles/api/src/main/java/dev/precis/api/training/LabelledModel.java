package dev.precis.api.training;

import dev.precis.api.algorithm.Model;
import org.osgi.annotation.versioning.ProviderType;

/** A model whose name, algorithm and languages are those of its label. */
@ProviderType
public interface LabelledModel extends Model {
    ModelLabel label();

    @Override
    default String name() {
        return label().name();
    }

    @Override
    default String algorithm() {
        return label().algorithm();
    }

    @Override
    default boolean serves(String language) {
        return label().serves(language);
    }
}
