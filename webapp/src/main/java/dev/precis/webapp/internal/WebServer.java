package dev.precis.webapp.internal;

import dev.precis.accounts.Accounts;
import dev.precis.accounts.AuditLog;
import dev.precis.accounts.SignIns;
import dev.precis.accounts.Tokens;
import dev.precis.engine.Engine;
import dev.precis.history.History;
import dev.precis.intake.Intake;
import dev.precis.jobs.Dispatcher;
import dev.precis.jobs.Jobs;
import dev.precis.jobs.Metrics;
import dev.precis.jobs.Usage;
import dev.precis.jobs.Workers;
import dev.precis.models.Corpora;
import dev.precis.models.Lab;
import dev.precis.models.Models;
import dev.precis.plugins.Plugins;
import dev.precis.runtime.Scratch;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import dev.precis.runtime.WebEndpoint;
import dev.precis.webapp.internal.network.ClientAddress;
import dev.precis.webapp.internal.network.Cors;
import dev.precis.webapp.internal.network.Listener;
import dev.precis.webapp.internal.network.PublicAddress;
import dev.precis.webapp.internal.pages.PageServlet;
import dev.precis.webapp.internal.rest.OpenApi;
import dev.precis.webapp.internal.rest.RestApi;
import dev.precis.webapp.internal.signon.SignOnServlet;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Server;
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
            @Reference Usage usage,
            @Reference Intake intake,
            @Reference Accounts accounts,
            @Reference SignIns signIns,
            @Reference Tokens tokens,
            @Reference AuditLog auditLog,
            @Reference Plugins plugins,
            @Reference Models models,
            @Reference Corpora corpora,
            @Reference Lab lab,
            @Reference History history)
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
                    usage,
                    intake,
                    accounts,
                    signIns,
                    tokens,
                    auditLog,
                    plugins,
                    models,
                    corpora,
                    lab,
                    history,
                    new OpenApi(PublicAddress.basePath(settings), engine.version()),
                    new ClientAddress(settings),
                    new RateLimit(settings, Setting.REQUESTS_PER_MINUTE, "requests"),
                    new RateLimit(settings, Setting.WRONG_PASSWORDS_PER_MINUTE, "failed sign-ins from this address"),
                    background)));
            server.setErrorHandler(new Problems(settings));
            server.setStopTimeout(STOP_TIMEOUT.toMillis());
            Listener listener = new Listener(server, settings);
            server.addConnector(listener);
            address = listener.bind();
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
        String basePath = PublicAddress.basePath(services.settings());
        ServletContextHandler context =
                new ServletContextHandler(basePath.isEmpty() ? "/" : basePath, ServletContextHandler.SESSIONS);
        context.setClassLoader(WebServer.class.getClassLoader());
        context.setTempDirectory(Scratch.folder().resolve("jetty").toFile());
        new TextRoomFilter(services.settings()).mountOn(context);
        new RestApi(services).mountOn(context);
        SignOnServlet.mountOn(context, services);
        new PageServlet(services).mountOn(context);

        return new LingeringClose(
                new GracefulHandler(new Cors(services.settings(), new BodyLimits(services.settings(), context))));
    }
}
