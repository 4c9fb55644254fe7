package dev.precis.webapp.internal.jobs;

import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.router.Route;
import dev.precis.jobs.Job;
import dev.precis.jobs.Jobs;
import dev.precis.jobs.Workers;
import dev.precis.runtime.Setting;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.pages.Live;
import dev.precis.webapp.internal.pages.LiveTable;
import dev.precis.webapp.internal.pages.MainLayout;
import dev.precis.webapp.internal.pages.Notice;
import dev.precis.webapp.internal.pages.Pager;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.Visitor;
import dev.precis.webapp.internal.pages.Words;
import java.time.Duration;

/** The visitor's own jobs, as they go on. */
@Route(value = "jobs", layout = MainLayout.class)
@StyleSheet("context://assets/jobs.css")
public final class JobsView extends Div {
    private static final int PAGE = 25;

    private final Jobs jobs;
    private final Workers workers;
    private final String owner = Visitor.name();
    private final Notice noWorker = Notice.warning(Words.of("jobs.no-worker"));
    private final LiveTable<Job> table;
    private final Pager pager = new Pager(PAGE, Words.of("pages.newer"), Words.of("pages.older"), this::refresh);

    public JobsView(Services services) {
        jobs = services.jobs();
        workers = services.workers();
        table = JobTable.create(new JobActions(jobs, Visitor.user().orElseThrow(), this::refresh));

        int days = services.settings().get(Setting.JOB_DAYS);
        addClassNames("stack", "jobs");
        add(Parts.card(
                new H1(Words.of("jobs.title")), Parts.hint(Words.of("jobs.hint", days)), noWorker, table, pager));
        refresh();
        Live.every(this, Duration.ofSeconds(1), this::refresh);
    }

    private void refresh() {
        table.show(jobs.list(owner, pager.offsetIn(jobs.count(owner)), PAGE));
        noWorker.setVisible(workers.list().isEmpty());
    }
}
