package dev.precis.webapp.internal.explanation;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.precis.api.algorithm.Explanation;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.Words;
import java.util.List;

/** Draws attention: each word is shaded by its share of its sentence's, and a swatch beside it shows the sentence's. */
final class Shading extends Div {
    private static final int MOST_SENTENCES = 40;
    private static final int MOST_PIECES = 200;

    Shading(Explanation.Attention attention) {
        setClassName("shading");
        List<Explanation.Attended> sentences = attention.sentences();
        List<Integer> shown = Marks.heaviest(
                MOST_SENTENCES,
                sentences.size(),
                index -> Marks.share(sentences.get(index).chance())
                        + (sentences.get(index).chosen() ? 1 : 0));
        add(Parts.hint(Words.of("digest.attention")));
        shown.forEach(index -> add(row(sentences.get(index))));
        add(Marks.leftOut(shown.size(), sentences.size(), "rows"));
    }

    private static Component row(Explanation.Attended sentence) {
        Span swatch =
                Marks.weighing(sentence.weight(), styled("swatch", new Span(String.valueOf(sentence.sentence()))));
        swatch.setTitle(Words.of("digest.attention.share", Marks.decimal(Marks.share(sentence.weight()))));
        Div words = styled("words", new Div());
        sentence.pieces().stream().limit(MOST_PIECES).forEach(piece -> words.add(piece(piece)));
        if (sentence.pieces().size() > MOST_PIECES) {
            words.add("…");
        }
        Div row = styled(
                "attended",
                new Div(swatch, words, styled("hint", new Span(Marks.decimal(Marks.share(sentence.chance()))))));
        row.setClassName("chosen", sentence.chosen());
        return row;
    }

    private static Component piece(Explanation.Weight piece) {
        String label = Marks.label(piece.label());
        return piece.weight() > 0 ? Marks.weighing(piece.weight(), new Span(label)) : new Text(label);
    }
}
