package dev.precis.webapp.internal.reader;

import dev.precis.intake.Source;
import dev.precis.intake.Submission;
import dev.precis.jobs.Job;
import dev.precis.jobs.Jobs;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.pages.Status;
import java.util.Map;
import java.util.regex.Pattern;

/** The work behind one click on "Run as a job". */
record Queueing(Services services, String owner, Status status) {
    private static final Pattern JSON_LINES = Pattern.compile("(?is).*\\.(jsonl|ndjson)(\\.gz)?");

    /** A file of JSON Lines gets a summary of each row, as in {@code precis batch}. */
    Job run(Submission asked) {
        boolean rows = asked.sources().size() == 1
                && asked.sources().get(0) instanceof Source.File file
                && JSON_LINES.matcher(file.name()).matches();
        Submission submission =
                rows ? new Submission(asked.sources(), asked.table(), asked.options(), Jobs.BATCH, Map.of()) : asked;

        return services.jobs().submit(owner, submission, "", status.reading());
    }
}
