package dev.precis.webapp.internal.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads the files that OpenSSL writes. */
class TlsTest {
    private static final String EC = "ec -pkeyopt ec_paramgen_curve:P-256";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"rsa:2048", EC, "ec -pkeyopt ec_paramgen_curve:P-521"})
    void readsEachFormOfAKey(String kind) throws Exception {
        create("a", kind);
        openssl("pkey -in a.key -traditional -out older.key");
        openssl("pkcs12 -export -in a.pem -inkey a.key -passout pass:secret -out a.pfx");
        Files.writeString(
                folder.resolve("both.pem"),
                "Bag Attributes\r\n" + (read("older.key") + read("a.pem")).replace("\n", "\r\n"));

        for (TlsFiles files : List.of(
                files("a.pem", "a.key", ""),
                files("a.pem", "older.key", ""),
                files("both.pem", "both.pem", ""),
                files("a.pfx", "a.pfx", "secret"))) {
            assertThat(subject(new Tls(files))).isEqualTo("CN=a");
        }
    }

    @Test
    void saysWhatIsWrongWithTheFiles() throws Exception {
        create("a", EC);
        create("b", EC);
        openssl("pkey -in a.key -aes256 -passout pass:secret -out locked.key");
        openssl("pkcs12 -export -in a.pem -inkey a.key -passout pass:secret -out a.pfx");

        assertThatThrownBy(files("a.pem", "b.key", "")::load).hasMessageContaining("not that of the first certificate");
        assertThatThrownBy(files("a.pem", "a.pem", "")::load).hasMessageContaining("tls-key");
        assertThatThrownBy(files("a.pem", "locked.key", "")::load).hasMessageContaining("encrypted");
        assertThatThrownBy(files("a.pfx", "a.pfx", "wrong")::load).hasMessageContaining("tls-password");
        assertThatThrownBy(files("absent.pem", "a.key", "")::load).hasMessageContaining("absent.pem");
    }

    @Test
    void takesARenewedCertificateOnceItsKeyHasComeToo() throws Exception {
        create("a", EC);
        create("b", EC);
        Tls tls = new Tls(files("a.pem", "a.key", ""));
        tls.start();

        Files.writeString(folder.resolve("a.pem"), read("b.pem"));
        tls.renew();
        assertThat(subject(tls)).isEqualTo("CN=a");

        Files.writeString(folder.resolve("a.key"), read("b.key"));
        tls.renew();
        assertThat(subject(tls)).isEqualTo("CN=b");
    }

    private static String subject(Tls tls) throws Exception {
        tls.start();
        return tls.getX509(tls.getAliases().iterator().next())
                .getCertificate()
                .getSubjectX500Principal()
                .getName();
    }

    private TlsFiles files(String certificate, String key, String password) {
        return new TlsFiles(folder.resolve(certificate), folder.resolve(key), password);
    }

    private String read(String file) throws IOException {
        return Files.readString(folder.resolve(file));
    }

    private void create(String name, String kind) throws Exception {
        openssl("req -x509 -newkey %s -nodes -subj /CN=%s -out %s.pem -keyout %s.key"
                .formatted(kind, name, name, name));
    }

    private void openssl(String arguments) throws Exception {
        Process process = new ProcessBuilder("sh", "-c", "openssl " + arguments)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assumeTrue(
                process.waitFor() != 127 || Boolean.parseBoolean(System.getenv("CI")),
                "This test needs openssl on the PATH.");
        assertThat(process.exitValue()).as(output).isZero();
    }
}
