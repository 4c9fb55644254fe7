package dev.precis.intake.internal.table;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.api.Warning;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** A table whose header and text column are known, and whose rows can be read once. */
public final class Table {
    static final int SAMPLE_ROWS = 500;

    /** Reviews that were exported from a web shop keep these. */
    private static final Pattern LINE_BREAK_TAG = Pattern.compile("<(?:br|BR) ?/?>");

    private final String name;
    private final Header header;
    private final List<Cells> sample = new ArrayList<>();
    private final Iterator<Cells> rest;
    private final int textColumn;
    private final boolean guessed;

    /**
     * Throws where the text column cannot be told.
     *
     * @param column the text column's name, or empty to take the only one that fits
     * @param otherColumns names that the caller has another use for, so that they are not the text column
     */
    public Table(String name, Iterator<Cells> rows, String column, Collection<String> otherColumns) {
        this.name = name;
        rest = rows;
        while (sample.size() < SAMPLE_ROWS && rows.hasNext()) {
            sample.add(rows.next());
        }
        header = Header.find(sample, column, otherColumns);
        sample.subList(0, header.rowsTaken()).clear();
        if (sample.stream().allMatch(Cells::isBlank)) {
            throw new PrecisException(ErrorCode.EMPTY_INPUT, "The table has no rows below its header.");
        }
        textColumn = column.isBlank() ? onlyTextColumn(otherColumns) : require(column);
        guessed = column.isBlank() && header.names().size() > 1 && !Columns.isRunningText(sample, textColumn);
    }

    /** Returns its file's name, with its sheet's where the file has several. */
    public String name() {
        return name;
    }

    /** Warns where a row may have been lost as the header, or the text column was taken only because no other has words. */
    public List<Warning> warnings() {
        List<Warning> warnings = new ArrayList<>();
        if (header.doubtful()) {
            warnings.add(new Warning(
                    "header_guessed",
                    "Row " + header.rowsTaken() + " (" + quoted(header.names().stream())
                            + ") was taken for the header. If it is data, put a header above it."));
        }
        if (guessed) {
            warnings.add(new Warning(
                    "column_guessed",
                    "No column holds sentences, so \"" + header.names().get(textColumn)
                            + "\" was taken for the text."));
        }
        return warnings;
    }

    public List<String> columnNames() {
        return header.names();
    }

    /** Streams the rows that are not blank and do not repeat the header. */
    public Stream<Cells> rows() {
        return Stream.concat(
                        sample.stream(),
                        StreamSupport.stream(Spliterators.spliteratorUnknownSize(rest, Spliterator.ORDERED), false))
                .filter(row -> !row.isBlank()
                        && !(header.rowsTaken() > 0
                                && row.get(textColumn).equals(header.names().get(textColumn))));
    }

    /** Throws where the row has cells beyond the header, because then its text may have been cut at a separator. */
    public String text(Cells row) {
        if (row.width() > header.names().size()) {
            throw new PrecisException(
                    ErrorCode.UNREADABLE_FILE,
                    "Row " + row.number() + " has " + row.width() + " cells, but the header has "
                            + header.names().size()
                            + ". Put quotes around text that holds the separator, or name every column.");
        }
        return LINE_BREAK_TAG.matcher(row.get(textColumn)).replaceAll("\n");
    }

    /** Returns the column with a name, whatever its letter case, or -1. */
    public int find(String column) {
        return header.indexOf(column);
    }

    public int require(String column) {
        int index = find(column);
        if (index < 0) {
            throw needed(
                    "There is no column \"" + column + "\". The table has: " + quoted(header.names().stream()) + ".");
        }
        return index;
    }

    private int onlyTextColumn(Collection<String> otherColumns) {
        Set<Integer> taken = otherColumns.stream().map(header::indexOf).collect(Collectors.toSet());
        List<Integer> candidates = Columns.withText(sample, header.names().size(), taken);
        if (candidates.size() == 1) {
            return candidates.get(0);
        }
        throw needed(
                candidates.isEmpty()
                        ? "No column holds text. The table has: " + quoted(header.names().stream()) + "."
                        : "Several columns hold text: "
                                + quoted(candidates.stream().map(header.names()::get)) + ". Name the text column.");
    }

    private static String quoted(Stream<String> names) {
        return names.limit(50).map(name -> "\"" + name + "\"").collect(Collectors.joining(", "));
    }

    private static PrecisException needed(String detail) {
        return new PrecisException(ErrorCode.COLUMN_NEEDED, detail);
    }
}
