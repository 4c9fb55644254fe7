package dev.precis.accounts;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A user as administrators see them.
 *
 * @param singleSignOn whether the provider vouches for them and decides their role, so that they have no password here
 * @param lastSignIn null until they have signed in with a browser
 */
public record Account(
        String name,
        Role role,
        boolean enabled,
        boolean singleSignOn,
        @Nullable Instant lastSignIn) {
    public User user() {
        return new User(name, role);
    }
}
