package dev.precis.webapp.internal.models;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.router.RouterLink;
import dev.precis.engine.SummaryOptions;
import dev.precis.jobs.Job;
import dev.precis.models.CorpusInfo;
import dev.precis.models.Lab;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.jobs.JobTable;
import dev.precis.webapp.internal.pages.Live;
import dev.precis.webapp.internal.pages.LiveTable;
import dev.precis.webapp.internal.pages.MainLayout;
import dev.precis.webapp.internal.pages.Notice;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.RowButton;
import dev.precis.webapp.internal.pages.Styles;
import dev.precis.webapp.internal.pages.Words;
import dev.precis.webapp.internal.pages.WorkBar;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compares algorithms and models on a corpus. Each comparison is a job of the visitor's. */
@Route(value = "leaderboard", layout = MainLayout.class)
public final class LeaderboardView extends LabView implements BeforeEnterObserver {
    private static final int SHOWN = 8;
    private static final List<String> USUAL = List.of(SummaryOptions.AUTO, "lead", "textrank");

    private final Notice error = Notice.forErrors();
    private final Div result = new Div();
    private final WorkBar work;
    private final @Nullable ContestForm form;
    private final LiveTable<Job> table = JobTable.progress("")
            .column(
                    "",
                    "actions",
                    job -> Map.entry(job.id(), job.state()),
                    row -> button(row.getKey(), row.getValue()));

    /** The job whose result to show once it has one. */
    private String awaited;

    public LeaderboardView(Services services) {
        super(services);
        work = new WorkBar(services.background());
        List<String> corpora =
                services.corpora().list().stream().map(CorpusInfo::id).toList();
        form = corpora.isEmpty()
                ? null
                : new ContestForm(
                        services, corpora, Parts.primary(Words.of("models.leaderboard.evaluate"), this::start));
        Component choice = form != null
                ? form
                : Styles.styled(
                        "prompt",
                        new Div(
                                new Text(Words.of("models.leaderboard.no-corpus") + " "),
                                new RouterLink(Words.of("models.leaderboard.upload"), CorporaView.class)));
        add(Parts.card(new H1(Words.of("models.leaderboard.title")), choice, error, work, table), result);
        awaited = latest().stream().map(Job::id).findFirst().orElse("");
        Live.every(this, Duration.ofSeconds(1), this::refresh);
    }

    /** Goes to this page, with its form filled in. */
    static void open(String corpus, List<String> candidates, boolean heldOut) {
        UI.getCurrent()
                .navigate(
                        LeaderboardView.class,
                        new QueryParameters(Map.of(
                                "corpus",
                                List.of(corpus),
                                "with",
                                candidates.isEmpty() ? USUAL : candidates,
                                "held-out",
                                List.of(String.valueOf(heldOut)))));
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        QueryParameters query = event.getLocation().getQueryParameters();
        List<String> candidates = query.getParameters("with");
        if (form != null) {
            form.suggest(
                    query.getSingleParameter("corpus").orElse(""),
                    candidates.isEmpty() ? USUAL : candidates,
                    query.getParameters("held-out").contains("true"));
        }
        // An earlier result would pass for that of the comparison which was asked for.
        awaited = candidates.isEmpty() ? awaited : "";
        refresh();
    }

    private void start() {
        error.clear();
        String corpus = Objects.requireNonNull(form).corpus();
        form.read()
                .ifPresent(contest -> work.start(
                        status -> services.jobs().submit(user, services.lab().evaluationOrder(contest, corpus), ""),
                        job -> show(job.id()),
                        failure -> error.show(failure)));
    }

    private void show(String jobId) {
        awaited = jobId;
        result.removeAll();
        refresh();
    }

    private void refresh() {
        List<Job> latest = latest();
        table.show(latest);
        if (latest.stream().anyMatch(job -> job.id().equals(awaited) && job.state() == Job.State.SUCCEEDED)) {
            result.removeAll();
            result.add(new EvaluationResult(services, user, awaited));
            awaited = "";
        }
    }

    private List<Job> latest() {
        return services.jobs().latest(user, Lab.EVALUATION, SHOWN);
    }

    private Component button(String id, Job.State state) {
        return switch (state) {
            case QUEUED, RUNNING ->
                RowButton.of(
                        Words.of("pages.cancel"),
                        Words.of("models.leaderboard.this"),
                        () -> services.jobs().cancel(user, id));
            case SUCCEEDED ->
                RowButton.of(Words.of("models.leaderboard.show"), Words.of("models.leaderboard.this"), () -> show(id));
            case CANCELLED, FAILED -> new Span();
        };
    }
}
