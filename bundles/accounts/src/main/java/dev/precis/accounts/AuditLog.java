package dev.precis.accounts;

import java.time.Instant;
import java.util.List;

/** Who changed what, and when. It never holds a secret or a user's text. */
public interface AuditLog {
    /**
     * Adds an entry. Inside a database transaction it is kept or undone with the change that it describes.
     *
     * @param action a noun and a verb, such as {@code token.revoke}
     * @param subject the name or id of what was changed
     */
    void record(String actor, String action, String subject, String detail);

    /** Adds an entry for an event that must go ahead even on a full disk. The server's log then has it instead. */
    void note(String actor, String action, String subject, String detail);

    /** Returns some of the entries that match, the newest first. */
    List<Entry> find(Search search, int offset, int limit);

    int count(Search search);

    /** Returns the newest entries first, of those whose action starts with the prefix. */
    default List<Entry> latest(String actionPrefix, int limit) {
        return find(new Search(actionPrefix, "", 0), 0, limit);
    }

    /**
     * Which entries are wanted.
     *
     * @param words each must occur somewhere in an entry, whose time reads like {@code 2027-01-31 09:30:00}
     * @param after only those with a greater id
     */
    record Search(String actionPrefix, String words, long after) {}

    /** One change. Ids grow with time. */
    record Entry(long id, Instant time, String actor, String action, String subject, String detail) {}
}
