package dev.precis.accounts;

import java.util.Optional;

/** Lets browsers in. The {@code address} of an attempt is where it came from, for the {@link AuditLog}. */
public interface SignIns {
    /** Checks a password. Throws for a disabled user, and for a while after repeated failures for one name. */
    Optional<SignIn> withPassword(String name, String password, String address);

    /**
     * Lets in someone whom the provider of single sign-on vouches for, and makes their account on the first visit. It is
     * never an account that exists under the same name. Throws where they are disabled or have no role.
     *
     * @param providerId the provider's lasting id for them
     * @param name what to call a new account, as far as the rules for names allow
     * @param role what their groups give them. Without one, their sessions and tokens end.
     */
    SignIn withProvider(String providerId, String name, Optional<Role> role, String address);

    /** Says whether a browser session that began with this sign-in may go on. */
    boolean isCurrent(SignIn signIn);

    /** Replaces a user's own password. Their sessions end, but for one that takes the returned sign-in. */
    SignIn changePassword(String name, String oldPassword, String newPassword);
}
