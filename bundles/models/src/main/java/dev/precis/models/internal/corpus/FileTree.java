package dev.precis.models.internal.corpus;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.intake.Source;
import dev.precis.runtime.FileErrors;
import dev.precis.runtime.Scratch;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * A zip file or a folder of documents, each with the summaries that bear its name: {@code a.pdf} has {@code
 * a.summary.txt}, {@code a.summary2.txt} and {@code summaries/a.txt}.
 */
final class FileTree implements Closeable {
    static final Pattern ROWS = Pattern.compile("(?is).*\\.(jsonl|ndjson|json|csv|tsv|tab|xlsx|gz)");

    private static final Pattern SUMMARY_FOLDER = Pattern.compile("(?<![^/])(summar(y|ies)|ref(erence)?s?|gold)/");
    private static final Pattern DOCUMENT_FOLDER =
            Pattern.compile("(?<![^/])((news )?articles|doc(ument)?s|texts?|sources?)/");
    private static final Pattern SUMMARY_SUFFIX =
            Pattern.compile("[._ -](summary|ref|reference)[._ -]?\\d*(\\.\\w+)?$");
    private static final Pattern CLUTTER =
            Pattern.compile("(.*/)?(\\.[^/]*|~\\$[^/]*|__macosx|thumbs\\.db|desktop\\.ini)(/.*)?");

    private final Path root;
    private final Closeable archive;
    private final Settings settings;
    private final Path scratch;

    /** The files of one row. */
    record Group(String name, List<Path> documents, List<Path> references) {
        /** Says whether it is a file of many rows instead. Among documents, one without an extension is a document. */
        boolean holdsRows() {
            return ROWS.matcher(name).matches();
        }
    }

    private FileTree(Path root, Closeable archive, Settings settings) throws IOException {
        this.root = root;
        this.archive = archive;
        this.settings = settings;
        scratch = Files.createTempFile(Scratch.folder(), "entry", "");
    }

    /** A request's body has no extension to go by, and an Office file is a zip file too. */
    static boolean isOne(Source.File file) throws IOException {
        if (Files.isDirectory(file.path())
                || file.name().toLowerCase(Locale.ROOT).endsWith(".zip")) {
            return true;
        }
        if (file.name().contains(".") || !Files.isRegularFile(file.path())) {
            return false;
        }
        try (ZipFile zip = new ZipFile(file.path().toFile(), StandardCharsets.ISO_8859_1)) {
            return zip.getEntry("[Content_Types].xml") == null;
        } catch (ZipException noZip) {
            return false;
        }
    }

    static FileTree open(Source.File file, Settings settings) throws IOException {
        if (Files.isDirectory(file.path())) {
            return new FileTree(file.path().toRealPath(), () -> {}, settings);
        }
        IOException failure = null;
        // Windows writes names in its own code page, and says so nowhere.
        for (String encoding : List.of("UTF-8", "IBM437")) {
            try {
                FileSystem zip = FileSystems.newFileSystem(file.path(), Map.of("encoding", encoding));
                return new FileTree(zip.getPath("/"), zip, settings);
            } catch (ZipException | ProviderNotFoundException e) {
                failure = new IOException(e);
            }
        }
        throw new PrecisException(
                ErrorCode.UNREADABLE_FILE,
                file.name() + " is damaged, encrypted or no zip file. Pack it again.",
                failure);
    }

    /** Returns them in the order of their names. */
    Collection<Group> groups() throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(root)) {
            files = all.filter(Files::isRegularFile)
                    .filter(path -> !CLUTTER.matcher(lowerName(path)).matches())
                    .sorted(Comparator.comparing(this::isSummary).thenComparing(this::name))
                    .toList();
        }
        long bytes = 0;
        Map<String, Group> groups = new LinkedHashMap<>();
        for (Path file : files) {
            bytes += Files.size(file);
            settings.checkLimit(Setting.MAX_BATCH_BYTES, bytes, "bytes when unpacked");
            // Two documents whose names differ only in their extensions are two rows.
            String key = isSummary(file) || !groups.containsKey(stem(file)) ? stem(file) : "/" + name(file);
            Group group =
                    groups.computeIfAbsent(key, unused -> new Group(name(file), new ArrayList<>(), new ArrayList<>()));
            (isSummary(file) ? group.references() : group.documents()).add(file);
        }
        return groups.values();
    }

    /** Returns a file where intake can read it, until the next call. */
    Source.File unpack(Path file) {
        if (file.getFileSystem().equals(FileSystems.getDefault())) {
            return new Source.File(name(file), file);
        }
        try (InputStream in = Files.newInputStream(file);
                OutputStream out = Files.newOutputStream(scratch)) {
            byte[] buffer = new byte[1 << 16];
            long left = Files.size(file);
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                left -= count;
                if (left < 0) {
                    throw new ZipException("it is longer than the zip file says");
                }
                out.write(buffer, 0, count);
            }
            return new Source.File(name(file), scratch);
        } catch (IOException e) {
            throw new PrecisException(
                    ErrorCode.UNREADABLE_FILE, "It cannot be unpacked: " + FileErrors.reason(e) + ".", e);
        }
    }

    @Override
    public void close() throws IOException {
        try (archive) {
            Files.delete(scratch);
        }
    }

    private boolean isSummary(Path file) {
        return SUMMARY_FOLDER.matcher(lowerName(file)).find()
                || SUMMARY_SUFFIX.matcher(lowerName(file)).find();
    }

    /** Returns what a document and its summaries have in common. */
    private String stem(Path file) {
        String name = DOCUMENT_FOLDER
                .matcher(SUMMARY_FOLDER.matcher(lowerName(file)).replaceAll(""))
                .replaceAll("");
        return SUMMARY_SUFFIX.matcher(name).replaceFirst("").replaceFirst("\\.[a-z][a-z0-9]{1,3}$", "");
    }

    private String lowerName(Path file) {
        return name(file).toLowerCase(Locale.ROOT);
    }

    private String name(Path file) {
        return root.relativize(file).toString().replace('\\', '/');
    }
}
