package dev.precis.accounts.internal;

import dev.precis.accounts.AuditLog;
import dev.precis.accounts.Tokens;
import dev.precis.accounts.Tokens.NewToken;
import dev.precis.accounts.Tokens.Token;
import dev.precis.accounts.User;
import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import dev.precis.store.Database;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * The {@code tokens} table. A secret reads {@code precis_ID_RANDOM}, so checking one is one look-up and one hash.
 * Nothing is cached, so that a token that another process revokes stops at once.
 */
@Component
public final class StoredTokens implements Tokens {
    static final int MOST_PER_USER = 100;

    private static final Pattern SECRET = Pattern.compile("precis_([0-9a-f]{12})_[0-9a-f]{64}");
    private static final Pattern LABEL = Pattern.compile("[^\\p{Cc}\\p{Zl}\\p{Zp}]{0,100}");
    private static final String WITH_USERS = " FROM tokens JOIN users ON users.id = user_id ";
    private static final int MOST_DAYS = 36_500;

    private final Database database;
    private final AuditLog audit;
    private final InstantSource clock;
    private final Optional<byte[]> adminTokenHash;
    private final Optional<Duration> longestLife;
    private final Duration trustInSignOn;

    @Activate
    public StoredTokens(@Reference Database database, @Reference AuditLog audit, @Reference Settings settings) {
        this(database, audit, settings, InstantSource.system());
    }

    StoredTokens(Database database, AuditLog audit, Settings settings, InstantSource clock) {
        this.database = database;
        this.audit = audit;
        this.clock = clock;
        this.adminTokenHash = settings.get(Setting.ADMIN_TOKEN).map(Secrets::hash);
        this.longestLife = settings.get(Setting.MAX_TOKEN_DAYS).map(Duration::ofDays);
        this.trustInSignOn = Duration.ofDays(settings.get(Setting.OIDC_TOKEN_DAYS));
    }

    @Override
    public NewToken create(String actor, String userName, String label, @Nullable Duration life) {
        if (!LABEL.matcher(label).matches()) {
            throw new PrecisException(ErrorCode.INVALID_VALUE, "A token's label is one line of up to 100 characters.");
        }
        String id = Secrets.randomHex(6);
        String secret = "precis_" + id + "_" + Secrets.create();
        Instant now = clock.instant().truncatedTo(ChronoUnit.SECONDS);
        Optional<Instant> expires =
                Optional.ofNullable(life).map(this::check).or(() -> longestLife).map(now::plus);
        return database.write(sql -> {
            UserRow owner = UserRow.require(sql, userName);
            checkMayHaveAnother(owner);
            sql.execute(
                    "INSERT INTO tokens (id, user_id, label, secret_hash, created, expires) VALUES (?, ?, ?, ?, ?, nullif(?, 0))",
                    id,
                    owner.id(),
                    label,
                    Secrets.hash(secret),
                    now.toEpochMilli(),
                    expires.map(Instant::toEpochMilli).orElse(0L));
            audit.record(actor, "token.create", id, owner.name());
            return new NewToken(new Token(id, owner.name(), label, now, expires.orElse(null)), secret);
        });
    }

    @Override
    public List<Token> list() {
        return select("");
    }

    @Override
    public List<Token> of(String userName) {
        return select("WHERE folded_name = ?", UserNames.fold(userName));
    }

    @Override
    public void revoke(String actor, String idOrSecret) {
        String id = idIn(idOrSecret).orElse(idOrSecret);
        database.change(sql -> {
            Token token = select("WHERE tokens.id = ?", id).stream()
                    .findFirst()
                    // What was given may be a mistyped secret, so the message leaves it out.
                    .orElseThrow(() -> new PrecisException(
                            ErrorCode.NOT_FOUND, "There is no such token. \"precis token list\" shows their ids."));
            sql.execute("DELETE FROM tokens WHERE id = ?", id);
            audit.record(actor, "token.revoke", id, token.userName());
        });
    }

    @Override
    public Optional<User> authenticate(String secret) {
        if (adminTokenHash.filter(hash -> Secrets.matches(secret, hash)).isPresent()) {
            return Optional.of(User.ADMIN_TOKEN);
        }
        return idIn(secret).flatMap(id -> ownerIfMatching(id, secret));
    }

    private Duration check(Duration life) {
        Duration longest = longestLife.orElse(Duration.ofDays(MOST_DAYS));
        if (life.isNegative() || life.isZero() || life.compareTo(longest) > 0) {
            throw new PrecisException(
                    ErrorCode.INVALID_VALUE,
                    "A token can last from 1 to " + longest.toDays() + " days on this server.");
        }
        return life;
    }

    private void checkMayHaveAnother(UserRow owner) {
        if (!owner.account().enabled()) {
            throw new PrecisException(ErrorCode.CONFLICT, owner.name() + " is disabled. Enable the user first.");
        }
        if (of(owner.name()).size() >= MOST_PER_USER) {
            throw new PrecisException(
                    ErrorCode.CONFLICT, "A user can have " + MOST_PER_USER + " tokens. Revoke one first.");
        }
    }

    private List<Token> select(String condition, Object... arguments) {
        String query =
                "SELECT tokens.id, name, label, created, expires" + WITH_USERS + condition + " ORDER BY tokens.rowid";
        return database.read(sql -> sql.select(query, arguments)
                .map((row, context) -> new Token(
                        row.getString("id"),
                        row.getString("name"),
                        row.getString("label"),
                        Instant.ofEpochMilli(row.getLong("created")),
                        Times.in(row, "expires")))
                .list());
    }

    private Optional<User> ownerIfMatching(String id, String secret) {
        String query = "SELECT name, role, secret_hash" + WITH_USERS
                + "WHERE tokens.id = ? AND (expires IS NULL OR expires > ?)"
                // Someone whom the provider has dropped never comes back to be refused.
                + " AND (provider_id IS NULL OR last_sign_in > ?)";
        long now = clock.millis();
        return database.read(sql -> sql.select(query, id, now, now - trustInSignOn.toMillis())
                        .map((row, context) -> Map.entry(row.getBytes("secret_hash"), UserRow.userIn(row)))
                        .findOne())
                .filter(stored -> Secrets.matches(secret, stored.getKey()))
                .map(Map.Entry::getValue);
    }

    private static Optional<String> idIn(String secret) {
        return Optional.of(SECRET.matcher(secret)).filter(Matcher::matches).map(parts -> parts.group(1));
    }
}
