package dev.precis.webapp.internal.network;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.SslConnectionFactory;

/** The server's one port, which speaks HTTPS where there is a certificate. */
public final class Listener extends ServerConnector {
    private static final int ACCEPT_QUEUE = 1024;

    private final Settings settings;
    private final Optional<Tls> tls;

    public Listener(Server server, Settings settings) {
        super(server, new HttpConnectionFactory(configuration(settings)));
        this.settings = settings;
        tls = TlsFiles.of(settings).map(Tls::new);
        tls.ifPresent(
                certificate -> addFirstConnectionFactory(new SslConnectionFactory(certificate, getDefaultProtocol())));
        setPort(settings.get(Setting.PORT));
        setAcceptQueueSize(ACCEPT_QUEUE);
    }

    /** Takes the port, and returns the address of the first page on it. */
    public URI bind() throws URISyntaxException {
        String host = settings.get(Setting.HOST);
        try {
            InetAddress local = InetAddress.getByName(host);
            setHost(local.getHostAddress());
            open();
            return new URI(
                    tls.isPresent() ? "https" : "http",
                    null,
                    local.isAnyLocalAddress() ? "localhost" : host,
                    getLocalPort(),
                    PublicAddress.basePath(settings) + "/",
                    null,
                    null);
        } catch (IOException e) {
            throw cannotListen(host, getPort(), e);
        }
    }

    @Override
    protected void doStart() throws Exception {
        super.doStart();
        tls.ifPresent(certificate -> certificate.watchWith(getScheduler()));
    }

    private static HttpConfiguration configuration(Settings settings) {
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        if (settings.get(Setting.TLS_CERTIFICATE).isPresent()) {
            // Probes and proxies call by an address that the certificate does not name.
            long strictSeconds =
                    Duration.ofDays(settings.get(Setting.HSTS_DAYS)).toSeconds();
            http.addCustomizer(new SecureRequestCustomizer(false, strictSeconds, false));
        }
        http.addCustomizer(new SecurityHeaders(settings));
        return http;
    }

    private static PrecisException cannotListen(String host, int port, IOException failure) {
        String reason = String.valueOf(
                Objects.requireNonNullElse(failure.getCause(), failure).getMessage());
        String advice;
        if (reason.contains("in use")) {
            advice = "the port is in use. Stop the program that has it, or choose another with --port.";
        } else if (reason.contains("denied")) {
            advice = "this user may not open that port. Choose one above 1023 with --port.";
        } else {
            advice = "this machine has no such address (" + reason
                    + "). Give one of its own with --host, such as 127.0.0.1, or 0.0.0.0 for all.";
        }
        return new PrecisException(
                ErrorCode.BAD_SETUP, "Cannot listen on " + host + ", port " + port + ": " + advice, failure);
    }
}
