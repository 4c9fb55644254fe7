package dev.precis.accounts;

import java.util.List;
import java.util.Optional;

/**
 * The users. A bad name, a weak password or a change that would leave no administrator is refused with a {@link
 * dev.precis.api.PrecisException} that says why. The {@code actor} of a change is who made it, for the {@link AuditLog}.
 */
public interface Accounts {
    User add(String actor, String name, String password, Role role);

    List<Account> list();

    Account get(String name);

    /** Sets a new password, which ends the user's browser sessions. */
    void resetPassword(String actor, String name, String password);

    /** Ends the user's browser sessions. Their tokens have the new role at once. */
    void setRole(String actor, String name, Role role);

    /** Disabling ends the user's sessions and deletes their tokens. Their jobs and saved summaries stay. */
    void setEnabled(String actor, String name, boolean enabled);

    /** Deletes a user with their tokens, jobs and saved summaries. */
    void remove(String actor, String name);

    /**
     * Where there is no administrator yet, returns a new secret for {@link #setUp} and voids any earlier one. The link
     * that carries it is {@code /setup?secret=SECRET}.
     */
    Optional<String> newSetupSecret();

    boolean isSetupSecret(String secret);

    /** Creates the first administrator, and uses the secret up. */
    SignIn setUp(String secret, String name, String password);
}
