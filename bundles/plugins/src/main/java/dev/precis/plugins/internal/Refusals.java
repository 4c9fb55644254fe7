package dev.precis.plugins.internal;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;

/** Words for why a plug-in was not changed. */
final class Refusals {
    private Refusals() {}

    static PrecisException refused(String reason) {
        return new PrecisException(ErrorCode.PLUGIN_REFUSED, reason);
    }
}
