package dev.precis.webapp.internal.reader;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A passage of a document with its chosen sentences and key phrases marked. */
final class SourceText {

    private static final Pattern HEADING = Pattern.compile("(?m)^# (.*)");

    private final String text;
    private final Passage passage;
    private final List<Highlight> highlights;
    private final List<Highlight> phrases;
    private final BiConsumer<Highlight, Component> onMark;

    /** It passes over the highlights and phrases of other passages. The listener hears of each mark that is made. */
    SourceText(
            String text,
            Passage passage,
            List<Highlight> highlights,
            List<Highlight> phrases,
            BiConsumer<Highlight, Component> onMark) {
        this.text = text;
        this.passage = passage;
        this.highlights = highlights.stream().filter(passage::overlaps).toList();
        this.phrases = phrases.stream().filter(passage::overlaps).toList();
        this.onMark = onMark;
    }

    List<Component> render() {
        List<Component> parts = new ArrayList<>();
        int shown = passage.from();
        for (Highlight highlight : highlights) {
            int start = Math.max(highlight.start(), shown);
            int end = Math.min(highlight.end(), passage.to());
            if (start < end) {
                addPlain(parts, shown, start);
                HtmlContainer mark = new HtmlContainer("mark");
                mark.add(words(start, end));
                onMark.accept(highlight, mark);
                parts.add(mark);
                shown = end;
            }
        }
        addPlain(parts, shown, passage.to());
        return parts;
    }

    private void addPlain(List<Component> parts, int from, int to) {
        Matcher heading = HEADING.matcher(text).region(from, to).useAnchoringBounds(false);
        int shown = from;
        while (heading.find()) {
            parts.addAll(words(shown, heading.start()));
            parts.add(styled("subheading", new Span(heading.group(1))));
            shown = heading.end();
        }
        parts.addAll(words(shown, to));
    }

    /** Of phrases that overlap, the first is marked. */
    private List<Component> words(int from, int to) {
        List<Component> parts = new ArrayList<>();
        int shown = from;
        for (Highlight phrase : phrases) {
            if (phrase.start() >= shown && phrase.end() <= to) {
                parts.add(new Text(text.substring(shown, phrase.start())));
                parts.add(styled("key-phrase", new Span(text.substring(phrase.start(), phrase.end()))));
                shown = phrase.end();
            }
        }
        if (shown < to) {
            parts.add(new Text(text.substring(shown, to)));
        }
        return parts;
    }
}
