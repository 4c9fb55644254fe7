package dev.precis.models.internal.corpus;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.api.text.Sentence;
import dev.precis.api.training.ModelLabel;
import dev.precis.engine.Workshop;
import dev.precis.intake.Intake;
import dev.precis.intake.Progress;
import dev.precis.models.Corpora;
import dev.precis.models.Corpus;
import dev.precis.models.CorpusInfo;
import dev.precis.models.CorpusRow;
import dev.precis.models.CorpusUpload;
import dev.precis.models.internal.Audit;
import dev.precis.models.internal.Disk;
import dev.precis.models.internal.Json;
import dev.precis.runtime.DurableFiles;
import dev.precis.runtime.Scratch;
import dev.precis.runtime.Settings;
import dev.precis.runtime.TextRoom;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Keeps each corpus as two files: its rows, and a description whose arrival makes it exist. */
@Component(service = Corpora.class)
public final class StoredCorpora implements Corpora {
    private static final int FORMAT = 1;
    private static final String DESCRIPTION = ".json";

    private final Settings settings;
    private final Intake intake;
    private final Workshop workshop;
    private final Audit audit;
    private final Path folder;

    record Description(int format, CorpusInfo corpus) {}

    @Activate
    public StoredCorpora(
            @Reference Settings settings,
            @Reference Intake intake,
            @Reference Workshop workshop,
            @Reference Audit audit) {
        this.settings = settings;
        this.intake = intake;
        this.workshop = workshop;
        this.audit = audit;
        folder = settings.dataFolder().path().resolve("corpora");
    }

    @Override
    public List<CorpusInfo> list() {
        return Stream.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
                .filter(name -> name.endsWith(DESCRIPTION))
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .map(name -> describe(folder.resolve(name)))
                .toList();
    }

    @Override
    public Corpus get(String name) {
        ModelLabel.checkName("corpus", name);
        if (Files.notExists(description(name))) {
            throw new PrecisException(ErrorCode.NOT_FOUND, "There is no corpus \"" + name + "\". Upload it first.");
        }
        return new Corpus(describe(description(name)), rowsFile(name));
    }

    @Override
    public CorpusInfo add(String actor, CorpusUpload upload, Progress progress) {
        ModelLabel.checkName("corpus", upload.name());
        checkFree(upload.name());
        CorpusInfo info = Disk.get("store the corpus", () -> {
            DurableFiles.tidy(Files.createDirectories(folder));
            Corpus read = read(upload, progress, folder);
            try {
                commit(read);
                return read.info();
            } finally {
                Files.deleteIfExists(read.rows());
            }
        });
        audit.record(actor, "corpus.add", info.id(), info.rows() + " rows");
        return info;
    }

    @Override
    public Corpus read(CorpusUpload upload, Progress progress) {
        return Disk.get("read the corpus", () -> read(upload, progress, Scratch.folder()));
    }

    @Override
    public synchronized void delete(String actor, String name) {
        Path rows = get(name).rows();
        Disk.run("delete the corpus", () -> {
            Files.delete(description(name));
            Files.deleteIfExists(rows);
            DurableFiles.tidy(folder);
        });
        audit.record(actor, "corpus.delete", name, "");
    }

    @Override
    public void export(String actor, String name, OutputStream out) throws IOException {
        Path rows = get(name).rows();
        audit.record(actor, "corpus.export", name, "");
        Files.copy(rows, out);
    }

    @Override
    public List<CorpusRow> rows(String name, int offset, int limit) {
        return Disk.get("read the corpus", () -> Json.readLines(get(name).rows(), CorpusRow.class, offset, limit));
    }

    @Override
    public List<String> sentences(CorpusRow row) {
        return workshop.analyse(row.toDocuments(), row.language()).sentences().stream()
                .map(Sentence::text)
                .toList();
    }

    @Override
    public CorpusRow row(String name, int index) {
        int rows = get(name).info().rows();
        if (index < 0 || index >= rows) {
            throw new PrecisException(
                    ErrorCode.NOT_FOUND, "The rows of " + name + " run from 0 to " + (rows - 1) + ".");
        }
        return rows(name, index, 1).get(0);
    }

    @Override
    public synchronized void tick(String actor, String name, int index, List<String> sentences) {
        Corpus corpus = get(name);
        CorpusRow before = row(name, index);
        if (!Set.copyOf(sentences(before)).containsAll(sentences)) {
            throw new PrecisException(
                    ErrorCode.INVALID_VALUE, "Only the row's own sentences can be ticked, as they are written.");
        }
        CorpusRow after = before.withTicked(sentences);
        int gained = Boolean.compare(before.targets().isEmpty(), after.targets().isEmpty());
        Disk.run("save the ticks", () -> {
            Path draft = folder.resolve(name + ".ticks.part");
            try (BufferedReader in = Files.newBufferedReader(corpus.rows());
                    Writer out = Files.newBufferedWriter(draft)) {
                for (int row = 0; row < corpus.info().rows(); row++) {
                    String line = in.readLine();
                    out.append(row == index ? Json.write(after) : line).append('\n');
                }
            }
            store(new Corpus(corpus.info().withLabelled(corpus.info().labelled() + gained), draft));
        });
        audit.record(actor, "corpus.tick", name, "row " + index + ", " + sentences.size() + " ticked");
    }

    private Corpus read(CorpusUpload upload, Progress progress, Path parent) throws IOException {
        Path draft = Files.createTempFile(parent, "corpus", ".part");
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft), 1 << 16)) {
            CorpusWriter writer = new CorpusWriter(settings, upload, progress, out);
            CorpusInfo info = new CorpusReader(intake, workshop, settings, upload, writer).read();
            TextRoom.reuse();
            return new Corpus(info, draft);
        } catch (IOException | RuntimeException e) {
            Files.delete(draft);
            throw e;
        }
    }

    private synchronized void commit(Corpus draft) throws IOException {
        checkFree(draft.info().id());
        store(draft);
    }

    private void store(Corpus draft) throws IOException {
        String name = draft.info().id();
        DurableFiles.move(draft.rows(), rowsFile(name));
        DurableFiles.write(description(name), Json.MAPPER.writeValueAsBytes(new Description(FORMAT, draft.info())));
    }

    private void checkFree(String name) {
        if (Files.exists(description(name))) {
            throw new PrecisException(
                    ErrorCode.CONFLICT,
                    "There is a corpus \"" + name + "\" already. Choose another name, or delete it.");
        }
    }

    private static CorpusInfo describe(Path file) {
        Description description =
                Disk.get("read " + file, () -> Json.MAPPER.readValue(file.toFile(), Description.class));
        if (description.format() > FORMAT) {
            throw new PrecisException(
                    ErrorCode.BAD_SETUP, file + " was written by a later version of Precis. Use that version.");
        }
        return description.corpus();
    }

    private Path description(String name) {
        return folder.resolve(name + DESCRIPTION);
    }

    private Path rowsFile(String name) {
        return folder.resolve(name + ".jsonl");
    }
}
