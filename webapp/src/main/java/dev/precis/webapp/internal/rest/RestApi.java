package dev.precis.webapp.internal.rest;

import static dev.precis.accounts.Role.ADMIN;
import static dev.precis.accounts.Role.MANAGER;
import static dev.precis.accounts.Role.READER;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.engine.Problem;
import dev.precis.engine.ReplyJson;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import dev.precis.webapp.internal.ModelAccess;
import dev.precis.webapp.internal.Problems;
import dev.precis.webapp.internal.Services;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpResponseException;
import io.javalin.http.MethodNotAllowedResponse;
import io.javalin.http.servlet.JavalinServlet;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.ee10.servlet.ServletHolder;

/** The routes of the REST API, each with the least role that may call it. */
public final class RestApi {
    private static final String V1 = "/api/v1";

    /** Calls that are still reading a body, a file or a link hold a thread but no place in the workers' queue. */
    private static final int READING_CALLS = 64;

    private final Services services;
    private final Problems problems;
    private final Semaphore places;

    public RestApi(Services services) {
        this.services = services;
        this.problems = new Problems(services.settings());
        this.places = new Semaphore(mostCallsAtOnce(services.settings()));
    }

    /** Returns how many threads the calls that wait for a worker can hold. */
    public static int mostCallsAtOnce(Settings settings) {
        return settings.get(Setting.QUEUE_SIZE) + settings.get(Setting.LOCAL_WORKERS) + READING_CALLS;
    }

    public void mountOn(ServletContextHandler context) {
        Javalin javalin = Javalin.create(config -> {
            config.startup.startupWatcherEnabled = false;
            config.http.prefer405over404 = true;
            config.http.compressionStrategy = CompressionStrategy.NONE;
            config.routes.before("/api/*", call -> Caller.admit(call, services));
            config.routes.before("/metrics", call -> Caller.admit(call, services));
            Routes routes = new Routes(config.routes, services.openApi());
            addRoutes(routes);
            addModelRoutes(routes);
            addUserRoutes(routes);
            config.routes.exception(Exception.class, (failure, call) -> refuse(call, failure));
            config.routes.exception(
                    HttpResponseException.class, (failure, call) -> refuse(call, noRoute(call, failure)));
        });
        ServletHolder servlet = new ServletHolder("rest", new JavalinServlet(javalin.unsafe));
        servlet.setInitOrder(0);
        context.addServlet(servlet, "/api/*");
        context.addServlet(servlet, "/health/*");
        context.addServlet(servlet, "/metrics");
    }

    /** Makes the reply a download. The name must need no escaping. */
    static void offerFile(Context call, String fileName, String type) {
        call.contentType(type)
                .header("Cache-Control", "no-store")
                .header("Content-Disposition", "attachment; filename=\"" + fileName + "\"");
    }

    private void addRoutes(Routes routes) {
        // The server listens only while every service that it needs is active, so an answer means both.
        routes.getWithoutToken("/health/live", json(call -> Map.of("status", "live")));
        routes.getWithoutToken("/health/ready", json(call -> Map.of("status", "ready")));

        routes.get(READER, V1 + "/openapi.json", json(call -> services.openApi().document()));

        SummaryResource summaries = new SummaryResource(services);
        routes.post(READER, V1 + "/summaries", admitted(json(summaries::summarize)));
        routes.post(READER, V1 + "/analyses", admitted(json(summaries::analyse)));
        routes.get(
                READER,
                V1 + "/algorithms",
                json(call -> new Items(new ModelAccess(services, Caller.of(call)).algorithms())));
        routes.get(
                READER,
                V1 + "/languages",
                json(call -> new Items(services.engine().languages())));

        JobResource jobs = new JobResource(services);
        routes.post(READER, V1 + "/jobs", admitted(json(jobs::submit)));
        routes.get(READER, V1 + "/jobs", json(jobs::list));
        routes.get(READER, V1 + "/jobs/{id}", json(jobs::get));
        routes.delete(READER, V1 + "/jobs/{id}", json(jobs::delete));
        routes.post(READER, V1 + "/jobs/{id}/cancel", json(jobs::cancel));
        routes.post(READER, V1 + "/jobs/{id}/retry", json(jobs::retry));
        routes.get(READER, V1 + "/jobs/{id}/result", jobs::result);
        routes.get(READER, V1 + "/jobs/{id}/curve", json(jobs::curve));
        routes.get(
                ADMIN,
                V1 + "/workers",
                json(call -> new Items(services.workers().list())));
        routes.get(
                READER,
                "/metrics",
                call -> call.contentType("text/plain; version=0.0.4; charset=utf-8")
                        .result(services.metrics().scrape()));

        PluginResource plugins = new PluginResource(services.plugins());
        routes.get(ADMIN, V1 + "/plugins", json(plugins::list));
        routes.post(ADMIN, V1 + "/plugins", json(plugins::install));
        routes.post(ADMIN, V1 + "/plugins/{id}/rollback", json(plugins::rollBack));
        routes.post(ADMIN, V1 + "/plugins/{id}/enable", json(call -> plugins.setEnabled(call, true)));
        routes.post(ADMIN, V1 + "/plugins/{id}/disable", json(call -> plugins.setEnabled(call, false)));
        routes.delete(ADMIN, V1 + "/plugins/{id}", plugins::remove);
    }

    private void addUserRoutes(Routes routes) {
        UserResource users = new UserResource(services);
        routes.get(READER, V1 + "/me", json(Caller::of));
        routes.get(ADMIN, V1 + "/users", json(users::list));
        routes.post(ADMIN, V1 + "/users", json(users::add));
        routes.patch(ADMIN, V1 + "/users/{name}", json(users::change));
        routes.delete(ADMIN, V1 + "/users/{name}", users::remove);
        routes.get(ADMIN, V1 + "/audit", json(users::audit));
    }

    private void addModelRoutes(Routes routes) {
        ModelResource models = new ModelResource(services);
        String model = V1 + "/models/{algorithm}/{name}";
        routes.get(MANAGER, V1 + "/trainers", json(models::trainers));
        routes.get(READER, V1 + "/models", json(models::list));
        routes.post(MANAGER, V1 + "/models", json(models::importFile));
        routes.get(MANAGER, model, json(models::get));
        routes.get(MANAGER, model + "/file", models::export);
        routes.post(MANAGER, model + "/activate", json(models::activate));
        routes.post(MANAGER, model + "/rollback", json(models::rollBack));
        routes.delete(MANAGER, model, models::delete);

        CorpusResource corpora = new CorpusResource(services);
        String corpus = V1 + "/corpora/{name}";
        routes.get(MANAGER, V1 + "/corpora", json(corpora::list));
        routes.post(MANAGER, V1 + "/corpora", json(corpora::add));
        routes.get(MANAGER, corpus, json(corpora::get));
        routes.get(MANAGER, corpus + "/file", corpora::export);
        routes.get(MANAGER, corpus + "/rows", json(corpora::rows));
        routes.get(MANAGER, corpus + "/rows/{index}", json(corpora::row));
        routes.put(MANAGER, corpus + "/rows/{index}/ticked", json(corpora::tick));
        routes.delete(MANAGER, corpus, corpora::delete);
        routes.get(MANAGER, V1 + "/jobs/{id}/rows", json(corpora::evaluatedRows));
    }

    private Handler admitted(Handler handler) {
        return call -> {
            if (!places.tryAcquire()) {
                throw new PrecisException(
                        ErrorCode.BUSY,
                        "The server has too many requests. Try again shortly, or have an administrator raise queue-size.");
            }
            try {
                handler.handle(call);
            } finally {
                places.release();
            }
        };
    }

    private Handler json(Resource resource) {
        return call -> {
            try {
                Object reply = resource.answer(call);
                call.contentType("application/json");
                write(call, reply);
            } catch (OutOfMemoryError | StackOverflowError | LinkageError e) {
                refuse(call, e);
            }
        };
    }

    private static PrecisException noRoute(Context call, HttpResponseException failure) {
        if (failure instanceof MethodNotAllowedResponse) {
            String allowed = String.join(", ", failure.getDetails().values());
            call.header("Allow", allowed);
            return new PrecisException(
                    ErrorCode.METHOD_NOT_ALLOWED, "This address does not take that method. Use " + allowed + ".");
        }
        return new PrecisException(
                ErrorCode.NOT_FOUND,
                "The API has nothing at this address. Check its spelling, as in " + V1 + "/summaries.");
    }

    private void refuse(Context call, Throwable failure) {
        Problem problem = problems.of(ServletContextRequest.getServletContextRequest(call.req()), failure);
        if (!call.res().isCommitted()) {
            call.res().resetBuffer();
            call.status(problem.status());
            // Whoever refused may know better when to come back.
            String retryAfter = call.res().getHeader("Retry-After");
            Problems.headers(problem).forEach(call::header);
            if (retryAfter != null) {
                call.header("Retry-After", retryAfter);
            }
            if (call.req().getContentLengthLong() > 0 || call.header("Transfer-Encoding") != null) {
                // Jetty may close a connection whose body was left unread, so the client must not use it again.
                call.header("Connection", "close");
            }
            write(call, problem);
        } else {
            abort(call, failure);
        }
    }

    private static void write(Context call, Object reply) {
        call.header("Cache-Control", "no-store");
        try {
            ReplyJson.write(reply, call.res().getOutputStream());
        } catch (IOException e) {
            // Jackson wraps the failure of an item that is made while it is written.
            if (e.getCause() instanceof RuntimeException failure) {
                throw failure;
            }
            abort(call, e);
        }
    }

    /** Usually the client has gone. If not, a cut connection tells it that the reply is incomplete. */
    private static void abort(Context call, Throwable failure) {
        ServletContextRequest.getServletContextRequest(call.req())
                .getConnectionMetaData()
                .getConnection()
                .getEndPoint()
                .close(failure);
    }

    /** Returns the reply to a call, which is sent as JSON. */
    private interface Resource {
        Object answer(Context call) throws IOException;
    }
}
