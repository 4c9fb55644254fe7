package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server that cannot work must say why and exit, rather than stay up with no port open. */
class StartUpIT {
    @TempDir
    Path folder;

    private static void assertFails(Precis.Result result, String... parts) {
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains(parts).hasLineCount(1);
    }

    @Test
    void portInUse() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String port = String.valueOf(taken.getLocalPort());
            assertFails(new Precis(folder).run("serve", "--port", port), port, "in use");
        }
    }

    @Test
    void dataFolderThatCannotBeMade() throws IOException {
        Files.writeString(folder.resolve("file"), "");

        assertFails(
                new Precis(folder).run("serve", "--port", "0", "--data", "file/data"),
                "Cannot write to the data folder");
    }

    @Test
    void shortAdminToken() {
        assertFails(
                new Precis(folder).with("PRECIS_ADMIN_TOKEN", "short").run("serve", "--port", "0"),
                "PRECIS_ADMIN_TOKEN",
                "32");
    }

    @Test
    void tooLittleMemoryForTheInput() {
        Precis precis = new Precis(folder).with("JAVA_OPTS", "-Xmx32m");

        assertFails(
                precis.runWithInput("The ferry was cancelled. ".repeat(700_000), "summarize"), "more memory", "-Xmx");
    }

    @Test
    void theFilesOfAKilledProcessGoAtTheNextStart() throws IOException {
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        Path notOurs = Files.createDirectory(temporary.resolve("precis-notes"));
        Precis precis = new Precis(folder).with("JAVA_OPTS", QuickStart.OPTIONS + " -Djava.io.tmpdir=" + temporary);
        try (Server server = new Server(precis)) {
            precis.run("--version");
            assertThat(temporary.toFile().list()).hasSize(2);
            server.kill();
        }

        precis.run("--version");

        assertThat(temporary.toFile().listFiles()).containsExactly(notOurs.toFile());
    }

    @Test
    void secondServerOnAPrivateFolder() throws IOException {
        Precis precis = new Precis(folder);
        try (Server first = new Server(precis)) {
            assertFails(precis.run("serve", "--port", "0"), "Another server");
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(precis.dataFolder())))
                    .isEqualTo("rwx------");
        }
    }
}
