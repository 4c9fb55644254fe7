package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Faults on small file systems of its own, which takes root, and clients that stall, which takes a minute. {@code
 * runtime-config/benchmark/machine-faults} runs it. It prints what each fault looks like.
 */
class MachineFaults {
    @TempDir
    Path folder;

    private final Deque<Path> mounts = new ArrayDeque<>();
    private Precis precis;

    @BeforeEach
    void prepare() {
        precis = new Precis(folder).with("PRECIS_REQUESTS_PER_MINUTE", "0").with("PRECIS_MAX_USER_JOBS", "100000");
    }

    @AfterEach
    void unmount() {
        mounts.forEach(mount -> Programs.run("umount", mount.toString()));
    }

    @Test
    void aFullDataDisk() throws IOException {
        Path disk = mount(precis.dataFolder(), "24m");
        precis.addUser("asha", "admin");
        String token = precis.token("asha");
        Load load;
        try (Server server = new Server(precis)) {
            Api api = new Api(server, token);
            byte[] model = api.download("models/auto/general/file");
            load = new Load(api, 4, 200);
            Patience.until(() -> assertThat(load.acknowledgedJobs()).isGreaterThan(50));
            fill(disk);
            Patience.until(() -> assertThat(load.refusals()).hasSizeGreaterThan(100));
            int answered = load.summaries();
            Patience.until(() -> assertThat(load.summaries()).isGreaterThan(answered + 20));
            load.close();

            assertThat(load.refusals())
                    .allSatisfy(
                            reply -> assertThat(reply.problem(500, "bad_setup")).contains("disk is full"));
            show("A job", load.refusals().element(), "disk is full");
            show("A corpus", api.post("corpora?name=town", Parrots.corpus(30)), "No space left");
            show("A model", api.upload("models?name=copy", model), "No space left");
            show("A plug-in", api.upload("plugins", Files.readAllBytes(TestJar.example("luhn"))), "No space left");
            api.get("jobs").ok();
            assertThat(precis.run("backup", "while-full.zip").status()).isZero();
            showLog(server);
            server.kill();
        }
        fill(disk);
        Precis.Running start = precis.start("", "serve", "--port", "0");
        Patience.until(() -> assertThat(start.soFar().err()).containsAnyOf("is ready", "precis:"));
        System.out.println("A start on the full disk: " + start.soFar().err().strip());
        assertThat(start.soFar().err()).containsAnyOf("is ready", "disk is full", "No space left");
        start.process().destroy();
        start.awaitExit();

        Files.delete(disk.resolve("filler"));
        try (Server server = new Server(precis)) {
            load.assertNoneLost(new Api(server, token));
        }
        precis.with("PRECIS_DATA", folder.resolve("restored").toString());
        assertThat(precis.run("restore", "while-full.zip").status()).isZero();
        try (Server server = new Server(precis)) {
            load.assertNoneLost(new Api(server, token));
        }
        System.out.printf(
                "All %d acknowledged jobs succeeded, also from the backup; %d were refused.%n",
                load.acknowledgedJobs(), load.refusals().size());
    }

    @Test
    void aFullTemporaryDisk() throws IOException {
        Path disk = mount(folder.resolve("tmp"), "400m");
        precis.with("JAVA_OPTS", "-XX:TieredStopAtLevel=1 -Djava.io.tmpdir=" + disk);
        try (Server server = new Server(precis)) {
            Api api = new Api(server);
            Form upload = new Form().file("report.txt", Articles.ENGLISH);
            fill(disk);

            show("An upload", api.post("summaries", upload), "No space left");
            for (String text : List.of(Articles.ENGLISH, Articles.HINDI, Articles.JAPANESE)) {
                api.post("summaries", JobApi.request("auto", "", text)).ok();
            }
            show("A second start", precis.run("serve", "--port", "0", "--data", "other"), "No space left");
            System.out.println("A network that has yet to load: "
                    + api.post("summaries", JobApi.request("backprop", "", Articles.ENGLISH))
                            .body());
            Files.delete(disk.resolve("filler"));
            api.post("summaries", upload).ok();
            api.post("summaries", JobApi.request("backprop", "", Articles.ENGLISH))
                    .ok();
            showLog(server);
        }
    }

    @Test
    void aFullDiskForABackupOrARestore() throws IOException {
        Path disk = mount(folder.resolve("small"), "64k");
        precis.addUser("asha", "admin");

        show("A backup", precis.run("backup", "small/backup.zip"), "disk is full");
        assertThat(precis.run("backup", "backup.zip").status()).isZero();
        show("A restore", precis.run("restore", "backup.zip", "--data", "small"), "No space left");
        assertThat(disk).isEmptyDirectory();
    }

    @Test
    void aReadOnlyDataFolder() throws IOException {
        Path disk = mount(precis.dataFolder(), "24m");
        try (Server server = new Server(precis)) {
            Path corpora = mount(disk.resolve("corpora"), "1m,ro");
            show("A corpus", new Api(server).post("corpora?name=town", Parrots.corpus(30)), "Read-only file system");
            assertThat(corpora).isEmptyDirectory();
        }
        Programs.run("mount", "-o", "remount,ro", disk.toString());

        show("A start", precis.run("serve", "--port", "0"), "read-only");
        assertThat(precis.runWithInput(Articles.ENGLISH, "summarize").out()).contains("bridge");
    }

    @Test
    void aDatabaseThatIsDamagedWhileItIsServed() throws IOException {
        Path database = precis.dataFolder().resolve("precis.db");
        Load load;
        try (Server server = new Server(precis)) {
            Api api = new Api(server);
            load = new Load(api, 2, 20);
            Patience.until(() -> assertThat(load.acknowledgedJobs()).isGreaterThan(50));
            load.close();
            load.assertNoneLost(api);
            assertThat(precis.run("backup", "backup.zip").status()).isZero();
            Patience.until(
                    () -> assertThat(database.resolveSibling("precis.db-wal")).isEmptyFile());
            try (RandomAccessFile file = new RandomAccessFile(database.toFile(), "rw")) {
                file.seek(4096);
                file.write(new byte[(int) file.length() - 4096]);
            }

            Patience.until(() -> {
                api.post("jobs", JobApi.request("lead", "", Articles.ENGLISH));
                assertThat(api.start(api.request("jobs"))
                                .handle((reply, cut) -> cut != null || reply.status() != 200)
                                .join())
                        .isTrue();
            });
            show("The list of jobs", api.get("jobs"), "is damaged");
            api.post("summaries", JobApi.request("auto", "", Articles.ENGLISH)).ok();
            show("A backup", precis.run("backup", "later.zip"), "is damaged");
            showLog(server);
        }
        show("A start", precis.run("serve", "--port", "0"), "is damaged");

        Files.move(precis.dataFolder(), folder.resolve("damaged"));
        assertThat(precis.run("restore", "backup.zip").status()).isZero();
        try (Server server = new Server(precis)) {
            load.assertNoneLost(new Api(server));
        }
    }

    @Test
    void clientsThatStall() throws IOException {
        try (Server server = new Server(precis)) {
            Api api = new Api(server);
            String longReply =
                    "{\"documents\": [\"" + Articles.ENGLISH.substring(3).repeat(20_000) + "\"]}";
            Instant start = Instant.now();
            List<Socket> stalled = new ArrayList<>();
            try (Socket deaf = api.sendRaw(api.rawHead("analyses", longReply.length()) + longReply)) {
                for (String path : List.of("summaries", "jobs", "corpora?name=town", "models", "plugins")) {
                    stalled.add(api.sendRaw(api.rawHead(path, 2_000_000) + " ".repeat(1_000_000)));
                }
                stalled.add(api.sendRaw(api.rawHead("summaries", 1_000).replace("application/json", Form.TYPE)));
                api.post("summaries", JobApi.request("auto", "", Articles.ENGLISH))
                        .ok();

                for (Socket call : stalled) {
                    try (call) {
                        String reply = new BufferedReader(
                                        new InputStreamReader(call.getInputStream(), StandardCharsets.UTF_8))
                                .lines()
                                .collect(Collectors.joining(" "));
                        System.out.printf(
                                "After %d s: %s%n",
                                Duration.between(start, Instant.now()).toSeconds(),
                                reply.replaceFirst("(?<=^.{12}).*?(?=\\{)", " "));
                        assertThat(reply).contains("stalled");
                    }
                }
                Patience.until(
                        () -> assertThat(server.diagnose("Thread.print")).doesNotContain("RestApi"),
                        Duration.ofSeconds(3));
                System.out.printf(
                        "The client that read nothing was dropped within %d s.%n",
                        Duration.between(start, Instant.now()).toSeconds());
            }
            assertThat(api.get("jobs").ok().path("total").asInt()).isZero();
            showLog(server);
        }
    }

    @Test
    void sigtermUnderTheLoadOfTwoHundredClients() {
        Load load;
        try (Server server = new Server(precis)) {
            load = new Load(new Api(server), 200, 20);
            Patience.until(() -> assertThat(load.acknowledgedJobs()).isGreaterThan(1_000));
            Instant signal = Instant.now();
            server.close();
            System.out.printf(
                    "It stopped in %d ms.%n",
                    Duration.between(signal, Instant.now()).toMillis());
            load.close();
            showLog(server);
        }
        assertThat(load.refusals()).allSatisfy(reply -> reply.problem(503, "busy"));
        try (Server server = new Server(precis)) {
            load.assertNoneLost(new Api(server));
        }
        System.out.printf(
                "All %d acknowledged jobs succeeded; %d calls got 503.%n",
                load.acknowledgedJobs(), load.refusals().size());
    }

    private Path mount(Path point, String size) throws IOException {
        Programs.run(
                "mount",
                "-t",
                "tmpfs",
                "-o",
                "size=" + size,
                "tmpfs",
                Files.createDirectories(point).toString());
        mounts.push(point);
        return point;
    }

    /** Goes on for a while, since the server gives space back when it empties its log. */
    private static void fill(Path disk) throws IOException {
        try (OutputStream filler = new FileOutputStream(disk.resolve("filler").toFile(), true)) {
            for (int failures = 0; failures < 300; ) {
                try {
                    filler.write(new byte[4096]);
                } catch (IOException full) {
                    failures++;
                    LockSupport.parkNanos(10_000_000);
                }
            }
        }
    }

    private static void show(String what, Api.Reply refusal, String cause) {
        System.out.println(what + ": " + refusal.body());
        assertThat(refusal.json().path("detail").asText()).contains(cause);
    }

    private static void show(String what, Precis.Result command, String cause) {
        System.out.println(what + ": " + command.err().strip());
        assertThat(command.status()).isOne();
        assertThat(command.err()).contains(cause).hasLineCount(1);
    }

    private static void showLog(Server server) {
        server.output()
                .lines()
                .filter(line -> line.matches(".*(WARN|ERROR).*"))
                .forEach(line -> System.out.println("Log: " + line));
        assertThat(server.output()).doesNotContain("\tat ");
    }
}
