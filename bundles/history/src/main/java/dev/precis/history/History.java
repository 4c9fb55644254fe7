package dev.precis.history;

import java.util.List;
import java.util.Optional;

/** Each user's saved summaries. An {@code owner} is a user's name; to anyone else, an entry does not exist. */
public interface History {

    /** Returns the new entry's id, or throws where the summary is too long or the owner's history is full. */
    String save(String owner, Note note);

    Optional<SavedNote> get(String owner, String id);

    /**
     * Returns some of the entries that hold every word of a search, whatever its case and width, the newest first. It
     * looks in titles, summaries, queries, key phrases and the names of sources.
     */
    List<SavedNote> find(String owner, String search, int offset, int limit);

    int count(String owner, String search);

    void rename(String owner, String id, String title);

    /** Overwrites the entry in the database's files. */
    void delete(String owner, String id);

    void deleteAll(String owner);
}
