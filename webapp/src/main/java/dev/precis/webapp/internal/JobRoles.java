package dev.precis.webapp.internal;

import dev.precis.accounts.Role;
import dev.precis.jobs.Jobs;
import java.util.List;

/** Who may start a job, be it for the first time or again. */
public final class JobRoles {
    private JobRoles() {}

    /** An empty type is one that the request implies. */
    public static Role leastFor(String type) {
        return List.of("", Jobs.SUMMARY, Jobs.BATCH).contains(type) ? Role.READER : Role.MANAGER;
    }
}
