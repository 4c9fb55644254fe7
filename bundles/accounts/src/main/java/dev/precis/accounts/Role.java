package dev.precis.accounts;

import java.util.Locale;

/** What a user may do. Each role includes those before it. */
public enum Role {
    /** Summarizes. */
    READER,
    /** Also manages corpora and models. */
    MANAGER,
    /** Also manages users, plug-ins and workers, and reads the audit log. */
    ADMIN;

    /** Returns its name as people see and type it. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
