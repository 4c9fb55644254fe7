package dev.precis.webapp.internal;

import dev.precis.accounts.Role;
import dev.precis.accounts.User;
import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.engine.SummaryOptions;

/** A model that generates text can repeat its corpus, which readers may not see. So they get one only once it is activated. */
public final class ModelAccess {
    private ModelAccess() {}

    /** Throws where the options name a model that this user may not run. */
    public static void check(Services services, User user, SummaryOptions options) {
        if (options.model().isEmpty() || user.has(Role.MANAGER)) {
            return;
        }
        boolean generates = services.engine().algorithms().stream()
                .anyMatch(algorithm -> algorithm.generates() && algorithm.id().equals(options.algorithm()));
        if (generates
                && services.models().list().stream()
                        .anyMatch(model -> model.algorithm().equals(options.algorithm())
                                && model.name().equalsIgnoreCase(options.model())
                                && !model.shipped()
                                && model.active().isEmpty())) {
            throw new PrecisException(
                    ErrorCode.FORBIDDEN,
                    "The model \"" + options.model()
                            + "\" can repeat the documents that it learned from, so only model managers may use it until it is activated.");
        }
    }
}
