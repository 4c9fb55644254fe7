package dev.precis.models;

import dev.precis.intake.Progress;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** The corpora in the data folder. An {@code actor} is whom the audit log names. */
public interface Corpora {
    /** Returns them by name. */
    List<CorpusInfo> list();

    Corpus get(String name);

    /** Reads and stores a corpus. Bad rows are left out and listed; it throws where the name is taken or no row is good. */
    CorpusInfo add(String actor, CorpusUpload upload, Progress progress);

    /** Reads a corpus in the same way, into a file that lasts only as long as this process. */
    Corpus read(CorpusUpload upload, Progress progress);

    void delete(String actor, String name);

    /** Writes all its rows as JSON Lines, and leaves the stream open. */
    void export(String actor, String name, OutputStream out) throws IOException;

    List<CorpusRow> rows(String name, int offset, int limit);

    /** Takes an index counted from 0. */
    CorpusRow row(String name, int index);

    /** Returns the sentences of a row that can be ticked, in reading order. */
    List<String> sentences(CorpusRow row);

    /** Replaces the ticked sentences of the row with an index. Throws at one that the row does not have. */
    void tick(String actor, String name, int row, List<String> sentences);
}
