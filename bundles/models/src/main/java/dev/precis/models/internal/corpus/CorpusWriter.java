package dev.precis.models.internal.corpus;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.intake.Progress;
import dev.precis.models.CorpusInfo;
import dev.precis.models.CorpusRow;
import dev.precis.models.CorpusUpload;
import dev.precis.models.internal.Json;
import dev.precis.runtime.Settings;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes the rows of a new corpus, and keeps the tally that describes it. */
final class CorpusWriter {
    private static final int MOST_FAULTS = 100;

    private final Settings settings;
    private final CorpusUpload upload;
    private final Progress progress;
    private final OutputStream out;

    private final Map<String, Integer> languages = new TreeMap<>();
    private final List<CorpusInfo.Fault> faults = new ArrayList<>();
    private int rows;
    private long documents;
    private long characters;
    private long bytes;
    private int labelled;
    private long badRows;

    CorpusWriter(Settings settings, CorpusUpload upload, Progress progress, OutputStream out) {
        this.settings = settings;
        this.upload = upload;
        this.progress = progress;
        this.out = out;
    }

    void add(CorpusRow row) throws IOException {
        bytes += Json.writeLine(row, out);
        checkSize();
        rows++;
        documents += row.documents().size();
        row.documents().forEach(part -> characters += part.text().length());

        languages.merge(row.language(), 1, Integer::sum);
        labelled += row.targets().isEmpty() ? 0 : 1;
        progress.report(upload.name(), rows, 0, "rows");
    }

    void leaveOut(String file, long line, String detail) {
        if (badRows++ < MOST_FAULTS) {
            faults.add(new CorpusInfo.Fault(file, line, detail));
        }
    }

    void checkSize() {
        settings.checkUnpacked(bytes);
    }

    /** Throws where no row was good, or none had the references that the upload named. */
    CorpusInfo finish() {
        if (rows == 0) {
            throw new PrecisException(
                    ErrorCode.EMPTY_INPUT,
                    faults.isEmpty()
                            ? "The corpus has no rows."
                            : "No row of the corpus can be read. " + faults.get(0));
        }
        if (labelled == 0 && !upload.referenceColumn().isBlank()) {
            throw new PrecisException(
                    ErrorCode.INVALID_VALUE,
                    "No row has a summary in \"" + upload.referenceColumn()
                            + "\". Check the name of that column or key.");
        }
        return new CorpusInfo(
                upload.name(),
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
                upload.terms().strip(),
                rows,
                documents,
                characters,
                languages,
                labelled,
                badRows,
                faults);
    }
}
