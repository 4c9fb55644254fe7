package dev.precis.webapp.internal.reader;

import dev.precis.engine.Document;
import dev.precis.engine.SummaryOptions;
import dev.precis.intake.Outcome;
import dev.precis.intake.Row;
import dev.precis.intake.RowRequest;
import dev.precis.intake.Submission;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.pages.Status;
import dev.precis.webapp.internal.pages.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The work behind one click on Summarize. */
record Summarizing(Services services, Status status) {
    /** Returns one result, or one per row or group where the submission asks for that. */
    List<Result> run(Submission submission) {
        services.engine().check(submission.options());
        return submission.table().splits()
                ? each(services.intake().groups(submission, status.reading()))
                : List.of(one(
                        services.intake().documents(submission.sources(), submission.table(), status.reading()),
                        submission.options()));
    }

    Result one(List<Document> documents, SummaryOptions options) {
        status.report(Words.of("reader.work.summarizing"));
        return new Result(
                new Outcome("", services.dispatcher().summarize(documents, options), null), documents, options);
    }

    /** Returns what each algorithm makes of the same documents. One that fails does not stop the others. */
    List<Result> compare(Submission submission, List<String> algorithms) {
        List<Document> documents =
                services.intake().documents(submission.sources(), submission.table(), status.reading());
        return each(
                algorithms,
                algorithm -> new RowRequest("", documents, submission.options().withAlgorithm(algorithm), null));
    }

    private List<Result> each(List<Row> rows) {
        return each(rows, Row::read);
    }

    private <T> List<Result> each(List<T> items, Function<T, RowRequest> reader) {
        String activity = Words.of("reader.work.summarizing");
        List<Result> results = new ArrayList<>(items.size());
        for (T item : items) {
            status.report(activity, results.size(), items.size(), "summaries");
            RowRequest request = reader.apply(item);
            results.add(new Result(request.summarize(services.dispatcher()), request.documents(), request.options()));
        }
        return results;
    }
}
