package dev.precis.cli;

import dev.precis.engine.Engine;
import dev.precis.engine.Problem;
import dev.precis.engine.Summarizer;
import dev.precis.engine.SummaryOptions;
import dev.precis.intake.Outcome;
import dev.precis.intake.Progress;
import dev.precis.intake.Row;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Summarizes rows on several threads and writes them in their order, reading only a little ahead. */
final class RowWriter {
    /** Rows travel in chunks, because handing one to a thread costs a good part of summarizing it. */
    private static final int CHUNK_ROWS = 64;

    private static final int CHUNK_CHARS = 256 * 1024;
    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final int WAITING_PER_CORE = 64;
    private static final int MOST_WAITING = 512;

    /** However many threads there are, large rows are held only a few to a core. */
    private static final long MOST_PENDING_CHARS = 8L * CORES * CHUNK_CHARS;

    private static final int MOST_ERRORS_SHOWN = 10;

    private final Summarizer summarizer;
    private final SummaryFormat format;
    private final OutputStream out;
    private final Progress progress = new ProgressLines();
    private final Deque<Pending> pending = new ArrayDeque<>();
    private long pendingChars;
    private long written;
    private long failed;

    RowWriter(Summarizer summarizer, SummaryFormat format, OutputStream out) {
        this.summarizer = summarizer;
        this.format = format;
        this.out = out;
    }

    /** How many rows were written, and how many of those were errors. */
    record Totals(long rows, long failed) {}

    private record Pending(Future<Chunk> chunk, long chars) {}

    private record Chunk(int rows, List<String> errors, ByteArrayOutputStream printed) {}

    /** A network takes the rows that wait for it as one batch, so it is faster with many threads waiting. */
    static int threadsFor(Engine engine, SummaryOptions options) {
        boolean batches = engine.algorithms().stream()
                .anyMatch(algorithm -> algorithm.id().equals(options.algorithm()) && algorithm.batchesCalls());
        return batches ? Math.min(MOST_WAITING, WAITING_PER_CORE * CORES) : CORES;
    }

    Totals write(Iterator<Row> rows, int threads) throws IOException, InterruptedException {
        // With more threads than cores, smaller chunks keep them all busy.
        int crowding = Math.max(1, threads / CORES);
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        List<Row> chunk = new ArrayList<>();
        long chars = 0;
        try {
            while (rows.hasNext()) {
                Row row = rows.next();
                chunk.add(row);
                chars += row.size();
                if (chunk.size() * crowding >= CHUNK_ROWS || chars * crowding >= CHUNK_CHARS) {
                    // Few at first, since many threads in code that is not yet compiled would starve the compiler.
                    submit(chunk, chars, pool, Math.min(2L * threads, 2L * CORES + written));
                    chars = 0;
                }
            }
        } finally {
            // Where the input breaks off, the rows before the break are still written.
            submit(chunk, chars, pool, 0);
            pool.shutdown();
            out.flush();
        }
        return new Totals(written, failed);
    }

    /** Hands the rows over and empties their list, then writes results until no more than so many are pending. */
    private void submit(List<Row> chunk, long chars, ExecutorService pool, long mostPending)
            throws IOException, InterruptedException {
        List<Row> rows = List.copyOf(chunk);
        chunk.clear();

        pending.add(new Pending(pool.submit(() -> summarize(rows)), chars));
        pendingChars += chars;
        while (pending.size() > mostPending || (pending.size() > 2 * CORES && pendingChars > MOST_PENDING_CHARS)) {
            Pending oldest = pending.remove();
            pendingChars -= oldest.chars();
            Chunk done = await(oldest.chunk());
            done.printed().writeTo(out);
            written += done.rows();
            done.errors().stream()
                    .limit(Math.max(0, MOST_ERRORS_SHOWN - failed))
                    .forEach(Terminal::say);
            failed += done.errors().size();
            progress.report("Summarized", written, 0, "rows");
        }
    }

    private Chunk summarize(List<Row> rows) throws IOException {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        List<String> errors = new ArrayList<>();
        // Each stage's code stays in the cache. Reading is not a stage of its own, since rows' links may be large.
        List<Outcome> outcomes =
                rows.stream().map(row -> row.summarize(summarizer)).toList();
        for (Outcome outcome : outcomes) {
            format.write(outcome, printed);
            Problem error = outcome.error();
            if (error != null) {
                errors.add("precis: row " + outcome.id() + ": " + error.detail());
            }
        }
        return new Chunk(rows.size(), errors, printed);
    }

    private static Chunk await(Future<Chunk> chunk) throws InterruptedException {
        try {
            return chunk.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof OutOfMemoryError exhausted) {
                throw exhausted;
            }
            throw new IllegalStateException(e.getCause());
        }
    }
}
