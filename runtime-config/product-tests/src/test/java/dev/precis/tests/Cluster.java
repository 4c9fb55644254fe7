package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A server with no worker of its own, and its workers: real processes on loopback, all on one data folder. */
final class Cluster implements AutoCloseable {
    private static final Pattern PORT = Pattern.compile("Workers can join at 127\\.0\\.0\\.1:(\\d+)");

    private final Precis precis;
    private final Map<String, Precis.Running> workers = new HashMap<>();
    private final String[] serverFlags;
    private String port = "0";
    private volatile Server server;

    Cluster(Precis precis, String... serverFlags) {
        this.precis = precis;
        this.serverFlags = serverFlags;
        assertThat(precis.run("cluster-key", "cluster.key").status()).isZero();
        startServer();
    }

    /** After the first time, it takes the same cluster port again. */
    void startServer() {
        Stream<String> flags =
                Stream.of("--cluster-key", "cluster.key", "--cluster-port", port, "--local-workers", "0");
        server = new Server(precis, Stream.concat(flags, Stream.of(serverFlags)).toArray(String[]::new));
        port = server.awaitOutput(PORT);
    }

    /** Returns at once. {@link Rig} learns the name too. */
    void startWorker(String name) {
        workers.put(
                name,
                precis.with("RIG_NAME", name)
                        .start(
                                "",
                                "worker",
                                "--cluster-key",
                                "cluster.key",
                                "--join",
                                address(),
                                "--name",
                                name,
                                "--slots",
                                "2"));
    }

    Server server() {
        return server;
    }

    String address() {
        return "127.0.0.1:" + port;
    }

    int port() {
        return Integer.parseInt(port);
    }

    Precis.Running worker(String name) {
        return workers.get(name);
    }

    void kill(String name) {
        worker(name).process().destroyForcibly().onExit().join();
    }

    void killWorkers() {
        workers.keySet().forEach(this::kill);
    }

    void signal(String name, String signal) throws IOException, InterruptedException {
        String command = "kill -" + signal + " " + worker(name).process().pid();
        assertThat(new ProcessBuilder("sh", "-c", command).start().waitFor()).isZero();
    }

    @Override
    public void close() {
        killWorkers();
        server.kill();
    }
}
