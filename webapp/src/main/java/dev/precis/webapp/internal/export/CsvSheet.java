package dev.precis.webapp.internal.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.regex.Pattern;

/** CSV as Excel wants it: without the byte order mark, it reads Hindi and Japanese in the machine's own code page. */
final class CsvSheet implements Sheet {
    /**
     * Where a spreadsheet would see a formula. One that expects semicolons or tabs ignores our quotes, and starts a cell
     * after each of those and each line break. A Japanese one also takes the full-width signs.
     */
    private static final Pattern FORMULA = Pattern.compile("(?m)(?<=^|[;\t])(?=[ \"]{0,100}[-=+@－＝＋＠])");

    private final CsvWriter rows;

    CsvSheet(OutputStream out) throws IOException {
        out.write("\uFEFF".getBytes(UTF_8));
        rows = CsvWriter.builder().quoteStrategy(QuoteStrategies.NON_EMPTY).build(out, UTF_8);
        add(ResultRows.COLUMNS);
    }

    @Override
    public void add(List<String> cells) {
        rows.writeRecord(cells.stream()
                .map(cell -> FORMULA.matcher(cell).replaceAll("'"))
                .toList());
    }

    @Override
    public void finish() throws IOException {
        rows.flush();
    }
}
