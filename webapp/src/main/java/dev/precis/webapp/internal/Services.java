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
import dev.precis.runtime.Settings;
import dev.precis.webapp.internal.network.ClientAddress;
import dev.precis.webapp.internal.rest.OpenApi;
import java.util.concurrent.ExecutorService;

/**
 * What the REST API and the pages work with.
 *
 * @param engine only for what is installed and for checking options: the work goes through the dispatcher
 * @param requestLimit counts by user
 * @param passwordLimit counts by address
 * @param background runs what a page must not wait for
 */
public record Services(
        Settings settings,
        Engine engine,
        Dispatcher dispatcher,
        Jobs jobs,
        Workers workers,
        Metrics metrics,
        Usage usage,
        Intake intake,
        Accounts accounts,
        SignIns signIns,
        Tokens tokens,
        AuditLog auditLog,
        Plugins plugins,
        Models models,
        Corpora corpora,
        Lab lab,
        History history,
        OpenApi openApi,
        ClientAddress clientAddress,
        RateLimit requestLimit,
        RateLimit passwordLimit,
        ExecutorService background) {}
