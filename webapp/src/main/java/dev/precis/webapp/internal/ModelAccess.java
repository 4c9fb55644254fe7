package dev.precis.webapp.internal;

import dev.precis.accounts.Role;
import dev.precis.accounts.User;
import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.engine.Engine;
import dev.precis.engine.SummaryOptions;
import dev.precis.models.ModelInfo;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A model that generates text can repeat its corpus, which readers may not see. So they get one only once it is activated. */
public record ModelAccess(Services services, User user) {
    /** Returns the models that this user may run. */
    public List<ModelInfo> models() {
        return services.models().list().stream()
                .filter(model -> !isWithheld(model))
                .toList();
    }

    /** Returns the algorithms, each with the models that this user may run. */
    public List<Engine.AlgorithmInfo> algorithms() {
        Set<String> withheld = withheld().map(ModelInfo::id).collect(Collectors.toSet());
        return services.engine().algorithms().stream()
                .map(algorithm -> new Engine.AlgorithmInfo(
                        algorithm.id(),
                        algorithm.version(),
                        algorithm.name(),
                        algorithm.description(),
                        algorithm.languages(),
                        algorithm.generates(),
                        algorithm.prefersGpu(),
                        algorithm.batchesCalls(),
                        algorithm.options(),
                        algorithm.models().stream()
                                .filter(name -> !withheld.contains(algorithm.id() + "/" + name))
                                .toList()))
                .toList();
    }

    /** Throws where the options name a model that this user may not run. */
    public void check(SummaryOptions options) {
        String id = options.algorithm() + "/" + options.model();
        if (!options.model().isEmpty()
                && withheld().anyMatch(model -> model.id().equalsIgnoreCase(id))) {
            throw new PrecisException(
                    ErrorCode.FORBIDDEN,
                    "The model \"" + options.model()
                            + "\" can repeat the documents that it learned from, so only model managers may use it until it is activated.");
        }
    }

    private Stream<ModelInfo> withheld() {
        return services.models().list().stream().filter(this::isWithheld);
    }

    private boolean isWithheld(ModelInfo model) {
        return !user.has(Role.MANAGER)
                && !model.shipped()
                && model.active().isEmpty()
                && services.engine().algorithms().stream()
                        .anyMatch(algorithm ->
                                algorithm.generates() && algorithm.id().equals(model.algorithm()));
    }
}
