package dev.precis.accounts.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precis.accounts.Account;
import dev.precis.accounts.Role;
import dev.precis.accounts.SignIn;
import dev.precis.accounts.User;
import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoredAccountsTest extends DatabaseFixture {
    @ParameterizedTest
    @ValueSource(strings = {"reader", "first.last+news@example.org", "पाठक", "読者", "7"})
    void signsInWithTheRightPasswordOnly(String name) throws IOException {
        User user = accounts.add(ACTOR, name, PASSWORD, Role.READER);
        assertThat(signIn(name, PASSWORD).map(SignIn::user)).contains(user);
        assertThat(signIn(name, PASSWORD + "!")).isEmpty();
        assertThat(signIn(name, "")).isEmpty();
        assertThat(signIn("nobody", PASSWORD)).isEmpty();
        assertThat(bytesOnDisk()).contains("pbkdf2").doesNotContain(PASSWORD);
    }

    @Test
    void namesIgnoreCaseAndWidth() {
        accounts.add(ACTOR, "Éditeur1", PASSWORD, Role.READER);
        assertThat(signIn(" éDITEUR１ ", PASSWORD)).isPresent();
        assertRefused(ErrorCode.CONFLICT, () -> accounts.add(ACTOR, "éditeur1", PASSWORD, Role.ADMIN));
        assertThat(accounts.list()).extracting(Account::user).containsExactly(new User("Éditeur1", Role.READER));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "two words", "-flag", "a\nb", "<b>", "os:root", "admin-token", "Admin-Token", "ａdmin-token"})
    void refusesBadAndReservedNames(String name) {
        assertRefused(ErrorCode.INVALID_VALUE, () -> accounts.add(ACTOR, name, PASSWORD, Role.READER));
    }

    @Test
    void limitsTheLengthOfNamesAndPasswords() {
        assertRefused(ErrorCode.INVALID_VALUE, () -> accounts.add(ACTOR, "a".repeat(65), PASSWORD, Role.READER));
        for (String password : List.of("123456789", " ".repeat(12), "𠮷".repeat(9), "a".repeat(1001))) {
            assertRefused(ErrorCode.INVALID_VALUE, () -> accounts.add(ACTOR, "reader", password, Role.READER));
        }
        accounts.add(ACTOR, "reader", "語".repeat(1000), Role.READER);
        assertThat(signIn("reader", "語".repeat(1000))).isPresent();
        assertThat(signIn("reader", "語".repeat(999) + "話")).isEmpty();
        assertThat(signIn("r".repeat(1_000_000), "語".repeat(1_000_000))).isEmpty();
    }

    @Test
    void passwordsMatchHoweverTheKeyboardSpellsThem() {
        accounts.add(ACTOR, "reader", "\u095Bमीन と \u304C 2027", Role.READER);
        assertThat(signIn("reader", "\u091C\u093Cमीन と \u304B\u3099 ２０２７")).isPresent();
    }

    @Test
    void aResetEndsSessionsAndThePause() {
        accounts.add(ACTOR, "reader", PASSWORD, Role.READER);
        SignIn session = signIn("reader", PASSWORD).orElseThrow();
        assertThat(signIns.isCurrent(session)).isTrue();
        guess("reader", Throttle.ATTEMPTS);

        accounts.resetPassword(ACTOR, "READER", "a different password");

        assertThat(signIns.isCurrent(session)).isFalse();
        assertThat(signIn("reader", PASSWORD)).isEmpty();
        assertThat(signIn("reader", "a different password")).isPresent();
        assertRefused(ErrorCode.NOT_FOUND, () -> accounts.resetPassword(ACTOR, "nobody", PASSWORD));
    }

    @Test
    void disablingEndsSessionsAndTokensForGood() {
        accounts.add(ACTOR, "reader", PASSWORD, Role.READER);
        SignIn session = signIn("reader", PASSWORD).orElseThrow();
        String token = tokens.create(ACTOR, "reader", "", null).secret();

        accounts.setEnabled(ACTOR, "reader", false);

        assertThat(signIns.isCurrent(session)).isFalse();
        assertThat(tokens.authenticate(token)).isEmpty();
        assertThat(signIn("reader", "a wrong guess"))
                .as("a stranger does not learn of it")
                .isEmpty();
        assertRefused(ErrorCode.FORBIDDEN, () -> signIn("reader", PASSWORD));
        assertRefused(ErrorCode.CONFLICT, () -> tokens.create(ACTOR, "reader", "", null));

        accounts.setEnabled(ACTOR, "reader", true);

        assertThat(signIns.isCurrent(session)).isFalse();
        assertThat(tokens.authenticate(token)).isEmpty();
        assertThat(signIn("reader", PASSWORD)).isPresent();
    }

    @Test
    void aNewRoleEndsSessionsAndReachesTokens() {
        accounts.add(ACTOR, "editor", PASSWORD, Role.MANAGER);
        SignIn session = signIn("editor", PASSWORD).orElseThrow();
        String token = tokens.create(ACTOR, "editor", "", null).secret();

        accounts.setRole(ACTOR, "editor", Role.READER);

        assertThat(signIns.isCurrent(session)).isFalse();
        assertThat(tokens.authenticate(token)).contains(new User("editor", Role.READER));
    }

    @Test
    void aManagerWhoIsDemotedOrDisabledStopsTraining() {
        Stream.of("demoted", "disabled", "promoted").forEach(name -> accounts.add(ACTOR, name, PASSWORD, Role.MANAGER));
        database.change(sql -> sql.execute("""
                INSERT INTO jobs (id, owner, type, name, algorithm, language, state, created)
                SELECT name || ' ' || column1, name, column1, '', '', '', 'RUNNING', 0 FROM users, (VALUES ('training'), ('batch'))"""));

        accounts.setRole(ACTOR, "demoted", Role.READER);
        accounts.setEnabled(ACTOR, "disabled", false);
        accounts.setRole(ACTOR, "promoted", Role.ADMIN);

        List<String> cancelled = database.read(sql -> sql.select("SELECT id FROM jobs WHERE state = 'CANCELLED'")
                .mapTo(String.class)
                .list());
        assertThat(cancelled).containsExactlyInAnyOrder("demoted training", "disabled training");
    }

    @Test
    void aNewUserInheritsNothingFromARemovedOneOfTheSameName() {
        accounts.add(ACTOR, "reader", PASSWORD, Role.READER);
        SignIn session = signIn("reader", PASSWORD).orElseThrow();
        String token = tokens.create(ACTOR, "reader", "", null).secret();
        database.change(sql -> sql.execute("""
                INSERT INTO jobs (id, owner, type, name, algorithm, language, state, created)
                VALUES ('1', 'reader', '', '', '', '', 'SUCCEEDED', 0), ('2', 'other', '', '', '', '', 'QUEUED', 0)"""));

        accounts.remove(ACTOR, "READER");
        List<String> states = database.read(sql -> sql.select("SELECT state FROM jobs ORDER BY id")
                .mapTo(String.class)
                .list());
        accounts.add(ACTOR, "reader", PASSWORD, Role.READER);

        assertThat(states).containsExactly("ERASING", "QUEUED");
        assertThat(signIns.isCurrent(session)).isFalse();
        assertThat(tokens.authenticate(token)).isEmpty();
    }

    @Test
    void theLastAdministratorStays() {
        accounts.add(ACTOR, "chief", PASSWORD, Role.ADMIN);
        accounts.add(ACTOR, "deputy", PASSWORD, Role.ADMIN);
        accounts.setEnabled(ACTOR, "deputy", false);

        assertRefused(ErrorCode.CONFLICT, () -> accounts.setRole(ACTOR, "chief", Role.MANAGER));
        assertRefused(ErrorCode.CONFLICT, () -> accounts.setEnabled(ACTOR, "chief", false));
        assertRefused(ErrorCode.CONFLICT, () -> accounts.remove(ACTOR, "chief"));
        accounts.setEnabled(ACTOR, "deputy", true);
        accounts.remove(ACTOR, "chief");
        assertThat(accounts.list()).extracting(Account::name).containsExactly("deputy");
    }

    @Test
    void changingOnesPasswordTakesTheOldOneAndEndsOtherSessions() {
        accounts.add(ACTOR, "reader", PASSWORD, Role.READER);
        SignIn other = signIn("reader", PASSWORD).orElseThrow();
        assertRefused(
                ErrorCode.UNAUTHORIZED, () -> signIns.changePassword("reader", "a wrong guess", "a new password"));

        SignIn own = signIns.changePassword("reader", PASSWORD, "a new password");

        assertThat(signIns.isCurrent(own)).isTrue();
        assertThat(signIns.isCurrent(other)).isFalse();
        assertThat(signIn("reader", "a new password")).isPresent();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Reader", "nobody"})
    void pausesKnownAndUnknownNamesAlike(String name) {
        accounts.add(ACTOR, "reader", PASSWORD, Role.READER);
        accounts.add(ACTOR, "other", PASSWORD, Role.READER);
        guess(name, Throttle.ATTEMPTS);

        assertRefused(ErrorCode.TOO_MANY_ATTEMPTS, () -> signIn(name, PASSWORD));
        assertThat(signIn("other", PASSWORD)).isPresent();

        now = now.plus(Throttle.PAUSE);
        guess(name, 1);
    }

    @Test
    void aSuccessForgivesEarlierMistakes() {
        accounts.add(ACTOR, "reader", PASSWORD, Role.READER);
        for (int round = 0; round < 2; round++) {
            guess("reader", Throttle.ATTEMPTS - 1);
            assertThat(signIn("reader", PASSWORD)).isPresent();
        }
    }

    @Test
    void parallelGuessesGetNoMoreAttempts() throws Exception {
        assertThat(refusalsInARace(Throttle.ATTEMPTS + 3, racer -> guess("reader", 1)))
                .hasSize(3)
                .containsOnly(ErrorCode.TOO_MANY_ATTEMPTS);
    }

    @Test
    void theThrottleForgetsTheOldestNameWhenFull() {
        Throttle throttle = new Throttle(() -> now);
        IntStream.range(0, Throttle.ATTEMPTS).forEach(attempt -> throttle.attempt("oldest"));
        IntStream.range(1, Throttle.CAPACITY).forEach(name -> throttle.attempt("name" + name));
        assertRefused(ErrorCode.TOO_MANY_ATTEMPTS, () -> throttle.attempt("oldest"));
        throttle.attempt("one more");
        throttle.attempt("oldest");
    }

    @Test
    void theSetupSecretWorksOnce() throws IOException {
        String voided = accounts.newSetupSecret().orElseThrow();
        String secret = accounts.newSetupSecret().orElseThrow();
        assertThat(bytesOnDisk()).doesNotContain(secret);
        assertRefused(ErrorCode.FORBIDDEN, () -> accounts.setUp(voided, "chief", PASSWORD));
        assertRefused(ErrorCode.INVALID_VALUE, () -> accounts.setUp(secret, "chief", "short"));

        SignIn admin = accounts.setUp(secret, "chief", PASSWORD);

        assertThat(admin.user()).isEqualTo(new User("chief", Role.ADMIN));
        assertThat(signIns.isCurrent(admin)).isTrue();
        assertThat(accounts.isSetupSecret(secret)).isFalse();
        assertThat(accounts.newSetupSecret()).isEmpty();
    }

    @Test
    void anAdministratorAddedAnotherWayVoidsTheSetupSecret() {
        String secret = accounts.newSetupSecret().orElseThrow();
        accounts.add(ACTOR, "reader", PASSWORD, Role.READER);
        assertThat(accounts.isSetupSecret(secret)).isTrue();
        accounts.add(ACTOR, "chief", PASSWORD, Role.ADMIN);
        assertThat(accounts.isSetupSecret(secret)).isFalse();
    }

    @Test
    void racingSetUpsMakeOneAdministrator() throws Exception {
        String secret = accounts.newSetupSecret().orElseThrow();
        assertThat(refusalsInARace(8, racer -> accounts.setUp(secret, "chief" + racer, PASSWORD)))
                .hasSize(7)
                .containsOnly(ErrorCode.FORBIDDEN);
        assertThat(accounts.list()).hasSize(1);
    }

    private void guess(String name, int times) {
        for (int attempt = 0; attempt < times; attempt++) {
            assertThat(signIn(name, "a wrong guess")).isEmpty();
        }
    }

    private static List<ErrorCode> refusalsInARace(int racers, IntConsumer action) throws Exception {
        CyclicBarrier together = new CyclicBarrier(racers);
        ExecutorService threads = Executors.newFixedThreadPool(racers);
        List<Callable<List<ErrorCode>>> runs = IntStream.range(0, racers)
                .<Callable<List<ErrorCode>>>mapToObj(racer -> () -> {
                    together.await();
                    try {
                        action.accept(racer);
                        return List.of();
                    } catch (PrecisException refusal) {
                        return List.of(refusal.code());
                    }
                })
                .toList();
        List<ErrorCode> refusals = new ArrayList<>();
        for (Future<List<ErrorCode>> run : threads.invokeAll(runs)) {
            refusals.addAll(run.get());
        }
        threads.shutdown();
        return refusals;
    }
}
