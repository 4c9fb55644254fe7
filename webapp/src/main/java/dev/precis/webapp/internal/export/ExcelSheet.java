package dev.precis.webapp.internal.export;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** An Excel workbook in which every cell is text. Rows that one sheet has no room for go on in the next. */
final class ExcelSheet implements Sheet {
    private static final int LONGEST_CELL = 32_767;
    private static final int ROWS_IN_MEMORY = 200;
    private static final List<Integer> WIDTHS = List.of(14, 90, 24, 10, 12, 36, 36);
    /** Excel would read {@code _x0041_} as the letter A. */
    private static final Pattern ESCAPE = Pattern.compile("_(?=x\\p{XDigit}{4}_)");

    private final Workbook workbook;
    private Worksheet sheet;
    private int sheets;
    private int row;

    ExcelSheet(OutputStream out) {
        workbook = new Workbook(out, "Precis", "1.0");
        sheet = nextSheet();
    }

    @Override
    public void add(List<String> cells) throws IOException {
        if (row == Worksheet.MAX_ROWS) {
            sheet.finish();
            sheet = nextSheet();
        }
        for (int column = 0; column < cells.size(); column++) {
            if (!cells.get(column).isEmpty()) {
                sheet.inlineString(
                        row, column, ESCAPE.matcher(fitted(cells.get(column))).replaceAll("_x005F_"));
                sheet.style(row, column)
                        .format("@")
                        .wrapText(true)
                        .verticalAlignment("top")
                        .set();
            }
        }
        if (++row % ROWS_IN_MEMORY == 0) {
            sheet.flush();
        }
    }

    @Override
    public void finish() throws IOException {
        sheet.finish();
        workbook.finish();
    }

    private Worksheet nextSheet() {
        Worksheet next = workbook.newWorksheet(++sheets == 1 ? "Summaries" : "Summaries " + sheets);
        for (int column = 0; column < WIDTHS.size(); column++) {
            next.width(column, WIDTHS.get(column));
            next.inlineString(0, column, ResultRows.COLUMNS.get(column));
            next.style(0, column).bold().set();
        }
        next.freezePane(0, 1);
        row = 1;
        return next;
    }

    private static String fitted(String text) {
        if (text.length() <= LONGEST_CELL) {
            return text;
        }
        int end = LONGEST_CELL - 1;
        return text.substring(0, Character.isLowSurrogate(text.charAt(end)) ? end - 1 : end) + "…";
    }
}
