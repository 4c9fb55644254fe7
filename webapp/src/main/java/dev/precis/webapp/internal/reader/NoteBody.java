package dev.precis.webapp.internal.reader;

import static dev.precis.webapp.internal.pages.Styles.inLanguage;
import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import dev.precis.engine.Engine;
import dev.precis.history.Note;
import dev.precis.webapp.internal.pages.Notice;
import dev.precis.webapp.internal.pages.Wording;
import dev.precis.webapp.internal.pages.Words;
import java.util.function.IntFunction;

/** A summary as every page shows it: warnings, sentences with their places, key phrases, and what made it. */
public final class NoteBody extends Div {
    private static final int SENTENCES_AT_ONCE = 50;
    private static final int WARNINGS_AT_ONCE = 5;
    private static final int LONGEST_SENTENCE = 3_000;

    /** The holder makes the element that the sentence with an index is written into. */
    public NoteBody(Note note, Engine engine, IntFunction<HtmlContainer> holder) {
        Folding warnings = new Folding(
                note.warnings().size(),
                WARNINGS_AT_ONCE,
                index -> Notice.warning(Words.explain(note.warnings().get(index))));
        Folding sentences = new Folding(
                note.sentences().size(), SENTENCES_AT_ONCE, index -> sentence(note, index, holder.apply(index)));
        UnorderedList phrases = styled("key-phrases", new UnorderedList());
        note.keyPhrases().forEach(phrase -> phrases.add(inLanguage(note.language(), new ListItem(phrase))));
        phrases.getElement().setAttribute("aria-label", Words.of("reader.key-phrases"));
        phrases.setVisible(!note.keyPhrases().isEmpty());
        add(
                warnings,
                inLanguage(note.language(), styled("summary", sentences)),
                phrases,
                styled("facts", new Div(facts(note, engine))));
    }

    private static Component sentence(Note note, int index, HtmlContainer holder) {
        Note.Sentence sentence = note.sentences().get(index);
        holder.addComponentAsFirst(styled("words", new Span(Wording.clip(sentence.text(), LONGEST_SENTENCE))));
        String place = Wording.place(sentence, note);
        if (!place.isEmpty()) {
            holder.add(inLanguage(Words.locale().getLanguage(), styled("place", new Span(place))));
        }
        return styled("sentence", holder);
    }

    private static String facts(Note note, Engine engine) {
        String language = engine.languages().stream()
                .filter(known -> known.id().equals(note.language()))
                .map(Wording::language)
                .findAny()
                .orElse(note.language());
        return language + " · " + Wording.algorithm(note.algorithm(), engine) + " " + note.algorithmVersion()
                + (note.model() == null ? "" : " · " + Words.of("reader.made-with", note.model()))
                + (note.generated() ? " · " + Words.of("reader.generated") : "");
    }
}
