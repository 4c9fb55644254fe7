package dev.precis.cli;

import dev.precis.jobs.RemoteWorker;
import dev.precis.runtime.BundleGroup;
import dev.precis.runtime.DataFolder;
import dev.precis.runtime.Platform;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(name = "worker", description = "Joins a server and does its work. SIGTERM drains it.")
final class WorkerCommand implements Callable<Integer> {
    private final Platform platform;
    private final Map<Setting<?>, String> flags = new HashMap<>();

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it before the call.
    private CommandSpec spec;

    @Mixin
    private ClusterFlags cluster = new ClusterFlags();

    @Mixin
    private DataOption data = new DataOption();

    WorkerCommand(Platform platform) {
        this.platform = platform;
    }

    @Option(names = "--join", paramLabel = "HOST:PORT", description = "The server's cluster host and cluster port.")
    void join(String server) {
        flags.put(Setting.JOIN, server);
    }

    @Option(names = "--name", paramLabel = "NAME", description = "What the Workers page calls it.")
    void name(String name) {
        flags.put(Setting.WORKER_NAME, name);
    }

    @Option(
            names = "--slots",
            paramLabel = "N",
            description = "How much to work on at once. Default: the number of cores.")
    void slots(int slots) {
        flags.put(Setting.SLOTS, String.valueOf(slots));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Settings settings = data.settings(cluster.plus(flags));
        if (settings.get(Setting.CLUSTER_KEY).isEmpty()
                || settings.get(Setting.JOIN).isEmpty()) {
            throw new ParameterException(spec.commandLine(), "A worker needs --cluster-key FILE and --join HOST:PORT.");
        }
        settings.dataFolder().create();
        // It takes on its server's plug-ins and models, so it must not work on those of a server on this machine.
        for (int number = 1; ; number++) {
            DataFolder own = new DataFolder(
                    Files.createDirectories(settings.dataFolder().path().resolve("workers/" + number)));
            Optional<Closeable> free = own.tryLock();
            if (free.isPresent()) {
                try (Closeable lock = free.get()) {
                    work(settings.in(own));
                    return ExitCode.OK;
                }
            }
        }
    }

    private void work(Settings settings) throws InterruptedException {
        platform.start(settings, BundleGroup.ENGINE);
        RemoteWorker worker = new RemoteWorker(settings, platform);
        platform.beforeShutdown(worker::drain);
        worker.run();
        platform.awaitShutdown();
    }
}
