package dev.precis.api.training;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.api.algorithm.ModelContents;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringReader;
import java.lang.ref.SoftReference;
import java.nio.file.NoSuchFileException;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A model as a zip file that holds, in this order, {@code model.properties}, {@code card.json}, each array as {@code
 * arrays/KEY} and each word list as {@code words/KEY}. Opening one reads only the first of these.
 */
public final class ModelFile implements LabelledModel {
    public static final String EXTENSION = ".model";

    private static final int FORMAT = 1;
    private static final String HEADER = "model.properties";
    private static final String CARD = "card.json";
    private static final int LONGEST_HEADER = 100_000;
    private static final int LONGEST_CARD = 4 << 20;

    /** What a word is charged beside its letters. In memory, short ones take many times their size in the file. */
    private static final int BYTES_FOR_A_WORD = 24;

    private final Source source;
    private final ModelLabel label;
    private final List<String> parts;
    private final long bytes;

    /** What an algorithm took from the contents stays; the rest may go when memory is short. */
    private SoftReference<ModelContents> loaded = new SoftReference<>(null);

    /** Where the file's bytes are. It is opened once for each reading. */
    @FunctionalInterface
    @ConsumerType
    public interface Source {
        InputStream open() throws IOException;
    }

    private interface Reader<T> {
        T read(ZipInputStream zip) throws IOException;
    }

    private ModelFile(Source source, Properties header) {
        this.source = source;
        int format = Integer.parseInt(header.getProperty("format", ""));
        if (format != FORMAT) {
            throw new PrecisException(
                    ErrorCode.UNREADABLE_FILE,
                    "The model is in format " + format + ", and this release reads " + FORMAT + ". Upgrade Precis.");
        }

        label = new ModelLabel(
                header.getProperty("name", ""), header.getProperty("algorithm", ""), list(header, "languages"));
        parts = list(header, "parts");
        bytes = Long.parseLong(header.getProperty("bytes", ""));
    }

    /** Throws where it is no model file, or is of a later format. */
    public static ModelFile open(Source source) {
        return read(source, zip -> {
            Properties header = new Properties();
            header.load(new StringReader(text(zip, HEADER, LONGEST_HEADER)));
            return new ModelFile(source, header);
        });
    }

    /** Writes a model, and closes the stream. The same arguments give the same bytes. */
    public static void write(OutputStream out, ModelLabel label, String card, ModelContents contents)
            throws IOException {
        Map<String, byte[]> encoded = ModelParts.encode(contents);
        String header = String.join(
                "\n",
                "format=" + FORMAT,
                "name=" + label.name(),
                "algorithm=" + label.algorithm(),
                "languages=" + String.join(",", label.languages()),
                "parts=" + String.join(",", encoded.keySet()),
                "bytes="
                        + encoded.values().stream()
                                .mapToLong(part -> part.length)
                                .sum(),
                "");
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(out))) {
            put(zip, HEADER, header.getBytes(UTF_8));
            put(zip, CARD, card.getBytes(UTF_8));
            for (Map.Entry<String, byte[]> part : encoded.entrySet()) {
                put(zip, part.getKey(), part.getValue());
            }
        }
    }

    @Override
    public ModelLabel label() {
        return label;
    }

    public Source source() {
        return source;
    }

    /** Returns the JSON that says how it was made. */
    public String card() {
        return read(source, zip -> {
            zip.getNextEntry();
            return text(zip, CARD, LONGEST_CARD);
        });
    }

    /** Throws where the file is damaged. */
    @Override
    public synchronized ModelContents contents() {
        ModelContents contents = loaded.get();
        if (contents == null) {
            contents = read(source, this::readContents);
            loaded = new SoftReference<>(contents);
        }
        return contents;
    }

    private ModelContents readContents(ZipInputStream zip) throws IOException {
        checkRoom(bytes);
        text(zip, HEADER, LONGEST_HEADER);
        text(zip, CARD, LONGEST_CARD);
        ModelContents contents = ModelContents.EMPTY;
        long left = bytes;
        long words = 0;
        for (String part : parts) {
            ZipEntry entry = zip.getNextEntry();
            if (entry == null || !entry.getName().equals(part)) {
                throw new ZipException("it lacks " + part);
            }
            byte[] data = rest(zip, (int) left);
            left -= data.length;
            words += ModelParts.wordCount(part, data);
            checkRoom(bytes + words * BYTES_FOR_A_WORD);
            contents = ModelParts.add(contents, part, data);
        }
        if (left != 0 || zip.getNextEntry() != null) {
            throw new ZipException("its parts differ from what its header says");
        }
        return contents;
    }

    private static void checkRoom(long needed) {
        // Decoding takes a few times the size of a part.
        long room = Math.min(Integer.MAX_VALUE / 2, Runtime.getRuntime().maxMemory() / 6);
        if (needed > room) {
            throw new PrecisException(
                    ErrorCode.LIMIT_EXCEEDED,
                    "The model unpacks to " + (needed >> 20) + " MB, and this process has room for " + (room >> 20)
                            + " MB. Give Java a larger heap.");
        }
    }

    private static List<String> list(Properties header, String key) {
        String items = header.getProperty(key, "");
        return items.isEmpty() ? List.of() : List.of(items.split(",", -1));
    }

    private static <T> T read(Source source, Reader<T> reader) {
        try (ZipInputStream zip = new ZipInputStream(new BufferedInputStream(source.open(), 1 << 16))) {
            return reader.read(zip);
        } catch (EOFException e) {
            throw damaged("it is cut short", e);
        } catch (ZipException | IllegalArgumentException e) {
            throw damaged(String.valueOf(e.getMessage()), e);
        } catch (NoSuchFileException e) {
            throw new PrecisException(
                    ErrorCode.MODEL_UNAVAILABLE, "The model's file " + e.getFile() + " does not exist.", e);
        } catch (IOException e) {
            throw new PrecisException(ErrorCode.MODEL_UNAVAILABLE, "The model's file cannot be read: " + e, e);
        }
    }

    private static String text(ZipInputStream zip, String name, int longest) throws IOException {
        ZipEntry entry = zip.getNextEntry();
        if (entry == null || !entry.getName().equals(name)) {
            throw new PrecisException(
                    ErrorCode.UNREADABLE_FILE,
                    "This is not a Precis model: it has no " + name + " in its place. Give a file that was exported"
                            + " as one.");
        }
        return new String(rest(zip, longest), UTF_8);
    }

    /** Reading to an entry's end also checks its CRC. */
    private static byte[] rest(ZipInputStream zip, int longest) throws IOException {
        byte[] data = zip.readNBytes(longest);
        if (zip.read() >= 0) {
            throw new ZipException("a part is larger than it may be");
        }
        return data;
    }

    private static void put(ZipOutputStream zip, String name, byte[] data) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        zip.putNextEntry(entry);
        zip.write(data);
    }

    private static PrecisException damaged(String how, Exception cause) {
        return new PrecisException(
                ErrorCode.UNREADABLE_FILE, "The model file is damaged: " + how + ". Export it again.", cause);
    }
}
