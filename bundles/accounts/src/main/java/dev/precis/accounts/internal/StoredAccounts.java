package dev.precis.accounts.internal;

import dev.precis.accounts.Account;
import dev.precis.accounts.Accounts;
import dev.precis.accounts.AuditLog;
import dev.precis.accounts.Role;
import dev.precis.accounts.SignIn;
import dev.precis.accounts.User;
import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.store.Database;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The {@code users} and {@code setup} tables. Passwords are hashed outside transactions, because that is slow. */
@Component
public final class StoredAccounts implements Accounts {
    private final Database database;
    private final AuditLog audit;
    private final Passwords passwords;

    @Activate
    public StoredAccounts(@Reference Database database, @Reference AuditLog audit) {
        this(database, audit, Passwords.STANDARD);
    }

    StoredAccounts(Database database, AuditLog audit, Passwords passwords) {
        this.database = database;
        this.audit = audit;
        this.passwords = passwords;
    }

    @Override
    public User add(String actor, String name, String password, Role role) {
        User user = new User(UserNames.check(name), role);
        insert(actor, user, passwords.hash(password));
        return user;
    }

    @Override
    public List<Account> list() {
        return database.read(UserRow::all).stream().map(UserRow::account).toList();
    }

    @Override
    public Account get(String name) {
        return database.read(sql -> UserRow.require(sql, name)).account();
    }

    @Override
    public void resetPassword(String actor, String name, String password) {
        String hash = passwords.hash(password);
        database.change(sql -> {
            UserRow row = UserRow.require(sql, name);
            refuseSingleSignOn(row, "has no password here. Reset it at the provider.");
            row.setPassword(sql, hash);
            audit.record(actor, "user.reset-password", row.name(), "");
        });
    }

    @Override
    public void setRole(String actor, String name, Role role) {
        database.change(sql -> {
            UserRow row = UserRow.require(sql, name);
            Role before = row.account().role();
            if (role != before) {
                refuseSingleSignOn(row, "has the role that their groups give. Change those at the provider.");
                refuseLastAdministrator(row);
                row.setRole(sql, role);
                audit.record(actor, "user.set-role", row.name(), before.id() + " to " + role.id());
            }
        });
    }

    @Override
    public void setEnabled(String actor, String name, boolean enabled) {
        database.change(sql -> {
            UserRow row = UserRow.require(sql, name);
            if (enabled != row.account().enabled()) {
                refuseLastAdministrator(row);
                row.setEnabled(sql, enabled);
                row.endSessionsAndTokens(sql);
                audit.record(actor, enabled ? "user.enable" : "user.disable", row.name(), "");
            }
        });
    }

    @Override
    public void remove(String actor, String name) {
        database.change(sql -> {
            UserRow row = UserRow.require(sql, name);
            refuseLastAdministrator(row);
            sql.execute("DELETE FROM users WHERE id = ?", row.id());
            audit.record(actor, "user.remove", row.name(), "");
        });
        database.emptyLog();
    }

    @Override
    public Optional<String> newSetupSecret() {
        if (!administrators().isEmpty()) {
            return Optional.empty();
        }
        return database.write(sql -> {
            // Another process may have added one since.
            if (!administrators().isEmpty()) {
                return Optional.empty();
            }
            String secret = Secrets.create();
            sql.execute("DELETE FROM setup");
            sql.createUpdate("INSERT INTO setup VALUES (?)")
                    .bind(0, Secrets.hash(secret))
                    .execute();
            return Optional.of(secret);
        });
    }

    @Override
    public boolean isSetupSecret(String secret) {
        return database.read(sql -> sql.select("SELECT secret_hash FROM setup")
                        .mapTo(byte[].class)
                        .findOne())
                .filter(hash -> Secrets.matches(secret, hash))
                .isPresent();
    }

    @Override
    public SignIn setUp(String secret, String name, String password) {
        requireSetupSecret(secret);
        User admin = new User(UserNames.check(name), Role.ADMIN);
        String hash = passwords.hash(password);
        return database.write(sql -> {
            // Someone else may have used it while the password was hashed.
            requireSetupSecret(secret);
            return insert(admin.name(), admin, hash).signIn();
        });
    }

    private void requireSetupSecret(String secret) {
        if (!isSetupSecret(secret)) {
            throw new PrecisException(
                    ErrorCode.FORBIDDEN,
                    "This set-up link is used up or out of date. Sign in, or open the link that the server printed"
                            + " when it last started.");
        }
    }

    private UserRow insert(String actor, User user, String passwordHash) {
        return database.write(sql -> {
            UserRow row = UserRow.insert(sql, user, passwordHash, "");
            audit.record(actor, "user.add", user.name(), user.role().id());
            return row;
        });
    }

    private List<Account> administrators() {
        return list().stream()
                .filter(account -> account.enabled() && account.role() == Role.ADMIN)
                .toList();
    }

    private void refuseLastAdministrator(UserRow row) {
        if (administrators().equals(List.of(row.account()))) {
            throw new PrecisException(
                    ErrorCode.CONFLICT, row.name() + " is the only administrator. Make someone else one first.");
        }
    }

    private static void refuseSingleSignOn(UserRow row, String reason) {
        if (row.account().singleSignOn()) {
            throw new PrecisException(ErrorCode.CONFLICT, row.name() + " uses single sign-on, and " + reason);
        }
    }
}
