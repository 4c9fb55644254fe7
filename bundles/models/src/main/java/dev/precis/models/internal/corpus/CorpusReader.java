package dev.precis.models.internal.corpus;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.engine.Document;
import dev.precis.engine.SummaryOptions;
import dev.precis.engine.Workshop;
import dev.precis.intake.Intake;
import dev.precis.intake.Progress;
import dev.precis.intake.Row;
import dev.precis.intake.RowRequest;
import dev.precis.intake.Source;
import dev.precis.intake.TableOptions;
import dev.precis.models.CorpusInfo;
import dev.precis.models.CorpusRow;
import dev.precis.models.CorpusUpload;
import dev.precis.runtime.Settings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the {@link CorpusRow}s in the files of an upload. */
final class CorpusReader {

    private static final int MOST_REFERENCES = 100;
    private static final int LONGEST_REFERENCE = 50_000;

    private static final Pattern REFERENCES = Pattern.compile("(references?|summary|summaries|highlights)\\d*");

    private final Intake intake;
    private final Workshop workshop;
    private final Settings settings;
    private final CorpusUpload upload;
    private final CorpusWriter writer;

    CorpusReader(Intake intake, Workshop workshop, Settings settings, CorpusUpload upload, CorpusWriter writer) {
        this.intake = intake;
        this.workshop = workshop;
        this.settings = settings;
        this.upload = upload;
        this.writer = writer;
    }

    /** Throws where a whole file cannot be read, or no row is good. */
    CorpusInfo read() throws IOException {
        for (Source.File file : upload.files()) {
            if (FileTree.isOne(file)) {
                try (FileTree tree = FileTree.open(file, settings)) {
                    addTree(tree);
                }
            } else if (holdsRows(file.name())) {
                addRows(file);
            } else {
                add(file.name(), 0, () -> row(file.name(), documentsIn(file), upload.defaults(), List.of(), List.of()));
            }
        }
        return writer.finish();
    }

    /** A pipe or a request's body has no extension, and is taken for rows. */
    private static boolean holdsRows(String name) {
        return name.lastIndexOf('.') <= name.lastIndexOf('/')
                || FileTree.ROWS.matcher(name).matches();
    }

    private void addRows(Source.File file) throws IOException {
        try (Stream<Row> stream = intake.rows(file, new TableOptions(upload.column(), "", false), upload.defaults())) {
            for (Iterator<Row> iterator = stream.iterator(); iterator.hasNext(); ) {
                Row row = iterator.next();
                Row.Fields fields = row.fields();
                add(file.name(), fields.line(), () -> row(row.read(), fields));
            }
        }
    }

    private void addTree(FileTree tree) throws IOException {
        for (FileTree.Group group : tree.groups()) {
            String name = group.name();
            if (group.documents().isEmpty()) {
                writer.leaveOut(name, 0, "It is a summary, and no document has its name.");
            } else if (group.holdsRows()) {
                try {
                    addRows(tree.unpack(group.documents().get(0)));
                } catch (PrecisException e) {
                    // A corpus over its limit is refused whole, and not as this one file.
                    writer.checkSize();
                    refuse(name, 0, e);
                }
            } else {
                add(name, 0, () -> row(tree, group));
            }
        }
    }

    private CorpusRow row(FileTree tree, FileTree.Group group) {
        List<Document> texts = new ArrayList<>();
        group.documents().forEach(path -> texts.addAll(documentsIn(tree.unpack(path))));
        List<String> references = group.references().stream()
                .flatMap(path -> documentsIn(tree.unpack(path)).stream())
                .map(Document::text)
                .toList();
        return row(group.name(), texts, upload.defaults(), references, List.of());
    }

    private List<Document> documentsIn(Source.File file) {
        return intake.documents(List.of(file), TableOptions.DEFAULTS, Progress.NONE);
    }

    private CorpusRow row(RowRequest request, Row.Fields fields) {
        if (request.error() != null) {
            throw new PrecisException(ErrorCode.INVALID_VALUE, request.error().detail());
        }
        String named = fold(upload.referenceColumn());
        return row(
                request.id().toString(),
                request.documents(),
                request.options(),
                texts(fields, named.isEmpty() ? REFERENCES.asMatchPredicate() : named::equals),
                texts(fields, "ticked"::equals));
    }

    private CorpusRow row(
            String id, List<Document> texts, SummaryOptions options, List<String> references, List<String> ticked) {
        if (references.size() > MOST_REFERENCES
                || references.stream().anyMatch(text -> text.length() > LONGEST_REFERENCE)) {
            throw new PrecisException(
                    ErrorCode.INVALID_VALUE,
                    "A row may have " + MOST_REFERENCES + " references of " + LONGEST_REFERENCE + " characters each.");
        }
        return new CorpusRow(
                id,
                workshop.languageOf(texts, options.language()),
                texts.stream()
                        .map(text -> new CorpusRow.Part(text.title(), text.text()))
                        .toList(),
                options.query(),
                references.stream().map(String::strip).toList(),
                ticked);
    }

    private static List<String> texts(Row.Fields fields, Predicate<String> wanted) {
        return fields.texts().entrySet().stream()
                .filter(field -> wanted.test(fold(field.getKey())))
                .flatMap(field -> field.getValue().stream())
                .filter(text -> text.codePoints().anyMatch(Character::isLetterOrDigit))
                .toList();
    }

    private static String fold(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[\\s_-]", "");
    }

    private void add(String file, long line, Supplier<CorpusRow> reading) throws IOException {
        CorpusRow row;
        try {
            row = reading.get();
        } catch (PrecisException e) {
            refuse(file, line, e);
            return;
        }
        writer.add(row);
    }

    private void refuse(String file, long line, PrecisException failure) {
        if (failure.code() == ErrorCode.BUSY || failure.code() == ErrorCode.BAD_SETUP) {
            throw failure;
        }
        writer.leaveOut(
                file, line, failure.getMessage().replaceFirst("^(Line \\d+|" + Pattern.quote(file) + "): ", ""));
    }
}
