package dev.precis.webapp.internal.pages;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;

/** Steps through a long list, a page at a time. It hides where one page holds all. */
public final class Pager extends Div {
    private final int size;
    private final Span range = styled("hint", new Span());
    private final Button back;
    private final Button forward;
    private int offset;

    /** The refresh must call {@link #offsetIn}. */
    public Pager(int size, String backLabel, String forwardLabel, Runnable refresh) {
        this.size = size;
        back = button(backLabel, -size, refresh);
        forward = button(forwardLabel, size, refresh);
        setClassName("pager");
        add(range, back, forward);
    }

    /** Takes the list's length, and returns the index of the first item to show. */
    public int offsetIn(int total) {
        offset = Math.max(0, Math.min(offset, (total - 1) / size * size));
        setVisible(total > size);
        range.setText(Words.of("pages.range", offset + 1, Math.min(total, offset + size), total));
        back.setEnabled(offset > 0);
        forward.setEnabled(offset + size < total);
        return offset;
    }

    public void rewind() {
        offset = 0;
    }

    private Button button(String label, int step, Runnable refresh) {
        Button button = new Button(label, click -> {
            offset += step;
            refresh.run();
        });
        button.addThemeVariants(ButtonVariant.LUMO_SMALL);
        return button;
    }
}
