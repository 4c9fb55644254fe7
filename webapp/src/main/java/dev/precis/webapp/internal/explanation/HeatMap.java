package dev.precis.webapp.internal.explanation;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeTable;
import com.vaadin.flow.component.html.NativeTableCell;
import com.vaadin.flow.component.html.NativeTableHeaderCell;
import com.vaadin.flow.component.html.NativeTableRow;
import com.vaadin.flow.component.html.Span;
import dev.precis.api.algorithm.Explanation;
import java.util.List;
import java.util.OptionalDouble;

/** Draws a grid as a table of shaded cells. A row with fewer values than there are columns ends in blanks. */
final class HeatMap extends Div {
    private static final int MOST_LINES = 40;

    /** With more columns than this, the cells are too narrow for their figures. */
    private static final int MOST_ROOMY_COLUMNS = 10;

    /** From here on, a figure is bold. */
    private static final double DARK = 0.65;

    private final Explanation.Grid grid;

    HeatMap(Explanation.Grid grid) {
        this.grid = grid;
        List<Integer> rows = Marks.heaviest(
                MOST_LINES,
                grid.rows().size(),
                row -> values(row).stream().mapToDouble(Marks::share).max().orElse(0));
        List<Integer> columns = Marks.heaviest(
                MOST_LINES,
                grid.columns().size(),
                column -> rows.stream()
                        .mapToDouble(row -> value(row, column).orElse(0))
                        .max()
                        .orElse(0));

        RowLabels labels = new RowLabels(grid);
        NativeTable table = styled(columns.size() > MOST_ROOMY_COLUMNS ? "dense" : "roomy", new NativeTable());
        NativeTableRow head = new NativeTableRow(new NativeTableCell());
        columns.forEach(column -> head.add(header(
                "col",
                grid.columns().get(column),
                new Span(Marks.label(grid.columns().get(column))))));
        table.add(head);
        for (int row : rows) {
            NativeTableRow line = new NativeTableRow(header("row", grid.rows().get(row), labels.of(row)));
            columns.forEach(column -> line.add(cell(row, column)));
            table.add(line);
        }
        add(labels.legend());
        Div scrolling = styled("heat-map", new Div(table));
        scrolling.getElement().setAttribute("tabindex", "0");
        add(scrolling);
        add(Marks.leftOut(rows.size(), grid.rows().size(), "rows"));
        add(Marks.leftOut(columns.size(), grid.columns().size(), "columns"));
    }

    private static NativeTableHeaderCell header(String scope, String text, Span label) {
        NativeTableHeaderCell header = new NativeTableHeaderCell(label);
        header.getElement().setAttribute("scope", scope);
        header.setTitle(Marks.label(text));
        return header;
    }

    private NativeTableCell cell(int row, int column) {
        NativeTableCell cell = new NativeTableCell();
        value(row, column).ifPresent(value -> {
            cell.setText(Marks.decimal(value));
            cell.setTitle(Marks.decimal(value));
            cell.setClassName(value < DARK ? "light" : "dark");
            Marks.weighing(value, cell);
        });
        return cell;
    }

    private OptionalDouble value(int row, int column) {
        return column < values(row).size()
                ? OptionalDouble.of(Marks.share(values(row).get(column)))
                : OptionalDouble.empty();
    }

    private List<Double> values(int row) {
        return row < grid.values().size() ? grid.values().get(row) : List.of();
    }
}
