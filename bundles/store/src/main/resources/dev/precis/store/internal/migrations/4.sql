-- The summaries that users have saved.

CREATE TABLE saved_summaries (
    id       TEXT    NOT NULL PRIMARY KEY,
    user_id  INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    saved    INTEGER NOT NULL,
    size     INTEGER NOT NULL, -- The characters of the note, which count against its owner's room.
    format   INTEGER NOT NULL, -- The version of the note's JSON.
    searched TEXT    NOT NULL, -- What a search looks in, with case and width folded.
    note     TEXT    NOT NULL
) STRICT;

CREATE INDEX saved_summaries_by_owner ON saved_summaries (user_id, saved);
