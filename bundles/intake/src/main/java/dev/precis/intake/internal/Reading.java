package dev.precis.intake.internal;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.api.Warning;
import dev.precis.engine.Document;
import dev.precis.engine.Origin;
import dev.precis.intake.Progress;
import dev.precis.intake.Source;
import dev.precis.intake.TableOptions;
import dev.precis.intake.internal.fetch.Download;
import dev.precis.intake.internal.fetch.Fetcher;
import dev.precis.intake.internal.table.Table;
import dev.precis.intake.internal.table.Workbook;
import dev.precis.prose.encoding.Compression;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import dev.precis.runtime.TextRoom;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads the sources of one request, and stops as soon as they pass its limits together. */
final class Reading {
    private static final int ROWS_PER_REPORT = 1_000;

    private final Settings settings;
    private final FileOpener opener;
    private final Fetcher fetcher;
    private final TableOptions tableOptions;
    private final Progress progress;
    private final List<Entry> entries = new ArrayList<>();
    private long characters;

    Reading(Settings settings, FileOpener opener, Fetcher fetcher, TableOptions tableOptions, Progress progress) {
        this.settings = settings;
        this.opener = opener;
        this.fetcher = fetcher;
        this.tableOptions = tableOptions;
        this.progress = progress;
    }

    /**
     * A document, and the summary that it belongs to where several are wanted.
     *
     * @param id its row's id or its group's value, or else its source's name
     */
    record Entry(Document document, Object id) {}

    List<Entry> read(List<Source> sources) {
        settings.checkLimit(Setting.MAX_DOCUMENTS, sources.size(), "documents");
        settings.checkLimit(
                Setting.MAX_URLS,
                sources.stream().filter(Source.Link.class::isInstance).count(),
                "links");
        makeRoom(sources);
        for (Source source : sources) {
            if (source instanceof Source.Pasted pasted) {
                addProse(new Document(pasted.title(), pasted.text(), null), entries.size() + 1);
            } else if (source instanceof Source.File file) {
                ReadFailures.naming(file.name(), () -> addFile(file, file.name(), ""));
            } else if (source instanceof Source.Link link) {
                ReadFailures.naming(link.url(), () -> addLink(link));
            }
        }
        if (sources.stream().anyMatch(Source.File.class::isInstance)) {
            TextRoom.trim();
        }
        return entries;
    }

    /** Pasted text is in memory already. A file mostly has no more chars than bytes, and the rest is counted as it comes. */
    private void makeRoom(List<Source> sources) {
        TextRoom.reuse();
        long fileBytes = 0;
        for (Source source : sources) {
            if (source instanceof Source.Pasted pasted) {
                TextRoom.add(pasted.title().length() + (long) pasted.text().length());
            } else if (source instanceof Source.File file) {
                fileBytes += file.path().toFile().length();
            }
        }
        TextRoom.expect(Math.min(fileBytes, settings.get(Setting.MAX_CHARACTERS)));
    }

    private List<Entry> addLink(Source.Link link) throws IOException {
        try (Download download = fetcher.fetch(link.url(), progress)) {
            return addFile(new Source.File(link.url(), download.path()), download.fileName(), download.contentType());
        }
    }

    private List<Entry> addFile(Source.File file, String fileName, String mediaType) throws IOException {
        settings.checkLimit(Setting.MAX_REQUEST_BYTES, Files.size(file.path()), "bytes");
        try (OpenFile open = opener.open(file, fileName, mediaType, Compression.HARMLESS_BYTES, progress)) {
            if (open instanceof OpenFile.Prose prose) {
                addProse(prose.document(), file.name());
            } else {
                Workbook workbook = open.tables(tableOptions.column(), List.of(tableOptions.groupBy()));
                workbook.tables()
                        .forEach(table -> addRows(
                                table,
                                Stream.concat(workbook.warnings().stream(), table.warnings().stream())
                                        .toList()));
            }
        }
        return entries;
    }

    private void addProse(Document document, Object id) {
        if (!tableOptions.groupBy().isEmpty()) {
            throw new PrecisException(
                    ErrorCode.INVALID_VALUE, "Only a table can be grouped by a column. Give a CSV, TSV or XLSX file.");
        }
        add(document, id);
    }

    private void addRows(Table table, List<Warning> warnings) {
        boolean grouped = !tableOptions.groupBy().isEmpty();
        int idColumn = grouped ? table.require(tableOptions.groupBy()) : table.find("id");
        int before = entries.size();
        table.rows().forEach(row -> {
            String text = table.text(row);
            if (!text.isEmpty()) {
                Origin origin = new Origin(
                        table.name(), row.number(), List.of(), entries.size() == before ? warnings : List.of());
                add(
                        new Document("", text, origin),
                        grouped || !row.get(idColumn).isEmpty() ? row.get(idColumn) : row.number());
            }
            if (row.number() % ROWS_PER_REPORT == 0) {
                progress.report(table.name(), row.number(), 0, "rows");
            }
        });
        if (entries.size() == before) {
            throw new PrecisException(ErrorCode.EMPTY_INPUT, "The text column is empty.");
        }
    }

    private void add(Document document, Object id) {
        entries.add(new Entry(document, id));
        characters += document.text().codePointCount(0, document.text().length());
        settings.checkLimit(Setting.MAX_DOCUMENTS, entries.size(), "documents or rows");
        settings.checkLimit(Setting.MAX_CHARACTERS, characters, "characters");
    }
}
