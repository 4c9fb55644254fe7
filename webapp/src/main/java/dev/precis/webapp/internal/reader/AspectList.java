package dev.precis.webapp.internal.reader;

import static dev.precis.webapp.internal.pages.Styles.inLanguage;
import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import dev.precis.engine.Aspect;
import dev.precis.engine.Summary;
import dev.precis.history.Note;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.Wording;
import dev.precis.webapp.internal.pages.Words;
import java.util.List;
import java.util.function.Function;

/** A digest of reviews: for each aspect, how many raise it, what they say, and a link to each of them. */
@StyleSheet("context://assets/digest.css")
public final class AspectList extends Div {
    private static final int SENTENCES_AT_ONCE = 10;
    private static final int LINKS_AT_ONCE = 12;
    private static final int LONGEST_SENTENCE = 1_000;

    private final String language;
    private final Function<Summary.Excerpt, HtmlContainer> pointer;

    /** The pointer makes a button that shows a span in the source. */
    AspectList(List<Aspect> aspects, String language, Function<Summary.Excerpt, HtmlContainer> pointer) {
        this.language = language;
        this.pointer = pointer;
        setClassName("digest");
        if (aspects.isEmpty()) {
            add(Parts.hint(Words.of("digest.none")));
        }
        aspects.forEach(aspect -> add(section(aspect)));
    }

    /** Shows the digest of a saved summary, which has no source to link to. */
    public static AspectList of(Note note) {
        return new AspectList(
                note.aspects().stream()
                        .map(aspect -> new Aspect(
                                aspect.name(),
                                aspect.reviews(),
                                aspect.outOf(),
                                aspect.summary(),
                                List.of(),
                                List.of()))
                        .toList(),
                note.language(),
                excerpt -> new Paragraph());
    }

    private Component section(Aspect aspect) {
        Span raised = styled("raised", new Span(Words.of("digest.raised", aspect.reviews(), aspect.outOf())));
        raised.getStyle().set("--share", String.valueOf((float) aspect.reviews() / aspect.outOf()));
        List<String> lines = aspect.summary().lines().toList();
        return styled(
                "aspect",
                new Div(
                        styled("name", new Div(inLanguage(language, new H3(aspect.name())), raised)),
                        new Folding(
                                lines.size(), SENTENCES_AT_ONCE, index -> sentence(aspect, lines.get(index), index)),
                        styled(
                                "mentions",
                                new Folding(aspect.mentions().size(), LINKS_AT_ONCE, index -> link(aspect, index)))));
    }

    private Component sentence(Aspect aspect, String line, int index) {
        HtmlContainer holder = aspect.sentences().isEmpty()
                ? new Paragraph()
                : pointer.apply(aspect.sentences().get(index));
        holder.setText(Wording.clip(line, LONGEST_SENTENCE));
        return inLanguage(language, styled("sentence", holder));
    }

    private Component link(Aspect aspect, int index) {
        Aspect.Mention mention = aspect.mentions().get(index);
        HtmlContainer link = pointer.apply(new Summary.Excerpt(
                mention.document(), mention.start(), mention.end(), "", 0, false, null, null, null));
        link.setText(
                mention.row() == null ? Words.of("digest.mention", index + 1) : Words.of("reader.row", mention.row()));
        return styled("mention", link);
    }
}
