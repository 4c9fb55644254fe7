package dev.precis.webapp.internal;

import dev.precis.accounts.Accounts;
import dev.precis.accounts.AuditLog;
import dev.precis.accounts.Tokens;
import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.engine.Engine;
import dev.precis.intake.Intake;
import dev.precis.jobs.Dispatcher;
import dev.precis.jobs.Jobs;
import dev.precis.jobs.Metrics;
import dev.precis.jobs.Workers;
import dev.precis.models.Corpora;
import dev.precis.models.Lab;
import dev.precis.models.Models;
import dev.precis.plugins.Plugins;
import dev.precis.runtime.Scratch;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import dev.precis.runtime.WebEndpoint;
import dev.precis.webapp.internal.pages.PageServlet;
import dev.precis.webapp.internal.rest.RestApi;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** The one Jetty that serves the REST API and the pages. */
@Component(immediate = true)
public final class WebServer implements WebEndpoint {
    /** A little under the time that the launcher gives all bundles to stop. */
    private static final Duration STOP_TIMEOUT = Duration.ofSeconds(25);
    /** The threads that summaries can never take, so that probes and pages answer under any load. */
    private static final int SPARE_THREADS = 64;

    private static final int ACCEPT_QUEUE = 1024;

    private final ExecutorService background = Executors.newCachedThreadPool(work -> new Thread(work, "precis-page"));
    private final Server server;
    private final URI address;

    @Activate
    public WebServer(
            @Reference Settings settings,
            @Reference Engine engine,
            @Reference Dispatcher dispatcher,
            @Reference Jobs jobs,
            @Reference Workers workers,
            @Reference Metrics metrics,
            @Reference Intake intake,
            @Reference Accounts accounts,
            @Reference Tokens tokens,
            @Reference AuditLog auditLog,
            @Reference Plugins plugins,
            @Reference Models models,
            @Reference Corpora corpora,
            @Reference Lab lab)
            throws Exception {
        // Jetty's threads inherit this loader, and its libraries find their own services through it.
        Thread thread = Thread.currentThread();
        ClassLoader previous = thread.getContextClassLoader();
        thread.setContextClassLoader(WebServer.class.getClassLoader());
        try {
            QueuedThreadPool threads = new QueuedThreadPool(RestApi.mostCallsAtOnce(settings) + SPARE_THREADS);
            threads.setName("precis-web");
            server = new Server(threads);
            server.setHandler(handler(new Services(
                    settings,
                    engine,
                    dispatcher,
                    jobs,
                    workers,
                    metrics,
                    intake,
                    accounts,
                    tokens,
                    auditLog,
                    plugins,
                    models,
                    corpora,
                    lab,
                    background)));
            server.setErrorHandler(new Problems(settings));
            server.setStopTimeout(STOP_TIMEOUT.toMillis());
            address = listen(settings.get(Setting.HOST), settings.get(Setting.PORT));
            server.start();
        } finally {
            thread.setContextClassLoader(previous);
        }
    }

    @Override
    public URI address() {
        return address;
    }

    @Deactivate
    void stop() throws Exception {
        try {
            server.stop();
        } finally {
            background.shutdownNow();
        }
    }

    private static Handler handler(Services services) {
        ServletContextHandler context = new ServletContextHandler("/", ServletContextHandler.SESSIONS);
        context.setClassLoader(WebServer.class.getClassLoader());
        context.setTempDirectory(Scratch.folder().resolve("jetty").toFile());
        new TextRoomFilter(services.settings()).mountOn(context);
        new RestApi(services).mountOn(context);
        new PageServlet(services).mountOn(context);

        return new LingeringClose(new GracefulHandler(new BodyLimits(services.settings(), context)));
    }

    private URI listen(String host, int port) throws URISyntaxException {
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        http.addCustomizer(new SecurityHeaders());
        ServerConnector connector = new ServerConnector(server, new HttpConnectionFactory(http));
        connector.setPort(port);
        connector.setAcceptQueueSize(ACCEPT_QUEUE);
        server.addConnector(connector);
        try {
            InetAddress local = InetAddress.getByName(host);
            connector.setHost(local.getHostAddress());
            connector.open();
            return new URI(
                    "http",
                    null,
                    local.isAnyLocalAddress() ? "localhost" : host,
                    connector.getLocalPort(),
                    "/",
                    null,
                    null);
        } catch (IOException e) {
            throw cannotListen(host, port, e);
        }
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
