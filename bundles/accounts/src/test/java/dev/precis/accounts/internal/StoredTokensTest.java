package dev.precis.accounts.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.precis.accounts.AuditLog.Entry;
import dev.precis.accounts.Role;
import dev.precis.accounts.Tokens;
import dev.precis.accounts.Tokens.NewToken;
import dev.precis.accounts.User;
import dev.precis.api.ErrorCode;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import dev.precis.store.internal.SqliteDatabase;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StoredTokensTest extends DatabaseFixture {
    private User reader;

    @BeforeEach
    void addAUser() {
        reader = accounts.add(ACTOR, "Reader", PASSWORD, Role.READER);
    }

    @Test
    void onlyTheWholeSecretStandsForItsUser() throws IOException {
        NewToken made = tokens.create(ACTOR, "reader", "夜間 import", null);
        String start = "precis_" + made.token().id() + "_";

        assertThat(tokens.authenticate(made.secret())).contains(reader);
        assertThat(tokens.list()).containsExactly(made.token());
        assertThat(bytesOnDisk()).doesNotContain(made.secret().substring(start.length()));
        for (String wrong : List.of("", made.token().id(), start + "0".repeat(64), made.secret() + "0")) {
            assertThat(tokens.authenticate(wrong)).isEmpty();
        }
    }

    @Test
    void aTokenRevokedOnAnotherConnectionStopsAtOnce() {
        NewToken revoked = tokens.create(ACTOR, "reader", "", null);
        NewToken kept = tokens.create(ACTOR, "reader", "", null);
        assertThat(tokens.authenticate(revoked.secret())).isPresent();

        Settings settings = Settings.of(folder, Map.of());
        try (SqliteDatabase other = new SqliteDatabase(settings)) {
            new StoredTokens(other, new StoredAuditLog(other), settings)
                    .revoke(ACTOR, revoked.token().id());
        }

        assertThat(tokens.authenticate(revoked.secret())).isEmpty();
        assertThat(tokens.authenticate(kept.secret())).isPresent();
    }

    @Test
    void aTokenStopsWhenItExpires() {
        NewToken made = tokens.create(ACTOR, "reader", "", Duration.ofDays(1));

        now = now.plus(Duration.ofDays(1)).minusMillis(1);
        assertThat(tokens.authenticate(made.secret())).isPresent();
        now = now.plusMillis(1);
        assertThat(tokens.authenticate(made.secret())).isEmpty();
        assertThat(tokens.of("READER")).singleElement().matches(token -> token.hasExpired(now));
    }

    @Test
    void aSettingBoundsTheLifeOfEveryNewToken() {
        Tokens bounded =
                new StoredTokens(database, audit, Settings.of(folder, Map.of(Setting.MAX_TOKEN_DAYS, "30")), () -> now);

        assertThat(bounded.create(ACTOR, "reader", "", null).token().expires())
                .isEqualTo(now.plus(Duration.ofDays(30)));
        for (int days : List.of(-1, 0, 31)) {
            assertRefused(ErrorCode.INVALID_VALUE, () -> bounded.create(ACTOR, "reader", "", Duration.ofDays(days)));
        }
    }

    @Test
    void aUserCannotHaveTokensWithoutEnd() {
        database.change(sql -> IntStream.range(0, StoredTokens.MOST_PER_USER)
                .forEach(made -> tokens.create(ACTOR, "reader", "", null)));

        assertRefused(ErrorCode.CONFLICT, () -> tokens.create(ACTOR, "reader", "", null));
    }

    @Test
    void theAdminTokenSettingStandsForAnAdministrator() {
        String secret = "a".repeat(32);
        Tokens withSetting =
                new StoredTokens(database, audit, Settings.of(folder, Map.of(Setting.ADMIN_TOKEN, secret)));
        assertThat(withSetting.authenticate(secret)).contains(new User("admin-token", Role.ADMIN));
        assertThat(withSetting.authenticate(secret + "a")).isEmpty();
        assertThat(tokens.authenticate(secret)).isEmpty();
    }

    @Test
    void refusesWhatDoesNotExistAndBadLabels() {
        assertRefused(ErrorCode.NOT_FOUND, () -> tokens.create(ACTOR, "nobody", "", null));
        assertRefused(ErrorCode.NOT_FOUND, () -> tokens.revoke(ACTOR, "0123456789ab"));
        assertRefused(ErrorCode.INVALID_VALUE, () -> tokens.create(ACTOR, "reader", "two\nlines", null));
        assertRefused(ErrorCode.INVALID_VALUE, () -> tokens.create(ACTOR, "reader", "a".repeat(101), null));
        assertThat(audit.latest("token.", 10)).isEmpty();
    }

    @Test
    void everyChangeIsInTheAuditLog() {
        NewToken made = tokens.create("maker", "reader", "", null);
        tokens.revoke("revoker", made.secret());
        accounts.resetPassword("resetter", "reader", PASSWORD);

        assertThat(audit.latest("", 10))
                .extracting(Entry::actor, Entry::action, Entry::subject, Entry::detail)
                .containsExactly(
                        tuple("resetter", "user.reset-password", "Reader", ""),
                        tuple("revoker", "token.revoke", made.token().id(), "Reader"),
                        tuple("maker", "token.create", made.token().id(), "Reader"),
                        tuple(ACTOR, "user.add", "Reader", "reader"));
        assertThat(audit.latest("token.", 1)).extracting(Entry::action).containsExactly("token.revoke");
        assertThat(audit.latest("add", 10)).isEmpty();
    }
}
