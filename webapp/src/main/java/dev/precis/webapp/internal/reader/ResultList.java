package dev.precis.webapp.internal.reader;

import static dev.precis.webapp.internal.pages.Styles.inLanguage;
import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import dev.precis.engine.Problem;
import dev.precis.engine.ReplyJson;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.export.BatchFormat;
import dev.precis.webapp.internal.pages.LiveTable;
import dev.precis.webapp.internal.pages.Menu;
import dev.precis.webapp.internal.pages.Pager;
import dev.precis.webapp.internal.pages.RowButton;
import dev.precis.webapp.internal.pages.Wording;
import dev.precis.webapp.internal.pages.Words;
import java.util.List;
import java.util.stream.IntStream;

/** One summary per row or group, a page at a time. The chosen one is shown beside its source. */
final class ResultList extends Div {
    private static final int PAGE = 10;
    private static final int LONGEST_PREVIEW = 300;

    private final List<Result> results;
    private final Services services;
    private final Div chosen = new Div();
    private final Pager pager = new Pager(PAGE, Words.of("pages.previous"), Words.of("pages.next"), this::refresh);

    /** Positions stand for the results, because two rows can be equal. */
    private final LiveTable<Integer> table = new LiveTable<Integer>(index -> index, "")
            .column(Words.of("reader.results.row"), "name", this::id, Span::new)
            .column(Words.of("reader.summary"), "passage", index -> index, this::preview)
            .column("", "actions", index -> index, this::opener);

    ResultList(List<Result> results, Services services) {
        this.results = results;
        this.services = services;
        long failed = results.stream()
                .filter(result -> result.outcome().error() != null)
                .count();
        String title = Words.of("reader.results", results.size() - failed)
                + (failed == 0 ? "" : " · " + Words.of("jobs.rows-failed", failed));
        Menu download = BatchFormat.menu(Words.of("reader.results.download"), out -> {
            for (Result result : results) {
                ReplyJson.write(result.outcome(), out);
                out.write('\n');
            }
        });
        setClassName("results");
        add(
                styled(
                        "card",
                        new Section(
                                styled("heading", new Div(new H2(title), styled("note-tools", new Div(download)))),
                                table,
                                pager)),
                chosen);
        refresh();
    }

    private void refresh() {
        int first = pager.offsetIn(results.size());
        table.show(IntStream.range(first, Math.min(first + PAGE, results.size()))
                .boxed()
                .toList());
    }

    private String id(int index) {
        return Wording.clip(results.get(index).outcome().id().toString(), LONGEST_PREVIEW);
    }

    private Component preview(int index) {
        Result result = results.get(index);
        Problem error = result.outcome().error();
        return error != null
                ? styled("failed", new Span(Words.explain(error)))
                : inLanguage(
                        result.summary().language(),
                        styled("preview", new Span(Wording.clip(result.summary().summary(), LONGEST_PREVIEW))));
    }

    private Component opener(int index) {
        Button view = RowButton.of(Words.of("jobs.view"), id(index), () -> {
            chosen.removeAll();
            chosen.add(new ResultPanel(results.get(index), services));
            chosen.getElement().executeJs("precis.bringIntoView(this, 'nearest')");
        });
        view.setVisible(results.get(index).outcome().error() == null);
        return view;
    }
}
