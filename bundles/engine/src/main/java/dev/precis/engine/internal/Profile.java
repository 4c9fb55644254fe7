package dev.precis.engine.internal;

import dev.precis.api.Option;
import dev.precis.api.algorithm.Algorithm;
import dev.precis.api.algorithm.Descriptor;
import dev.precis.api.language.Capability;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * What a service says of itself. It is asked once, as it arrives, so that one which later throws or hangs cannot spoil
 * the lists that every user needs.
 */
record Profile(
        String name,
        String description,
        List<Option> options,
        Set<Class<? extends Capability>> requiredCapabilities,
        boolean needsModel,
        String modelsOf,
        boolean prefersGpu,
        boolean batchesCalls) {
    Profile {
        Objects.requireNonNull(name, "Its name is null");
        Objects.requireNonNull(description, "Its description is null");
        requiredCapabilities = Set.copyOf(requiredCapabilities);
    }

    static Profile of(Algorithm algorithm) {
        Descriptor descriptor = algorithm.descriptor();
        return new Profile(
                descriptor.name(),
                descriptor.description(),
                descriptor.options(),
                algorithm.requiredCapabilities(),
                algorithm.needsModel(),
                algorithm.modelsOf(),
                algorithm.prefersGpu(),
                algorithm.batchesCalls());
    }

    /** Returns that of a pack, a model or a trainer. */
    static Profile named(String name) {
        return new Profile(name, "", List.of(), Set.of(), false, "", false, false);
    }
}
