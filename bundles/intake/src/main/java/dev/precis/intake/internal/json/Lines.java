package dev.precis.intake.internal.json;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the lines of a JSON Lines file, and never holds more of one than a limit. */
final class Lines implements Records {
    private final Reader reader;
    private final char lineEnd;
    private final int longest;
    private final char[] buffer = new char[1 << 16];
    private int position;
    private int filled;
    private long number;

    Lines(Reader reader, char lineEnd, int longest) {
        this.lineEnd = lineEnd;
        this.reader = reader;
        this.longest = longest;
    }

    /** Returns the next line that is not blank, or null at the end. */
    @Override
    public @Nullable Item next() throws IOException {
        while (position < filled || fill()) {
            Item line = read();
            if (line.overlong() || !line.text().isBlank()) {
                return line;
            }
        }
        return null;
    }

    private Item read() throws IOException {
        List<String> pieces = new ArrayList<>(2);
        long length = 0;
        int end;
        do {
            end = lineEndOrFilled();
            length += end - position;
            if (length <= longest) {
                pieces.add(new String(buffer, position, end - position));
            }
            position = end + 1;
        } while (end == filled && fill());
        String text = length > longest ? "" : pieces.size() == 1 ? pieces.get(0) : String.join("", pieces);
        // Files that were joined with cat keep a byte order mark at each seam.
        return new Item(++number, text.startsWith("\uFEFF") ? text.substring(1) : text, length > longest);
    }

    private int lineEndOrFilled() {
        int index = position;
        while (index < filled && buffer[index] != lineEnd) {
            index++;
        }
        return index;
    }

    private boolean fill() throws IOException {
        filled = Math.max(0, reader.read(buffer));
        position = 0;
        return filled > 0;
    }
}
