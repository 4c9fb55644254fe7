package dev.precis.webapp.internal.reader;

import static dev.precis.webapp.internal.pages.Styles.inLanguage;
import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Section;
import dev.precis.engine.AspectOptions;
import dev.precis.engine.Summary;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.explanation.ExplanationPanel;
import dev.precis.webapp.internal.pages.Notice;
import dev.precis.webapp.internal.pages.Words;
import dev.precis.webapp.internal.pages.WorkBar;
import java.util.Objects;

/** Explains a summary when it is opened. Explanations cost time and memory, so the summary is made again for them. */
final class WhyCard extends Section {
    private final Result result;
    private final Services services;
    private final WorkBar work;
    private final Div answer = new Div();

    WhyCard(Result result, Services services) {
        this.result = result;
        this.services = services;
        work = new WorkBar(services.background());
        Div reason = styled(
                "reason", new Div(Objects.requireNonNullElse(result.summary().reason(), "")));
        Details details = new Details(Words.of("reader.why"), inLanguage("en", reason), work, answer);
        details.addOpenedChangeListener(change -> {
            if (change.isOpened()) {
                ask();
            } else {
                work.cancel();
                answer.removeAll();
            }
        });
        addClassName("card");
        add(details);
    }

    private void ask() {
        work.start(
                status -> {
                    status.report(Words.of("reader.work.explaining"));
                    return services.dispatcher()
                            .summarize(
                                    result.documents(),
                                    result.options()
                                            .withAspects(AspectOptions.NONE)
                                            .explained());
                },
                this::show,
                failure -> answer.add(Notice.error(Words.explain(failure))));
    }

    private void show(Summary again) {
        boolean same = again.summary().equals(result.summary().summary());
        answer.add(
                same
                        ? new ExplanationPanel(again.explanations(), again.language())
                        : Notice.warning(Words.of("reader.why.changed")));
    }
}
