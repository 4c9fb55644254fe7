package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The machine's nginx with the manual's configuration: HTTPS on loopback, and a server under {@code /precis/}. */
final class Nginx implements AutoCloseable {
    private final Path program = Programs.find("nginx");
    private final Path folder;
    private final SelfSigned certificate;
    /** Keeps the port from other tests while the server starts. */
    private final ServerSocket reserved = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());

    private Process process;

    Nginx(Path parent) throws IOException {
        folder = Files.createDirectories(parent.resolve("nginx"));
        certificate = SelfSigned.in(folder);
    }

    URI address() {
        return URI.create("https://127.0.0.1:" + reserved.getLocalPort() + "/precis/");
    }

    SelfSigned certificate() {
        return certificate;
    }

    /** Starts a server that knows its public address, and passes requests to it. */
    Server serve(Precis precis) throws IOException {
        Server server = new Server(precis.with("PRECIS_PUBLIC_URL", address().toString()));
        String site = Manual.blocks("network.md", "nginx")
                .get(0)
                .replace("listen 443", "listen " + address().getAuthority())
                .replace("/etc/precis", folder.toString())
                .replace("127.0.0.1:8080", server.address().getAuthority());
        String temporary = Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
                .map(kind -> kind + "_temp_path temporary;")
                .collect(Collectors.joining());
        Files.writeString(
                folder.resolve("nginx.conf"),
                "daemon off; master_process off; pid pid; error_log stderr; events {} http { access_log off; %s %s }"
                        .formatted(temporary, site));
        reserved.close();
        process = new ProcessBuilder(program.toString(), "-p", folder.toString(), "-c", "nginx.conf", "-e", "stderr")
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        // It writes this once it listens.
        Patience.until(() -> assertThat(!process.isAlive() || Files.exists(folder.resolve("pid")))
                .isTrue());
        if (!process.isAlive()) {
            server.close();
            throw new AssertionError(Files.readString(folder.resolve("log")));
        }
        return server;
    }

    @Override
    public void close() throws IOException {
        reserved.close();
        if (process != null) {
            process.destroy();
            process.onExit().join();
        }
    }
}
