package dev.precis.accounts;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Bearer tokens for the REST API. Only their hashes are stored. The {@code actor} of a change is who made it, for the
 * {@link AuditLog}.
 */
public interface Tokens {
    /**
     * Makes a token for a user. Its secret is never shown again.
     *
     * @param life null for as long as the {@code max-token-days} setting allows
     */
    NewToken create(String actor, String userName, String label, @Nullable Duration life);

    /** Returns every user's tokens, the oldest first. One that has expired stays until it is revoked. */
    List<Token> list();

    List<Token> of(String userName);

    /** Ends a token at once, in every process. It is named by its id, or by its secret where that has leaked. */
    void revoke(String actor, String idOrSecret);

    /** Returns whom a secret stands for. The {@code admin-token} setting stands for {@link User#ADMIN_TOKEN}. */
    Optional<User> authenticate(String secret);

    /**
     * A stored token. Its id is no secret.
     *
     * @param expires null for never
     */
    record Token(
            String id,
            String userName,
            String label,
            Instant created,
            @Nullable Instant expires) {
        public boolean hasExpired(Instant now) {
            return expires != null && !now.isBefore(expires);
        }
    }

    /** A token with its secret. */
    record NewToken(Token token, String secret) {}
}
