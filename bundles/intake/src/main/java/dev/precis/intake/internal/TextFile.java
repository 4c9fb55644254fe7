package dev.precis.intake.internal;

import dev.precis.prose.encoding.Compression;
import dev.precis.prose.encoding.Encodings;
import dev.precis.runtime.TextRoom;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;

/** A file that may be gzipped, read as text. */
final class TextFile {
    /** Enough to see a table's separator by. */
    private static final int OPENING_BYTES = 1 << 16;

    private static final int BUFFER_BYTES = 1 << 16;

    private final Path path;
    private final long harmlessBytes;
    private final Charset charset;
    private final String opening;

    /** Takes the size up to which the file may unpack at any ratio. */
    TextFile(Path path, long harmlessBytes) throws IOException {
        this.path = path;
        this.harmlessBytes = harmlessBytes;
        try (InputStream in = bytes()) {
            byte[] sample = in.readNBytes(Encodings.SAMPLE_BYTES);
            charset = Encodings.detect(sample);
            String decoded = new String(sample, 0, Math.min(sample.length, OPENING_BYTES), charset);
            opening = decoded.startsWith("\uFEFF") ? decoded.substring(1) : decoded;
        }
    }

    /** Returns its first chars, to tell its kind by. */
    String opening() {
        return opening;
    }

    /** Returns a reader that throws a {@link java.nio.charset.CharacterCodingException} rather than garble a byte. */
    Reader open() throws IOException {
        return TextRoom.counting(Encodings.reader(bytes(), charset.newDecoder()));
    }

    private InputStream bytes() throws IOException {
        InputStream in = new BufferedInputStream(Files.newInputStream(path), BUFFER_BYTES);
        in.mark(2);
        boolean gzipped = (in.read() | in.read() << 8) == GZIPInputStream.GZIP_MAGIC;
        in.reset();
        return gzipped ? new Unpacking(in, Files.size(path)) : in;
    }

    private final class Unpacking extends GZIPInputStream {
        private final long packed;
        private long unpacked;

        Unpacking(InputStream in, long packed) throws IOException {
            super(in, BUFFER_BYTES);
            this.packed = packed;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = super.read(buffer, offset, length);
            unpacked += Math.max(0, count);
            Compression.check(packed, unpacked, harmlessBytes);
            return count;
        }
    }
}
