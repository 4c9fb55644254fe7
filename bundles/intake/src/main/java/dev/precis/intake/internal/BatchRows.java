package dev.precis.intake.internal;

import dev.precis.api.PrecisException;
import dev.precis.engine.Document;
import dev.precis.engine.SummaryOptions;
import dev.precis.intake.Intake;
import dev.precis.intake.Progress;
import dev.precis.intake.Row;
import dev.precis.intake.RowRequest;
import dev.precis.intake.internal.json.Records;
import dev.precis.intake.internal.json.RequestJson;
import dev.precis.intake.internal.table.Cells;
import dev.precis.intake.internal.table.Table;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import dev.precis.runtime.TextRoom;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Streams the rows of a batch file. */
record BatchRows(Settings settings, RequestJson json, Intake intake, SummaryOptions options) {
    /** In a batch's table these mean what they do in a row of JSON. */
    private static final List<String> OTHER_COLUMNS = Stream.concat(
                    Stream.of("id", "language", "query", "title", "references", "summaries", "highlights", "ticked"),
                    Stream.of("", "1", "2", "3", "4", "5")
                            .flatMap(number -> Stream.of("reference" + number, "summary" + number)))
            .toList();

    Stream<Row> of(String name, OpenFile file, String column) {
        Stream<Row> rows = file instanceof OpenFile.JsonLines lines
                ? jsonRows(lines)
                : file.tables(column, OTHER_COLUMNS).tables().stream()
                        .map(this::tableRows)
                        .reduce(Stream::concat)
                        .orElseThrow();
        Iterator<Row> iterator = rows.iterator();
        // A file can turn out to be damaged long after it was opened.
        return Stream.generate(() -> ReadFailures.naming(name, () -> {
                    TextRoom.reuse();
                    return iterator.hasNext() ? Optional.of(iterator.next()) : Optional.<Row>empty();
                }))
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow);
    }

    private Stream<Row> jsonRows(OpenFile.JsonLines file) {
        Records records = Records.of(file.reader(), file.opening(), settings.get(Setting.MAX_REQUEST_BYTES));
        return Stream.generate(() -> next(records))
                .takeWhile(Optional::isPresent)
                .map(item -> jsonRow(item.orElseThrow()));
    }

    private static Optional<Records.Item> next(Records records) {
        try {
            return Optional.ofNullable(records.next());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Row jsonRow(Records.Item item) {
        if (item.overlong()) {
            PrecisException refusal =
                    settings.limitExceeded(Setting.MAX_REQUEST_BYTES, "bytes").about("Line " + item.line());
            return new Row(
                    0, () -> RowRequest.refused(item.line(), refusal), () -> new Row.Fields(item.line(), Map.of()));
        }
        return new Row(
                item.text().length(),
                () -> json.row(
                        item.text(),
                        item.line(),
                        options,
                        row -> intake.documents(row.sources(), row.table(), Progress.NONE)),
                () -> new Row.Fields(item.line(), json.texts(item.text())));
    }

    private Stream<Row> tableRows(Table table) {
        int id = table.find("id");
        int title = table.find("title");
        int language = table.find("language");
        int query = table.find("query");
        return table.rows().map(row -> {
            SummaryOptions own = options.withLanguage(
                            row.get(language).isEmpty() ? options.language() : row.get(language))
                    .withQuery(row.get(query).isEmpty() ? options.query() : row.get(query));
            return new Row(
                    row.values().stream().mapToLong(String::length).sum(),
                    () -> RowRequest.of(
                            row.get(id).isEmpty() ? row.number() : row.get(id),
                            own,
                            () -> List.of(new Document(row.get(title), table.text(row), null))),
                    () -> fields(table, row));
        });
    }

    private static Row.Fields fields(Table table, Cells row) {
        Map<String, List<String>> texts = new LinkedHashMap<>();
        for (int column = 0; column < table.columnNames().size(); column++) {
            texts.computeIfAbsent(table.columnNames().get(column), name -> new ArrayList<>())
                    .add(row.get(column));
        }
        return new Row.Fields(row.number(), texts);
    }
}
