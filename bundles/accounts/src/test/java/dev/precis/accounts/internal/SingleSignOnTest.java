package dev.precis.accounts.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precis.accounts.Role;
import dev.precis.accounts.SignIn;
import dev.precis.accounts.User;
import dev.precis.api.ErrorCode;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SingleSignOnTest extends DatabaseFixture {
    @Test
    void aNameNeverLeadsIntoSomeoneElsesAccount() {
        accounts.add(ACTOR, "chief", PASSWORD, Role.ADMIN);

        assertThat(signOn("1", "Chief", Role.READER).user()).isEqualTo(new User("Chief-2", Role.READER));
        assertThat(signOn("2", "chief-2", Role.READER).user().name()).isEqualTo("chief-2-2");
        assertThat(signOn("1", "renamed", Role.READER).user().name()).isEqualTo("Chief-2");
    }

    @ParameterizedTest
    @CsvSource({
        "'山田 花子', 山田-花子",
        "'<b>x</b>\r\ny', b-x-b-y",
        "'', user",
        "admin-token, admin-token-2",
        "os:root, os-root"
    })
    void anyTextGivesANameThatKeepsToTheRules(String claimed, String name) {
        assertThat(signOn("1", claimed, Role.READER).user().name())
                .isEqualTo(name)
                .isEqualTo(UserNames.check(name));
    }

    @Test
    void theProviderAloneDecidesTheRoleAndChecksThePassword() {
        SignIn before = signOn("1", "editor", Role.ADMIN);
        String token = tokens.create(ACTOR, "editor", "", null).secret();

        signOn("1", "editor", Role.READER);

        assertThat(signIns.isCurrent(before)).isFalse();
        assertThat(tokens.authenticate(token)).contains(new User("editor", Role.READER));
        assertThat(signIn("editor", "")).isEmpty();
        assertRefused(ErrorCode.CONFLICT, () -> accounts.resetPassword(ACTOR, "editor", PASSWORD));
        assertRefused(ErrorCode.CONFLICT, () -> accounts.setRole(ACTOR, "editor", Role.ADMIN));
    }

    @Test
    void someoneWhoLeftEveryGroupLosesSessionsAndTokens() {
        SignIn session = signOn("1", "editor", Role.ADMIN);
        String token = tokens.create(ACTOR, "editor", "", null).secret();

        assertRefused(ErrorCode.FORBIDDEN, () -> signIns.withProvider("1", "editor", Optional.empty(), ""));

        assertThat(signIns.isCurrent(session)).isFalse();
        assertThat(tokens.authenticate(token)).isEmpty();
        assertThat(accounts.get("editor").role()).isEqualTo(Role.READER);
    }

    @Test
    void tokensPauseWhileTheirUserStaysAwayFromTheProvider() {
        signOn("1", "editor", Role.READER);
        String token = tokens.create(ACTOR, "editor", "", null).secret();

        now = now.plus(Duration.ofDays(30));
        assertThat(tokens.authenticate(token)).isEmpty();
        signOn("1", "editor", Role.READER);
        assertThat(tokens.authenticate(token)).isPresent();
    }

    @Test
    void aDisabledUserStaysOutWhateverTheProviderSays() {
        signOn("1", "editor", Role.READER);
        accounts.setEnabled(ACTOR, "editor", false);

        assertRefused(ErrorCode.FORBIDDEN, () -> signOn("1", "editor", Role.ADMIN));
    }

    private SignIn signOn(String id, String name, Role role) {
        return signIns.withProvider(id, name, Optional.of(role), "192.0.2.1");
    }
}
