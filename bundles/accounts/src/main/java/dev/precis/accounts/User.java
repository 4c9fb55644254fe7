package dev.precis.accounts;

import dev.precis.runtime.Setting;

/** Someone who can sign in. Names are compared without regard to letter case. */
public record User(String name, Role role) {
    /** Whom the {@code admin-token} setting stands for. No person can take this name. */
    public static final User ADMIN_TOKEN = new User(Setting.ADMIN_TOKEN.key(), Role.ADMIN);

    /** Says whether their role is this one or includes it. */
    public boolean has(Role needed) {
        return role.compareTo(needed) >= 0;
    }
}
