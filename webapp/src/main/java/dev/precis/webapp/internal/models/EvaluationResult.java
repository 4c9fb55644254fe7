package dev.precis.webapp.internal.models;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.select.Select;
import dev.precis.models.Contest;
import dev.precis.models.Evaluation;
import dev.precis.models.Lab;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.pages.Pager;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.Wording;
import dev.precis.webapp.internal.pages.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** A finished evaluation: its scores, and each row's summaries beside its references. */
final class EvaluationResult extends Div {
    private static final int PAGE = 5;
    private static final int LONGEST_TEXT = 5_000;

    private final Lab lab;
    private final Map<String, Path> outputs;
    private final Evaluation evaluation;
    private final Div rows = new Div();
    private final Pager pager = new Pager(PAGE, Words.of("pages.previous"), Words.of("pages.next"), this::showRows);

    EvaluationResult(Services services, String user, String jobId) {
        lab = services.lab();
        outputs = services.jobs().outputs(user, jobId);
        evaluation = services.jobs().result(user, jobId).as(Evaluation.class);
        Div board = new Div();
        Select<Contest.Measure> measure = Parts.select("", Scoreboard::label);
        measure.setAriaLabel(Words.of("models.measure"));
        measure.setItems(Contest.Measure.values());
        measure.addValueChangeListener(change -> {
            board.removeAll();
            board.add(new Scoreboard(evaluation, change.getValue()));
        });
        measure.setValue(evaluation.measure());
        setClassName("stack");
        add(
                Parts.card(new H2(Words.of("models.scores")), List.of(measure), board),
                Parts.card(new H2(Words.of("models.summaries")), rows, pager));
        showRows();
    }

    private void showRows() {
        rows.removeAll();
        for (Evaluation.Row row : lab.rows(outputs, pager.offsetIn(evaluation.rows()), PAGE)) {
            Div references = new Div();
            row.references()
                    .forEach(reference -> references.add(passage(Words.of("models.reference"), "", reference, row)));
            Div summaries = new Div();
            for (Evaluation.Output output : row.outputs()) {
                String scores =
                        String.format(Locale.ROOT, "ROUGE-1 %.1f · ROUGE-2 %.1f", output.rouge1(), output.rouge2());
                summaries.add(passage(
                        output.name(), Objects.requireNonNullElse(output.error(), scores), output.summary(), row));
            }
            rows.add(styled("beside", new Div(new H3(Wording.clip(row.id(), 80)), references, summaries)));
        }
    }

    private static Component passage(String title, String note, String text, Evaluation.Row row) {
        return styled(
                "passage",
                new Div(
                        styled("by", new Div(new Span(title), styled("hint", new Span(note)))),
                        Parts.prose(Wording.clip(text, LONGEST_TEXT), row.language())));
    }
}
