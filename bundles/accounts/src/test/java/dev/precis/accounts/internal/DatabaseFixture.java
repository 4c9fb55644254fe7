package dev.precis.accounts.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precis.accounts.Accounts;
import dev.precis.accounts.AuditLog;
import dev.precis.accounts.SignIn;
import dev.precis.accounts.SignIns;
import dev.precis.accounts.Tokens;
import dev.precis.api.ErrorCode;
import dev.precis.runtime.Settings;
import dev.precis.store.internal.SqliteDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Accounts on a real database, with a clock that the test moves and a cheap password hash. */
abstract class DatabaseFixture {
    static final String ACTOR = "tester";
    static final String PASSWORD = "lantern over the river";

    @TempDir
    Path folder;

    Instant now = Instant.EPOCH;
    SqliteDatabase database;
    AuditLog audit;
    Accounts accounts;
    SignIns signIns;
    Tokens tokens;

    @BeforeEach
    void open() {
        database = new SqliteDatabase(Settings.of(folder, Map.of()));
        audit = new StoredAuditLog(database);
        accounts = new StoredAccounts(database, audit, new Passwords(1000));
        signIns = new StoredSignIns(database, audit, new Passwords(1000), () -> now);
        tokens = new StoredTokens(database, audit, Settings.of(folder, Map.of()), () -> now);
    }

    @AfterEach
    void close() {
        database.close();
    }

    Optional<SignIn> signIn(String name, String password) {
        return signIns.withPassword(name, password, "192.0.2.1");
    }

    String bytesOnDisk() throws IOException {
        return Files.readString(folder.resolve("precis.db"), ISO_8859_1)
                + Files.readString(folder.resolve("precis.db-wal"), ISO_8859_1);
    }

    static void assertRefused(ErrorCode code, ThrowingCallable call) {
        assertThatThrownBy(call).hasFieldOrPropertyWithValue("code", code);
    }
}
