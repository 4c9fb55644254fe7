package dev.precis.history;

import java.time.Instant;

/** An entry of a user's history. */
public record SavedNote(String id, Instant saved, Note note) {}
