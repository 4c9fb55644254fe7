package dev.precis.webapp.internal.jobs;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import dev.precis.accounts.User;
import dev.precis.api.Warning;
import dev.precis.jobs.Job;
import dev.precis.jobs.Jobs;
import dev.precis.webapp.internal.JobRoles;
import dev.precis.webapp.internal.export.BatchFormat;
import dev.precis.webapp.internal.pages.Confirm;
import dev.precis.webapp.internal.pages.Download;
import dev.precis.webapp.internal.pages.Menu;
import dev.precis.webapp.internal.pages.Notice;
import dev.precis.webapp.internal.pages.RowButton;
import dev.precis.webapp.internal.pages.Words;
import java.util.List;

/** What a user can do with a job. */
record JobActions(Jobs jobs, User owner, Runnable refresh) {
    /** All that a row's buttons depend on. */
    record Subject(String id, String title, String type, Job.State state) {
        Subject(Job job) {
            this(job.id(), JobTable.title(job), job.type(), job.state());
        }
    }

    /** As much of a stored summary as its dialog shows. */
    private record Shown(String summary, String language, List<Warning> warnings) {}

    Component buttons(Subject job) {
        Div buttons = new Div();
        if (!job.state().hasEnded()) {
            buttons.add(button(Words.of("pages.cancel"), job, () -> jobs.cancel(owner.name(), job.id())));
            return buttons;
        }
        if (job.state() != Job.State.SUCCEEDED) {
            if (owner.has(JobRoles.leastFor(job.type()))) {
                buttons.add(button(Words.of("pages.retry"), job, () -> jobs.retry(owner.name(), job.id())));
            }
        } else {
            if (job.type().equals(Jobs.SUMMARY)) {
                buttons.add(button(Words.of("jobs.view"), job, () -> view(job)));
            }
            buttons.add(download(job));
        }
        buttons.add(button(
                Words.of("pages.delete"),
                job,
                () -> Confirm.ask(
                        Words.of("jobs.delete.question"),
                        Words.of("jobs.delete.consequence"),
                        Words.of("pages.delete"),
                        () -> {
                            jobs.delete(owner.name(), job.id());
                            refresh.run();
                        })));
        return buttons;
    }

    private Button button(String verb, Subject job, Runnable action) {
        return RowButton.of(verb, job.title(), () -> {
            action.run();
            refresh.run();
        });
    }

    private Component download(Subject job) {
        Download.Writing result = out -> jobs.writeResult(owner.name(), job.id(), out);
        String label = Words.of("pages.download");
        String spoken = Words.of("pages.action-on", label, job.title());
        if (job.type().equals(Jobs.BATCH)) {
            Menu formats = BatchFormat.menu(label, result);
            formats.getSummary().getElement().setAttribute("aria-label", spoken);
            return formats;
        }
        Anchor link = Download.link(label, job.type() + ".json", "application/json", result);
        link.setAriaLabel(spoken);
        return link;
    }

    private void view(Subject job) {
        Shown result = jobs.result(owner.name(), job.id()).as(Shown.class);
        Div text = new Div();
        text.getElement().setAttribute("lang", result.language());
        result.summary().lines().forEach(line -> text.add(new Paragraph(line)));
        Dialog dialog = new Dialog(job.title());
        result.warnings().forEach(warning -> dialog.add(Notice.warning(Words.explain(warning))));
        dialog.add(text);
        dialog.setWidth("44rem");
        dialog.getFooter().add(new Button(Words.of("pages.close"), click -> dialog.close()));
        dialog.open();
    }
}
