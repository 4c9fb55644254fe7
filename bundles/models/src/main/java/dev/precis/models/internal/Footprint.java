package dev.precis.models.internal;

import dev.precis.models.Contest;
import dev.precis.models.Corpus;
import dev.precis.models.Lab;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.stream.Stream;

/** Reckons how much of the heap a job on a corpus takes. Rows are read one at a time, so most of a corpus stays on disk. */
final class Footprint {
    /** What a trainer keeps of each byte of its corpus, until it stops reading or starts to forget. */
    private static final int KEPT_PER_BYTE = 12;

    private static final long MOST_KEPT = 500L << 20;

    /** The row in hand is parsed, and then analysed as the text of a request is. */
    private static final int PER_BYTE_OF_A_ROW = 24;

    /** For each row's place in the file, and again for each candidate's scores on it. */
    private static final int PER_ROW = 120;

    private Footprint() {}

    static long ofTraining(Lab.Materials materials) throws IOException {
        long bytes = 0;
        long rows = 0;
        long longest = 0;
        for (Corpus corpus : Stream.concat(Stream.of(materials.corpus()), Stream.ofNullable(materials.dev()))
                .toList()) {
            bytes += Files.size(corpus.rows());
            rows += corpus.info().rows();
            longest = Math.max(longest, longestRow(corpus));
        }
        return Math.min(MOST_KEPT, KEPT_PER_BYTE * bytes) + PER_ROW * rows + PER_BYTE_OF_A_ROW * longest;
    }

    static long ofEvaluation(Contest contest, Corpus corpus) throws IOException {
        return PER_ROW * (1L + contest.candidates().size()) * corpus.info().rows()
                + PER_BYTE_OF_A_ROW * longestRow(corpus);
    }

    /** Counts bytes, since even to read a row that is too long could exhaust the heap. */
    private static long longestRow(Corpus corpus) throws IOException {
        long longest = 0;
        long length = 0;
        byte[] block = new byte[1 << 16];
        try (InputStream rows = Files.newInputStream(corpus.rows())) {
            for (int read = rows.read(block); read > 0; read = rows.read(block)) {
                for (int at = 0; at < read; at++) {
                    length = block[at] == '\n' ? 0 : length + 1;
                    longest = Math.max(longest, length);
                }
            }
        }
        return longest;
    }
}
