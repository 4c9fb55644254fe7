package dev.precis.webapp.internal.models;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import dev.precis.models.Corpora;
import dev.precis.models.CorpusRow;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.Visitor;
import dev.precis.webapp.internal.pages.Wording;
import dev.precis.webapp.internal.pages.Words;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Lets a person tick the sentences that belong in a row's summary.
 *
 * @param saved runs after each save
 */
record TickDialog(Corpora corpora, String corpus, Runnable saved) {
    private static final int MOST_SENTENCES = 2_000;

    void show(int index) {
        CorpusRow row = corpora.row(corpus, index);
        List<String> all = corpora.sentences(row).stream().distinct().toList();
        List<String> shown = all.subList(0, Math.min(MOST_SENTENCES, all.size()));
        Set<String> ticked = new LinkedHashSet<>(row.ticked());
        Div list = styled("ticks", new Div());
        list.getElement().setAttribute("lang", row.language());
        for (String sentence : shown) {
            Checkbox box = new Checkbox(sentence, ticked.contains(sentence));
            box.addValueChangeListener(change -> {
                var unused = change.getValue() ? ticked.add(sentence) : ticked.remove(sentence);
            });
            list.add(box);
        }
        int rows = corpora.get(corpus).info().rows();
        Dialog dialog = Parts.dialog(
                Words.of("models.ticks.title", index + 1, rows, Wording.clip(row.id(), 60)),
                Words.of("pages.cancel"),
                Parts.hint(Words.of("models.ticks.hint")
                        + (shown.size() < all.size() ? " " + Words.of("models.ticks.first", shown.size()) : "")),
                new H3(row.documents().get(0).title()),
                list);
        Runnable save = () -> {
            corpora.tick(
                    Visitor.name(),
                    corpus,
                    index,
                    all.stream().filter(ticked::contains).toList());
            dialog.close();
            saved.run();
        };
        dialog.setCloseOnOutsideClick(false);
        dialog.getFooter().add(new Button(Words.of("pages.save"), click -> save.run()));
        if (index + 1 < rows) {
            dialog.getFooter().add(Parts.primary(Words.of("models.ticks.next"), () -> {
                save.run();
                show(index + 1);
            }));
        }
    }
}
