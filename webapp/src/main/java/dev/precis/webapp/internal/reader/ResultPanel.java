package dev.precis.webapp.internal.reader;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import dev.precis.engine.Summary;
import dev.precis.history.Note;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.history.NoteTools;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.Wording;
import dev.precis.webapp.internal.pages.Words;
import java.time.Duration;
import java.util.Optional;

/** One summary beside its source. */
final class ResultPanel extends Div {
    private static final Duration WORTH_SAYING = Duration.ofSeconds(5);
    private static final int LONGEST_KEPT = 50_000;

    private final Services services;
    private final Duration readingTime;
    private final SourcePane source;
    private final Section card = styled("card", new Section());
    private final Div why = styled("why", new Div());
    private Result result;

    /** Takes a result that has a summary. */
    ResultPanel(Result result, Services services) {
        this.services = services;
        this.result = result;
        readingTime = result.documents().stream()
                .map(document -> ReadingTime.of(document.text()))
                .reduce(Duration.ZERO, Duration::plus);
        source = new SourcePane(result.documents(), result.summary().language());
        setClassName("result");
        add(card, Parts.card(new H2(Words.of("reader.source")), source), why);
        show(result);
    }

    Result result() {
        return result;
    }

    /** Returns the summary alone, which holds no document. One that is itself a book is left out. */
    Optional<Component> withoutSource() {
        Note note = result.note();
        return note.summary().length() > LONGEST_KEPT
                ? Optional.empty()
                : Optional.of(styled(
                        "card",
                        new Section(
                                heading(note, services),
                                new NoteBody(note, services.engine(), index -> new Paragraph()))));
    }

    /** Shows another summary of the same documents. The source stays where it was scrolled to. */
    void show(Result result) {
        this.result = result;
        Summary summary = result.summary();
        Note note = result.note();
        source.mark(summary.sentences(), result.keyPhrases());
        card.removeAll();
        card.add(
                heading(note, services),
                timeSaved(summary),
                new NoteBody(
                        note,
                        services.engine(),
                        index -> summary.sentences().isEmpty()
                                ? new Paragraph()
                                : pointer(summary.sentences().get(index))));
        if (summary.aspects() != null) {
            card.add(new AspectList(summary.aspects(), summary.language(), this::pointer));
        }
        why.removeAll();
        why.add(new WhyCard(result, services));
    }

    private static Component heading(Note note, Services services) {
        return styled(
                "heading", new Div(new H2(Words.of("reader.summary")), NoteTools.withSave(note, services.history())));
    }

    private HtmlContainer pointer(Summary.Excerpt excerpt) {
        NativeButton button = new NativeButton();
        button.setTitle(Words.of("reader.show-in-source"));
        button.addClickListener(click -> source.pointAt(excerpt));
        return button;
    }

    private Component timeSaved(Summary summary) {
        Duration saved = readingTime.minus(ReadingTime.of(summary.summary()));
        Div line = styled("time-saved", new Div(Words.of("reader.time-saved", Wording.duration(saved))));
        line.setVisible(saved.compareTo(WORTH_SAYING) >= 0);
        return line;
    }
}
