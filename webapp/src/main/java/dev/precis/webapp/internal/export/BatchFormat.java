package dev.precis.webapp.internal.export;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.webapp.internal.pages.Download;
import dev.precis.webapp.internal.pages.Menu;
import dev.precis.webapp.internal.pages.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.stream.Stream;

/** The files that the results of a batch can be downloaded as. Each is written as the results stream by. */
public enum BatchFormat {
    XLSX("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    CSV("text/csv; charset=utf-8"),
    JSONL("application/jsonl");

    private final String mediaType;

    BatchFormat(String mediaType) {
        this.mediaType = mediaType;
    }

    public static BatchFormat of(String extension) {
        return Stream.of(values())
                .filter(format -> format.extension().equals(extension))
                .findAny()
                .orElseThrow(
                        () -> new PrecisException(ErrorCode.INVALID_VALUE, "\"format\" takes jsonl, csv or xlsx."));
    }

    /** Takes what writes the results as JSON Lines. */
    public static Menu menu(String label, Download.Writing results) {
        Menu menu = new Menu(label);
        for (BatchFormat format : values()) {
            menu.add(Download.link(
                    Words.name("history.format", format),
                    "summaries." + format.extension(),
                    format.mediaType,
                    out -> format.write(results, out)));
        }
        return menu;
    }

    private String extension() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String mediaType() {
        return mediaType;
    }

    public void write(Download.Writing results, OutputStream out) throws IOException {
        switch (this) {
            case XLSX -> ResultRows.copy(results, new ExcelSheet(out));
            case CSV -> ResultRows.copy(results, new CsvSheet(out));
            case JSONL -> results.writeTo(out);
        }
    }
}
