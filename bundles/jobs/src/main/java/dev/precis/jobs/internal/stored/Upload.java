package dev.precis.jobs.internal.stored;

import dev.precis.jobs.internal.protocol.Bytes;
import dev.precis.jobs.internal.protocol.Wire;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Cuts the rows of a new job into pieces, and stores them as they come, holding only a few in memory. */
final class Upload {
    private static final int MOST_ROWS = 64;
    private static final int PIECE_BYTES = 256 * 1024;
    /** A piece has at most this share of the rows before it, so that even a short batch spreads over the workers. */
    private static final int GROWTH = 16;

    private static final int BUFFER_BYTES = 2 * 1024 * 1024;

    private final Storage storage;
    private final JobTable.Draft draft;
    private final List<Cut> buffered = new ArrayList<>();
    private final List<byte[]> lines = new ArrayList<>();
    private @Nullable Run run;
    private long rows;
    private long cutRows;
    private long bytes;
    private long cutBytes;
    private long storedBytes;

    private record Cut(long firstRow, int rows, Bytes lines) {}

    Upload(Storage storage, JobTable.Draft draft) {
        this.storage = storage;
        this.draft = draft;
    }

    long rows() {
        return rows;
    }

    long bytes() {
        return bytes;
    }

    void add(Object row) {
        byte[] json = Wire.write(row);
        lines.add(json);
        rows++;
        bytes += json.length;
        if (rows - cutRows >= Math.min(MOST_ROWS, cutRows / GROWTH) || bytes - cutBytes >= PIECE_BYTES) {
            cut();
        }
        if (bytes - storedBytes >= BUFFER_BYTES) {
            run = storage.ledger().writeNow(this::store);
            buffered.clear();
            storedBytes = bytes;
        }
    }

    /** Stores the rest and runs the step that accepts the job, in one transaction. For a small job it is the only one. */
    <T> T finish(BiFunction<Handle, Run, T> accept) {
        if (rows > cutRows) {
            cut();
        }
        return storage.ledger().writeNow(sql -> accept.apply(sql, store(sql)));
    }

    /** Discards what was stored. Should that fail too, the next start does it. */
    void abandon() {
        Run stored = run;
        if (stored != null) {
            var unused = storage.ledger().write(sql -> storage.jobs(sql).discard(stored.job()));
        }
    }

    private void cut() {
        buffered.add(new Cut(cutRows, (int) (rows - cutRows), Bytes.ofLines(lines)));
        lines.clear();
        cutBytes = bytes;
        cutRows = rows;
    }

    private Run store(Handle sql) {
        Run job = run == null ? storage.jobs(sql).create(draft) : run;
        PieceTable pieces = new PieceTable(sql);
        buffered.forEach(cut -> pieces.add(
                new Piece(job, cut.firstRow(), cut.rows(), 0, cut.lines().array().length), cut.lines()));
        return job;
    }
}
