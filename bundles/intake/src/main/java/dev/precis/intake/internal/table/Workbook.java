package dev.precis.intake.internal.table;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.api.Warning;
import dev.precis.intake.internal.parser.Content;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The tables of a workbook: the sheet with the most words, and every other that has its header.
 *
 * @param warnings names the sheets that were left out
 */
public record Workbook(List<Table> tables, List<Warning> warnings) {
    /** The reader makes a table of a name and rows. */
    public static Workbook of(
            String file, List<Content.Sheet> sheets, BiFunction<String, Iterator<Cells>, Table> reader) {
        List<Content.Sheet> filled =
                sheets.stream().filter(sheet -> letters(sheet) > 0).toList();
        Content.Sheet main = filled.stream()
                .max(Comparator.comparingLong(Workbook::letters))
                .orElseThrow(
                        () -> new PrecisException(ErrorCode.EMPTY_INPUT, "No sheet of the workbook holds any text."));
        List<String> header = reader.apply(file, cells(main).iterator()).columnNames();

        Map<Boolean, List<Content.Sheet>> isRead = filled.stream()
                .collect(Collectors.partitioningBy(
                        sheet -> sheet.name().equals(main.name()) || hasHeader(sheet, header)));
        List<Content.Sheet> read = isRead.getOrDefault(true, List.of());
        String leftOut = isRead.getOrDefault(false, List.of()).stream()
                .map(Content.Sheet::name)
                .collect(Collectors.joining(", "));
        return new Workbook(
                read.stream()
                        .map(sheet -> reader.apply(
                                read.size() == 1 ? file : file + " (" + sheet.name() + ")",
                                cells(sheet).iterator()))
                        .toList(),
                leftOut.isEmpty()
                        ? List.of()
                        : List.of(new Warning(
                                "sheets_left_out",
                                "These sheets have other columns than \"" + main.name() + "\", and were not read: "
                                        + leftOut + ".")));
    }

    private static boolean hasHeader(Content.Sheet sheet, List<String> names) {
        List<Cells> sample = cells(sheet).limit(Table.SAMPLE_ROWS).toList();
        Header header = Header.find(sample, "", names);
        return header.names().equals(names) && header.rowsTaken() < sample.size();
    }

    private static Stream<Cells> cells(Content.Sheet sheet) {
        return IntStream.range(0, sheet.rows().size())
                .mapToObj(row -> new Cells(row + 1, sheet.rows().get(row)));
    }

    private static long letters(Content.Sheet sheet) {
        return sheet.rows().stream()
                .flatMap(List::stream)
                .mapToLong(cell -> cell.chars().filter(Character::isLetter).count())
                .sum();
    }
}
