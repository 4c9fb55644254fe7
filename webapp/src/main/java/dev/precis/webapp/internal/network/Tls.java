package dev.precis.webapp.internal.network;

import java.security.KeyStore;
import java.time.Duration;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.eclipse.jetty.util.thread.Scheduler;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Serves the certificate in the settings' files, and a renewed one without a restart. */
final class Tls extends SslContextFactory.Server {
    private static final Logger LOG = LoggerFactory.getLogger(Tls.class);
    private static final Duration BETWEEN_CHECKS = Duration.ofSeconds(30);

    private final TlsFiles files;
    private String seen;
    private String complaint = "";

    Tls(TlsFiles files) {
        this.files = files;
        seen = files.state();
        setKeyStore(files.load());
        setKeyStorePassword(files.password());
    }

    void watchWith(Scheduler scheduler) {
        scheduler.schedule(
                () -> {
                    renew();
                    watchWith(scheduler);
                },
                BETWEEN_CHECKS);
    }

    /** Files that are half replaced, or wrong, leave the old certificate in use. */
    void renew() {
        try {
            String state = files.state();
            if (!state.equals(seen)) {
                KeyStore renewed = files.load();
                reload(factory -> factory.setKeyStore(renewed));
                seen = state;
                LOG.info("Serving the new certificate in {}.", files.certificateFile());
            }
            complaint = "";
        } catch (Exception failure) {
            if (!complaint.equals(failure.getMessage())) {
                complaint = String.valueOf(failure.getMessage());
                LOG.warn("The old certificate stays in use. {}", complaint);
            }
        }
    }
}
