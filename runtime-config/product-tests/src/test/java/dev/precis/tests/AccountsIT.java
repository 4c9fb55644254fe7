package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precis.tests.Precis.Result;
import dev.precis.tests.Precis.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AccountsIT {
    private static final String PASSWORD = "नदी पर 灯籠 lantern";

    private Precis precis;

    @BeforeEach
    void useAFreshFolder(@TempDir Path folder) {
        precis = new Precis(folder);
    }

    @Test
    void commandsThatStartTogetherShareANewDatabase() {
        List<Running> adding = Stream.of("reader", "admin")
                .map(role -> precis.start(PASSWORD + "\n", "user", "add", "読者-" + role, "--role", role))
                .toList();
        adding.forEach(command -> succeeded(command.awaitExit()));

        succeeded(precis.run("user", "disable", "読者-reader"));
        assertThat(succeeded(precis.run("user", "list")))
                .isEqualTo("読者-admin\tadmin\tenabled\tpassword\n読者-reader\treader\tdisabled\tpassword\n");
        succeeded(precis.runWithInput("another password\r\n", "user", "reset-password", "読者-READER"));
    }

    @Test
    void aServerWithACertificateHonoursWhatTheCommandsChange(@TempDir Path keys) throws IOException {
        SelfSigned tls = SelfSigned.in(keys);
        precis.with("PRECIS_TLS_CERTIFICATE", tls.certificate().toString())
                .with("PRECIS_TLS_KEY", tls.key().toString());
        try (Server server = new Server(precis)) {
            succeeded(precis.runWithInput(PASSWORD, "user", "add", "importer"));
            String printed =
                    succeeded(precis.run("token", "create", "importer", "--label", "nightly import", "--days", "7"));
            assertThat(printed).matches("precis_\\w+\n");
            Api api = new Api(server, printed.strip(), tls.client());
            assertThat(server.address()).hasScheme("https");
            assertThat(api.get("/").header("Set-Cookie")).contains("Secure", "HttpOnly", "SameSite=Lax");
            assertThat(api.get("me").header("Strict-Transport-Security")).isEqualTo("max-age=15552000");
            succeeded(precis.run("user", "set-role", "importer", "manager"));
            api.get("corpora").ok();

            String listed = succeeded(precis.run("token", "list"));
            assertThat(listed).matches("\\w{12}\timporter\t\\S+Z\t\\S+Z\tnightly import\n");
            succeeded(precis.run("token", "revoke", listed.substring(0, 12)));

            api.get("algorithms").problem(401, "unauthorized");
            succeeded(precis.run("user", "remove", "importer"));
            assertThat(new Api(server, Server.ADMIN_TOKEN, tls.client())
                            .get("users")
                            .ok()
                            .get("items"))
                    .isEmpty();
            assertThat(server.output()).doesNotContain(printed.strip());
        }
    }

    @Test
    void mistakesAreExplained() {
        assertFailed(precis.run("user", "add", "reader"), 1, "first line of standard input");
        assertFailed(precis.runWithInput("short\n", "user", "add", "reader"), 1, "at least 10 characters");
        assertFailed(precis.run("token", "create", "reader"), 1, "no user named");
        assertFailed(precis.run("user"), 2, "reset-password");
    }

    @Test
    void aDamagedDatabaseIsRefusedAndLeftAlone() throws IOException {
        String content = "Not a database. ".repeat(100);
        Path file =
                Files.writeString(Files.createDirectories(precis.dataFolder()).resolve("precis.db"), content);
        assertFailed(precis.run("user", "list"), 1, file + " is damaged");
        assertThat(file).hasContent(content);
    }

    private static String succeeded(Result result) {
        assertThat(result.status()).as(result.err()).isZero();
        return result.out();
    }

    private static void assertFailed(Result result, int status, String cause) {
        assertThat(result.err()).contains(cause).doesNotContain("Exception");
        assertThat(result.status()).isEqualTo(status);
        assertThat(result.out()).isEmpty();
    }
}
