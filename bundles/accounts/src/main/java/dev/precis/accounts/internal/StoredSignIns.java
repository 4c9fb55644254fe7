package dev.precis.accounts.internal;

import dev.precis.accounts.AuditLog;
import dev.precis.accounts.Role;
import dev.precis.accounts.SignIn;
import dev.precis.accounts.SignIns;
import dev.precis.accounts.User;
import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.store.Database;
import java.time.InstantSource;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Checks those who sign in against the {@code users} table. */
@Component
public final class StoredSignIns implements SignIns {
    /** The actor of what follows from the provider's word. No user's name has a colon. */
    private static final String PROVIDER = "oidc:provider";

    private final Database database;
    private final AuditLog audit;
    private final Passwords passwords;
    private final InstantSource clock;
    private final Throttle throttle;

    @Activate
    public StoredSignIns(@Reference Database database, @Reference AuditLog audit) {
        this(database, audit, Passwords.STANDARD, InstantSource.system());
    }

    StoredSignIns(Database database, AuditLog audit, Passwords passwords, InstantSource clock) {
        this.database = database;
        this.audit = audit;
        this.passwords = passwords;
        this.clock = clock;
        this.throttle = new Throttle(clock);
    }

    @Override
    public Optional<SignIn> withPassword(String name, String password, String address) {
        Optional<UserRow> row = find(name);
        if (!matches(name, row, password)) {
            // An unknown name may be a password in the wrong field, so it is left out.
            audit.note("", "sign-in.refuse", row.map(UserRow::name).orElse(""), "wrong password, from " + address);
            return Optional.empty();
        }
        return row.map(known -> admit(known, "sign-in.password", address));
    }

    @Override
    public SignIn withProvider(String providerId, String name, Optional<Role> role, String address) {
        Optional<UserRow> known = database.read(sql -> UserRow.withProviderId(sql, providerId));
        if (role.isEmpty()) {
            known.ifPresent(row -> database.change(sql -> {
                row.endSessionsAndTokens(sql);
                if (row.account().role() != Role.READER) {
                    follow(sql, providerId, name, Role.READER);
                }
            }));
            audit.note(
                    "", "sign-in.refuse", known.map(UserRow::name).orElse(name), "in no listed group, from " + address);
            throw new PrecisException(
                    ErrorCode.FORBIDDEN,
                    "You are in no group that may use Precis. Ask an administrator to add you to one.");
        }
        UserRow row = known.filter(same -> same.account().role() == role.get())
                .orElseGet(() -> database.write(sql -> follow(sql, providerId, name, role.get())));
        return admit(row, "sign-in.provider", address);
    }

    @Override
    public boolean isCurrent(SignIn signIn) {
        return find(signIn.user().name()).map(UserRow::signIn).equals(Optional.of(signIn));
    }

    @Override
    public SignIn changePassword(String name, String oldPassword, String newPassword) {
        String hash = passwords.hash(newPassword);
        Optional<UserRow> before = find(name);
        boolean right = matches(name, before, oldPassword);
        return database.write(sql -> {
            // A reset that came between must not be undone.
            if (!right || !UserRow.find(sql, name).map(UserRow::stamp).equals(before.map(UserRow::stamp))) {
                throw new PrecisException(ErrorCode.UNAUTHORIZED, "The current password is wrong. Type it again.");
            }
            UserRow row = before.orElseThrow().setPassword(sql, hash);
            audit.record(row.name(), "user.change-password", row.name(), "");
            return row.signIn();
        });
    }

    private Optional<UserRow> find(String name) {
        return database.read(sql -> UserRow.find(sql, name));
    }

    /** Takes the same work whether or not the user exists. */
    private boolean matches(String name, Optional<UserRow> row, String password) {
        if (Passwords.isTooLong(password)) {
            // Not counted: an attempt that costs no hash could cheaply push others out of the throttle.
            return false;
        }
        // Guesses count against one password, so a reset by another process ends the pause.
        String target = UserNames.fold(name) + " " + row.map(UserRow::stamp).orElse(0L);
        throttle.attempt(target);
        String hash = row.map(UserRow::passwordHash)
                .filter(stored -> !stored.isEmpty())
                .orElseGet(passwords::decoy);
        boolean right = passwords.matches(password, hash);
        if (right) {
            throttle.succeeded(target);
        }
        return right;
    }

    private SignIn admit(UserRow row, String action, String address) {
        if (!row.account().enabled()) {
            audit.note("", "sign-in.refuse", row.name(), "disabled, from " + address);
            throw new PrecisException(ErrorCode.FORBIDDEN, "This account is disabled. Ask an administrator why.");
        }
        audit.note(row.name(), action, row.name(), "from " + address);
        try {
            database.change(
                    sql -> sql.execute("UPDATE users SET last_sign_in = ? WHERE id = ?", clock.millis(), row.id()));
        } catch (PrecisException unwritable) {
            // People must be able to sign in to free a full disk, and the note above has reported it.
        }
        return row.signIn();
    }

    /** Makes an account agree with what the provider says. */
    private UserRow follow(Handle sql, String providerId, String name, Role role) {
        Optional<UserRow> known = UserRow.withProviderId(sql, providerId);
        if (known.isPresent()) {
            UserRow row = known.get();
            audit.record(
                    PROVIDER, "user.set-role", row.name(), row.account().role().id() + " to " + role.id());
            return row.setRole(sql, role);
        }
        String free = UserNames.like(name)
                .filter(candidate -> UserRow.find(sql, candidate).isEmpty())
                .findFirst()
                .orElseThrow();
        audit.record(PROVIDER, "user.add", free, role.id());
        return UserRow.insert(sql, new User(free, role), "", providerId);
    }
}
