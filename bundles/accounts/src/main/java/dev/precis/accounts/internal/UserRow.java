package dev.precis.accounts.internal;

import dev.precis.accounts.Account;
import dev.precis.accounts.Role;
import dev.precis.accounts.SignIn;
import dev.precis.accounts.User;
import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementContext;

/**
 * A user as stored.
 *
 * @param passwordHash empty for a user of single sign-on
 */
record UserRow(long id, Account account, String passwordHash, long stamp) {
    static List<UserRow> all(Handle sql) {
        return sql.select("SELECT * FROM users ORDER BY folded_name")
                .map(UserRow::read)
                .list();
    }

    static Optional<UserRow> find(Handle sql, String name) {
        return sql.select("SELECT * FROM users WHERE folded_name = ?", UserNames.fold(name))
                .map(UserRow::read)
                .findOne();
    }

    static Optional<UserRow> withProviderId(Handle sql, String providerId) {
        return sql.select("SELECT * FROM users WHERE provider_id = ?", providerId)
                .map(UserRow::read)
                .findOne();
    }

    static UserRow require(Handle sql, String name) {
        return find(sql, name)
                .orElseThrow(() -> new PrecisException(
                        ErrorCode.NOT_FOUND,
                        "There is no user named \"" + name + "\". \"precis user list\" shows the users."));
    }

    /** A user has either the hash of a password or a provider's id. The other is empty. */
    static UserRow insert(Handle sql, User user, String passwordHash, String providerId) {
        find(sql, user.name()).ifPresent(taken -> {
            throw new PrecisException(
                    ErrorCode.CONFLICT,
                    "There is already a user named " + taken.name()
                            + ". Choose another name, or reset that user's password.");
        });
        sql.execute("""
                INSERT INTO users (name, folded_name, role, password_hash, provider_id, session_stamp)
                VALUES (?, ?, ?, ?, nullif(?, ''), random())""", user.name(), UserNames.fold(user.name()), user.role().name(), passwordHash, providerId);
        voidSetupFor(sql, user.role());
        return require(sql, user.name());
    }

    static User userIn(ResultSet row) throws SQLException {
        return new User(row.getString("name"), Role.valueOf(row.getString("role")));
    }

    String name() {
        return account.name();
    }

    SignIn signIn() {
        return new SignIn(account.user(), stamp);
    }

    UserRow setPassword(Handle sql, String hash) {
        return endSessionsAndSet(sql, "password_hash", hash);
    }

    UserRow setRole(Handle sql, Role role) {
        voidSetupFor(sql, role);
        return endSessionsAndSet(sql, "role", role.name());
    }

    void setEnabled(Handle sql, boolean enabled) {
        sql.execute("UPDATE users SET enabled = ? WHERE id = ?", enabled, id);
    }

    void endSessionsAndTokens(Handle sql) {
        sql.execute("UPDATE users SET session_stamp = random() WHERE id = ?", id);
        sql.execute("DELETE FROM tokens WHERE user_id = ?", id);
    }

    private UserRow endSessionsAndSet(Handle sql, String column, String value) {
        sql.execute("UPDATE users SET " + column + " = ?, session_stamp = random() WHERE id = ?", value, id);
        return require(sql, name());
    }

    private static void voidSetupFor(Handle sql, Role role) {
        if (role == Role.ADMIN) {
            sql.execute("DELETE FROM setup");
        }
    }

    private static UserRow read(ResultSet row, StatementContext unused) throws SQLException {
        User user = userIn(row);
        Account account = new Account(
                user.name(),
                user.role(),
                row.getBoolean("enabled"),
                row.getString("provider_id") != null,
                Times.in(row, "last_sign_in"));
        return new UserRow(row.getLong("id"), account, row.getString("password_hash"), row.getLong("session_stamp"));
    }
}
