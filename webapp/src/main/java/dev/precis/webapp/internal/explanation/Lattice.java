package dev.precis.webapp.internal.explanation;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.precis.api.algorithm.Explanation;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.Words;
import java.util.List;

/** Draws an alignment: a column of candidates under each phrase of the example, and the source with its used phrases. */
final class Lattice extends Div {
    private static final int MOST_SLOTS = 40;
    private static final int MOST_CANDIDATES = 8;
    private static final int MOST_PASSAGES = 10;
    private static final int MOST_PIECES = 500;

    Lattice(Explanation.Alignment alignment) {
        setClassName("lattice");
        List<Explanation.Slot> slots = alignment.slots();
        if (!slots.isEmpty()) {
            Div columns = styled("slots", new Div());
            slots.stream().limit(MOST_SLOTS).forEach(slot -> columns.add(column(slot)));
            add(Parts.hint(Words.of("explanation.lattice")), columns);
            add(Marks.leftOut(Math.min(MOST_SLOTS, slots.size()), slots.size(), "phrases"));
        }
        alignment.source().stream().limit(MOST_PASSAGES).forEach(passage -> add(passage(passage)));
    }

    private static Component column(Explanation.Slot slot) {
        boolean filled = slot.candidates().stream().anyMatch(Explanation.Candidate::chosen);
        Div column = styled("slot", new Div(styled("phrase", new Div(Marks.label(slot.phrase())))));
        column.setClassName("skipped", !filled);
        slot.candidates().stream().limit(MOST_CANDIDATES).forEach(candidate -> column.add(candidate(candidate)));
        if (!filled) {
            column.add(Parts.hint(Words.of("explanation.skipped")));
        }
        return column;
    }

    private static Component candidate(Explanation.Candidate candidate) {
        Div box = styled(
                "candidate",
                new Div(
                        new Div(text(candidate.phrase(), candidate.chosen())),
                        styled("hint", new Div(Marks.label(String.join(", ", candidate.measures())))),
                        styled(
                                "hint",
                                new Div(Marks.decimal(Marks.share(candidate.score())) + " · "
                                        + Words.of("explanation.sentence", candidate.sentence())))));
        box.setClassName("chosen", candidate.chosen());
        return box;
    }

    private static Component passage(Explanation.Passage passage) {
        Div words = new Div();
        passage.pieces().stream().limit(MOST_PIECES).forEach(piece -> words.add(text(piece.text(), piece.used())));
        return styled(
                "passage",
                new Div(styled("hint", new Span(Words.of("explanation.sentence", passage.sentence()))), words));
    }

    private static Component text(String text, boolean marked) {
        if (!marked) {
            return new Text(Marks.label(text));
        }
        HtmlContainer mark = new HtmlContainer("mark");
        mark.setText(Marks.label(text));
        return mark;
    }
}
