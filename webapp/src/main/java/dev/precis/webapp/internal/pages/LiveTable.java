package dev.precis.webapp.internal.pages;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.dom.Element;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A short table that can be shown again and again. It redraws only the cells whose value changed, so a button keeps
 * its focus. On a phone each row becomes a block.
 *
 * @param <T> what a row shows
 */
public final class LiveTable<T> extends Div {
    private final Function<T, ?> key;
    private final Element headers = new Element("tr");
    private final Element body = new Element("tbody");
    private final Element table = new Element("table").appendChild(new Element("thead").appendChild(headers), body);
    private final Element whenEmpty = new Element("p").setAttribute("class", "empty");
    private final List<Column<T, ?>> columns = new ArrayList<>();
    private Map<Object, Row> rows = Map.of();

    /** The key tells which row an item belongs in. */
    public LiveTable(Function<T, ?> key, String emptyText) {
        this.key = key;
        setClassName("table");
        getElement().appendChild(table, whenEmpty.setText(emptyText));
    }

    public LiveTable<T> text(String header, Function<T, String> text) {
        return column(header, "text", text, Text::new);
    }

    public LiveTable<T> number(String header, Function<T, String> text) {
        return column(header, "number", text, Text::new);
    }

    /** Adds a column whose cell is drawn again only when its value is no longer equal. */
    public <V> LiveTable<T> column(String header, String style, Function<T, V> value, Function<V, Component> draw) {
        columns.add(new Column<>(header, style, value, draw));
        headers.appendChild(new Element(header.isEmpty() ? "td" : "th")
                .setAttribute("class", style)
                .setText(header));
        return this;
    }

    public void show(List<T> items) {
        Map<Object, Row> shown = new LinkedHashMap<>();
        for (T item : items) {
            shown.computeIfAbsent(key.apply(item), id -> Objects.requireNonNullElseGet(rows.get(id), () -> new Row()))
                    .show(item);
        }
        rows.forEach((id, row) -> {
            if (!shown.containsKey(id)) {
                row.element.removeFromParent();
            }
        });
        int index = 0;
        for (Row row : shown.values()) {
            if (index == body.getChildCount() || !body.getChild(index).equals(row.element)) {
                body.insertChild(index, row.element);
            }
            index++;
        }
        rows = shown;
        table.setVisible(!items.isEmpty());
        whenEmpty.setVisible(items.isEmpty());
    }

    private record Column<T, V>(String header, String style, Function<T, V> value, Function<V, Component> draw) {
        V fill(Element cell, T item, @Nullable Object before) {
            V now = value.apply(item);
            if (!now.equals(before)) {
                cell.removeAllChildren().appendChild(draw.apply(now).getElement());
            }
            return now;
        }
    }

    private final class Row {
        private final Element element = new Element("tr");
        private final Object[] values = new Object[columns.size()];

        Row() {
            for (Column<T, ?> column : columns) {
                element.appendChild(new Element("td")
                        .setAttribute("class", column.style())
                        .setAttribute("data-label", column.header()));
            }
        }

        void show(T item) {
            for (int index = 0; index < values.length; index++) {
                values[index] = columns.get(index).fill(element.getChild(index), item, values[index]);
            }
        }
    }
}
