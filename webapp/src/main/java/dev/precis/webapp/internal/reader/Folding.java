package dev.precis.webapp.internal.reader;

import static dev.precis.webapp.internal.pages.Styles.inLanguage;
import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import dev.precis.webapp.internal.pages.Words;
import java.util.function.IntFunction;

/** A list that may be too long to send to a browser whole. It says how much it hides, and opens by steps. */
final class Folding extends Div {
    private final int size;
    private final int step;
    private final IntFunction<Component> item;
    private final NativeButton more = inLanguage(Words.locale().getLanguage(), styled("fold", new NativeButton()));
    private int shown;

    Folding(int size, int step, IntFunction<Component> item) {
        this.size = size;
        this.step = step;
        this.item = item;
        more.addClickListener(click -> showMore());
        add(more);
        showMore();
    }

    private void showMore() {
        for (int end = Math.min(size, shown + step); shown < end; shown++) {
            addComponentAtIndex(shown, item.apply(shown));
        }
        more.setText(Words.of("reader.show-more", size - shown));
        more.setVisible(shown < size);
    }
}
