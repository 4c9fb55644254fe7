package dev.precis.webapp.internal.jobs;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.progressbar.ProgressBar;
import dev.precis.engine.Problem;
import dev.precis.jobs.Job;
import dev.precis.jobs.Jobs;
import dev.precis.webapp.internal.pages.Badge;
import dev.precis.webapp.internal.pages.LiveTable;
import dev.precis.webapp.internal.pages.Notice;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.Wording;
import dev.precis.webapp.internal.pages.Words;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The columns of the list of jobs. */
public final class JobTable {
    private JobTable() {}

    static LiveTable<Job> create(JobActions actions) {
        return progress(Words.of("jobs.none")).column("", "actions", JobActions.Subject::new, actions::buttons);
    }

    /** Returns the columns without any buttons. */
    public static LiveTable<Job> progress(String emptyText) {
        return new LiveTable<>(Job::id, emptyText)
                .column(Words.of("jobs.job"), "name", Name::new, Name::draw)
                .column(Words.of("pages.state"), "text", Job::state, JobTable::badge)
                .column(Words.of("jobs.progress"), "progress", Standing::new, Standing::draw)
                .text(Words.of("jobs.worker"), job -> Objects.requireNonNullElse(job.worker(), "–"))
                .number(
                        Words.of("jobs.submitted"),
                        job -> Words.of("jobs.ago", Wording.duration(Duration.between(job.created(), Instant.now()))));
    }

    static String title(Job job) {
        return job.name().isBlank() ? Words.of("pages.pasted-text") : job.name();
    }

    private static Badge badge(Job.State state) {
        return new Badge(
                Words.name("jobs.state", state),
                switch (state) {
                    case SUCCEEDED -> Badge.Tone.GOOD;
                    case QUEUED, CANCELLED -> Badge.Tone.PLAIN;
                    case RUNNING -> Badge.Tone.WARNING;
                    case FAILED -> Badge.Tone.BAD;
                });
    }

    private record Name(
            String title, String detail, @Nullable Problem error) {
        Name(Job job) {
            this(
                    JobTable.title(job),
                    Words.supplied("job-type." + job.type(), job.type()) + " · " + job.algorithm(),
                    job.error());
        }

        Component draw() {
            Div cell = new Div(new Div(title), Parts.hint(detail));
            if (error != null) {
                cell.add(Notice.error(Words.explain(error)));
            }
            return cell;
        }
    }

    private record Standing(boolean running, double share, String words) {
        Standing(Job job) {
            this(job.state() == Job.State.RUNNING, job.progress(), describe(job));
        }

        private static String describe(Job job) {
            List<String> parts = new ArrayList<>();
            if (job.type().equals(Jobs.BATCH)) {
                parts.add(Words.of("jobs.rows-done", job.doneRows(), job.rows()));
            }
            if (job.failedRows() > 0) {
                parts.add(Words.of("jobs.rows-failed", job.failedRows()));
            }
            if (!job.stage().isEmpty()) {
                parts.add(job.stage());
            }
            if (job.timeLeft() != null) {
                parts.add(Words.of("jobs.time-left", Wording.duration(job.timeLeft())));
            }
            if (job.attempts() > 1 && !job.state().hasEnded()) {
                parts.add(Words.of("jobs.attempt", job.attempts()));
            }
            if (job.state() == Job.State.SUCCEEDED && job.finished() != null) {
                parts.add(Words.of("jobs.took", Wording.duration(Duration.between(job.created(), job.finished()))));
            }
            String otherwise = job.state() == Job.State.RUNNING ? Words.of("jobs.working") : "–";
            return parts.isEmpty() ? otherwise : String.join(" · ", parts);
        }

        Component draw() {
            if (!running) {
                return new Span(words);
            }
            ProgressBar bar = new ProgressBar(0, 1, share);
            bar.setIndeterminate(share == 0);
            bar.getElement().setAttribute("aria-label", Words.of("jobs.progress"));
            return new Div(new Div(words), bar);
        }
    }
}
