package dev.precis.webapp.internal.reader;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import dev.precis.api.PrecisException;
import dev.precis.intake.TableOptions;
import dev.precis.webapp.internal.pages.Words;
import java.util.Optional;

/** How to read a table: which column holds the text, and how many summaries to make of its rows. */
final class TableFields extends Div {
    private enum Split {
        ALL_ROWS,
        PER_ROW,
        PER_VALUE
    }

    private final TextField column = column();
    private final Select<Split> split = styled("wide", new Select<>());
    private final TextField groupBy = new TextField(Words.of("reader.group-by"));

    TableFields() {

        split.setLabel(Words.of("reader.split"));
        split.setItems(Split.values());
        split.setItemLabelGenerator(choice -> Words.name("reader.split", choice));
        split.addValueChangeListener(change -> groupBy.setVisible(change.getValue() == Split.PER_VALUE));
        split.setValue(Split.ALL_ROWS);
        setClassName("fields");
        add(column, split, groupBy);
    }

    static TextField column() {
        TextField column = new TextField(Words.of("reader.column"));
        column.setPlaceholder(Words.of("reader.detect"));
        column.setHelperText(Words.of("reader.column.hint"));
        return column;
    }

    /** Returns the choices, or nothing where one is missing, which then says so. */
    Optional<TableOptions> read() {
        Fields.clearErrors(column, groupBy);
        if (groupBy.isVisible() && groupBy.getValue().isBlank()) {
            Fields.showError(groupBy, Words.of("reader.group-by.missing"));
            return Optional.empty();
        }
        return Optional.of(
                new TableOptions(column.getValue().strip(), groupColumn(), split.getValue() == Split.PER_ROW));
    }

    void showError(PrecisException failure) {
        boolean aboutGroups = groupBy.isVisible() && failure.getMessage().contains("column \"" + groupColumn() + "\"");
        Fields.showError(aboutGroups ? groupBy : column, Words.explain(failure));
    }

    private String groupColumn() {
        return groupBy.isVisible() ? groupBy.getValue().strip() : "";
    }
}
