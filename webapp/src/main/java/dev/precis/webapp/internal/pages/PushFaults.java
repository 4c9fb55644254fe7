package dev.precis.webapp.internal.pages;

import dev.precis.webapp.internal.Problems;
import dev.precis.webapp.internal.TransferFaults;
import java.io.IOException;
import org.atmosphere.cpr.Action;
import org.atmosphere.cpr.AtmosphereInterceptorAdapter;
import org.atmosphere.cpr.AtmosphereResource;
import org.atmosphere.cpr.AtmosphereResourceEvent;
import org.atmosphere.cpr.AtmosphereResourceEventListenerAdapter;

/**
 * Logs the faults of push connections, in the place of Vaadin's own logger. That one reports as an error every write to a
 * browser that has just left, as well as a fault in the code that hears of its leaving.
 */
public final class PushFaults extends AtmosphereInterceptorAdapter {
    @Override
    public Action inspect(AtmosphereResource connection) {
        connection.addEventListener(new AtmosphereResourceEventListenerAdapter() {
            @Override
            public void onThrowable(AtmosphereResourceEvent event) {
                if (TransferFaults.causes(event.throwable()).noneMatch(IOException.class::isInstance)) {
                    var unused = Problems.explain(event.throwable());
                }
            }
        });
        return Action.CONTINUE;
    }
}
