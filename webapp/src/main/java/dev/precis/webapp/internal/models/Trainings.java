package dev.precis.webapp.internal.models;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Span;
import dev.precis.jobs.Job;
import dev.precis.jobs.Jobs;
import dev.precis.models.Lab;
import dev.precis.webapp.internal.jobs.JobTable;
import dev.precis.webapp.internal.pages.LiveTable;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.RowButton;
import dev.precis.webapp.internal.pages.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The visitor's latest training jobs, with the curves of those that are running. */
final class Trainings extends Div {
    private static final int SHOWN = 5;

    private final Jobs jobs;
    private final String user;
    private final LiveTable<Job> table;
    private final Div charts = styled("charts", new Div());
    private List<Job> shown = List.of();
    private Map<String, List<Job.Point>> drawn = Map.of();

    Trainings(Jobs jobs, String user) {
        this.jobs = jobs;
        this.user = user;
        table = JobTable.progress("")
                .column(
                        "",
                        "actions",
                        job -> Map.entry(List.of(job.id(), job.name()), job.state()),
                        row -> button(row.getKey().get(0), row.getKey().get(1), row.getValue()));
        add(Parts.card(new H2(Words.of("models.training")), table, charts));
    }

    void refresh() {
        List<Job> latest = jobs.latest(user, Lab.TRAINING, SHOWN);
        setVisible(!latest.isEmpty());
        table.show(latest);
        if (!latest.equals(shown)
                || !latest.stream().allMatch(job -> job.state().hasEnded())) {
            drawCurves(latest);
        }
        shown = latest;
    }

    private void drawCurves(List<Job> latest) {
        Map<String, List<Job.Point>> curves = new LinkedHashMap<>();
        for (Job job : latest) {
            // The newest stays after it ends, so that its curve does not vanish under the eyes that follow it.
            if (!job.state().hasEnded() || job.equals(latest.get(0))) {
                jobs.curve(user, job.id())
                        .forEach(point -> curves.computeIfAbsent(
                                        job.name() + ": " + point.series(), title -> new ArrayList<>())
                                .add(point));
            }
        }
        if (!curves.equals(drawn)) {
            drawn = curves;
            charts.removeAll();
            curves.forEach((title, points) -> charts.add(new LineChart(
                    title,
                    points.stream().map(Job.Point::x).toList(),
                    points.stream().map(Job.Point::y).toList())));
        }
    }

    private Component button(String id, String name, Job.State state) {
        return switch (state) {
            case QUEUED, RUNNING -> RowButton.of(Words.of("pages.cancel"), name, () -> jobs.cancel(user, id));
            case CANCELLED, FAILED ->
                RowButton.of(Words.of("models.training.resume"), name, () -> jobs.retry(user, id));
            case SUCCEEDED -> new Span();
        };
    }
}
