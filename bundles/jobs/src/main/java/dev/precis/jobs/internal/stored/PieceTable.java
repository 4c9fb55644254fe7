package dev.precis.jobs.internal.stored;

import dev.precis.jobs.internal.protocol.Bytes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The SQL of pieces. A row is in a piece or in a result, never in both, since one transaction moves it. */
record PieceTable(Handle sql) {
    private static final String PIECE = " WHERE job = ? AND first_row = ?";

    /** The result lines of consecutive rows. */
    record Result(int rows, Bytes lines) {}

    void add(Piece piece, Bytes input) {
        long job = piece.run().job();
        sql.execute("INSERT INTO pieces VALUES (?, ?, ?, ?)", job, piece.firstRow(), piece.rows(), piece.attempts());
        sql.execute("INSERT INTO piece_inputs VALUES (?, ?, ?)", job, piece.firstRow(), input.array());
    }

    Bytes input(Piece piece) {
        return new Bytes(
                sql.select("SELECT lines FROM piece_inputs" + PIECE, piece.run().job(), piece.firstRow())
                        .mapTo(byte[].class)
                        .one());
    }

    /** Counts on from the piece as it was queued, so that a claim whose outcome could not be stored costs no attempt. */
    int claim(Piece piece) {
        sql.execute(
                "UPDATE pieces SET attempts = ?" + PIECE,
                piece.attempts() + 1,
                piece.run().job(),
                piece.firstRow());
        return piece.attempts() + 1;
    }

    /** Returns the piece with its count of attempts changed by so many. */
    Piece countAttempts(Piece piece, int change) {
        int attempts = sql.select(
                        "UPDATE pieces SET attempts = attempts + ?" + PIECE + " RETURNING attempts",
                        change,
                        piece.run().job(),
                        piece.firstRow())
                .mapTo(int.class)
                .one();
        return piece.withAttempts(attempts);
    }

    /** Stores its result, and erases its input. */
    void finish(Piece piece, Bytes lines) {
        remove(piece);
        sql.execute(
                "INSERT INTO piece_results VALUES (?, ?, ?, ?)",
                piece.run().job(),
                piece.firstRow(),
                piece.rows(),
                lines.array());
    }

    /** Replaces it with a piece for each of its rows. */
    List<Piece> split(Piece piece) {
        List<Bytes> rows = input(piece).lines();
        remove(piece);
        List<Piece> parts = new ArrayList<>();
        for (Bytes row : rows) {
            Piece part =
                    new Piece(piece.run(), piece.firstRow() + parts.size(), 1, piece.attempts(), row.array().length);
            add(part, row);
            parts.add(part);
        }
        return parts;
    }

    void forgetAttempts(Run run) {
        sql.execute("UPDATE pieces SET attempts = 0 WHERE job = ?", run.job());
    }

    /** Returns the largest first, so that small ones are left to even out the workers at the end. */
    List<Piece> of(Run run) {
        return sql.select(
                        "SELECT pieces.*, length(lines) AS bytes FROM pieces JOIN piece_inputs USING (job, first_row) WHERE job = ? ORDER BY row_count DESC, first_row",
                        run.job())
                .map((row, context) -> new Piece(
                        run,
                        row.getLong("first_row"),
                        row.getInt("row_count"),
                        row.getInt("attempts"),
                        row.getLong("bytes")))
                .list();
    }

    List<Piece> ofOpenJobs() {
        return sql
                .select("SELECT * FROM jobs WHERE " + JobTable.OPEN + " ORDER BY job")
                .map((row, context) -> JobTable.run(row))
                .list()
                .stream()
                .flatMap(run -> of(run).stream())
                .toList();
    }

    /** Returns the bytes of a job's largest piece of result, or 0 where it has none. */
    long largestResult(String owner, String id) {
        return sql.select(
                        "SELECT coalesce(max(length(lines)), 0) FROM piece_results JOIN jobs USING (job) WHERE owner = ? AND id = ?",
                        owner,
                        id)
                .mapTo(long.class)
                .one();
    }

    Optional<Result> result(long job, long firstRow) {
        return sql.select("SELECT row_count, lines FROM piece_results" + PIECE, job, firstRow)
                .map((row, context) -> new Result(row.getInt("row_count"), new Bytes(row.getBytes("lines"))))
                .findOne();
    }

    private void remove(Piece piece) {
        sql.execute("DELETE FROM pieces" + PIECE, piece.run().job(), piece.firstRow());
        sql.execute("DELETE FROM piece_inputs" + PIECE, piece.run().job(), piece.firstRow());
    }
}
