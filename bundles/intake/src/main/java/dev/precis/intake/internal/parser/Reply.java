package dev.precis.intake.internal.parser;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.api.Warning;
import dev.precis.engine.Document;
import dev.precis.engine.Origin;
import dev.precis.intake.Progress;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import dev.precis.runtime.TextRoom;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers the child's messages about one file. {@code dev.precis.parser.Replies} describes their format. */
final class Reply {
    /** Between English and Japanese in UTF-8. */
    private static final int BYTES_PER_CHAR = 2;

    private final String name;
    private final Settings settings;
    private final Progress progress;
    private final List<Warning> warnings = new ArrayList<>();
    private final List<Content.Sheet> sheets = new ArrayList<>();
    private @Nullable Document document;
    private @Nullable PrecisException refusal;

    Reply(String name, Settings settings, Progress progress) {
        this.name = name;
        this.settings = settings;
        this.progress = progress;
    }

    /** Reads up to the last message, after which the child waits for its next file. */
    void readFrom(DataInputStream in) throws IOException {
        for (String kind = in.readUTF(); !kind.equals("end"); kind = in.readUTF()) {
            accept(kind, readFields(in));
        }
    }

    Content content() {
        if (refusal != null) {
            throw refusal;
        }
        return document == null ? new Content.Sheets(sheets) : new Content.Prose(document);
    }

    private void accept(String kind, List<String> fields) throws IOException {
        switch (kind) {
            case "progress" ->
                progress.report(name, Long.parseLong(fields.get(0)), Long.parseLong(fields.get(1)), fields.get(2));
            case "warning" -> warnings.add(new Warning(fields.get(0), fields.get(1)));
            case "prose" -> {
                List<Integer> pageStarts =
                        fields.stream().skip(2).map(Integer::valueOf).toList();
                document = new Document(fields.get(0), fields.get(1), new Origin(name, null, pageStarts, warnings));
            }
            case "sheet" -> sheets.add(new Content.Sheet(fields.get(0), new ArrayList<>()));
            case "row" -> sheets.get(sheets.size() - 1).rows().add(fields);
            case "refused" -> refusal = new PrecisException(ErrorCode.valueOf(fields.get(0)), fields.get(1));
            case "too-many-pages" -> refusal = settings.limitExceeded(Setting.MAX_PAGES, "pages");
            case "too-many-characters" -> refusal = settings.limitExceeded(Setting.MAX_CHARACTERS, "characters");
            default -> throw new IOException("The parser sent a message of an unknown kind.");
        }
    }

    private static List<String> readFields(DataInputStream in) throws IOException {
        List<String> fields = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            int length = in.readInt();
            TextRoom.add(1 + length / BYTES_PER_CHAR);
            // A stream that ends early is noticed at the next read, since no reply ends with a field.
            fields.add(length == 0 ? "" : new String(in.readNBytes(length), UTF_8));
        }
        return List.copyOf(fields);
    }
}
