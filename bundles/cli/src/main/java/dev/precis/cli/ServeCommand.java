package dev.precis.cli;

import dev.precis.accounts.Accounts;
import dev.precis.accounts.AuditLog;
import dev.precis.plugins.Plugins;
import dev.precis.runtime.BundleGroup;
import dev.precis.runtime.Platform;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import dev.precis.runtime.WebEndpoint;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Runs the server: the pages and the REST API.")
final class ServeCommand implements Callable<Integer> {
    private final Platform platform;
    private final Map<Setting<?>, String> flags = new HashMap<>();

    @Mixin
    private ClusterFlags cluster = new ClusterFlags();

    @Mixin
    private DataOption data = new DataOption();

    ServeCommand(Platform platform) {
        this.platform = platform;
    }

    @Option(names = "--host", paramLabel = "ADDRESS", description = "The address to listen on. Default: 127.0.0.1.")
    void host(String host) {
        flags.put(Setting.HOST, host);
    }

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port to listen on; 0 takes a free one. Default: 8080.")
    void port(int port) {
        flags.put(Setting.PORT, String.valueOf(port));
    }

    @Option(
            names = "--local-workers",
            paramLabel = "N",
            description = "How much to work on at once; with 0, jobs wait for a worker. Default: the number of cores.")
    void localWorkers(int workers) {
        flags.put(Setting.LOCAL_WORKERS, String.valueOf(workers));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Settings settings = data.settings(cluster.plus(flags));
        settings.dataFolder().create();
        try (Closeable lock = settings.dataFolder().lock()) {
            platform.start(settings, BundleGroup.ENGINE, BundleGroup.ACCOUNTS, BundleGroup.SERVER);
            platform.service(Plugins.class).watch();
            URI address = platform.service(WebEndpoint.class).address();
            platform.service(Accounts.class)
                    .newSetupSecret()
                    .ifPresent(secret -> Terminal.say("Open this one-time link to create the administrator: "
                            + settings.get(Setting.PUBLIC_URL).orElse(address).resolve("setup?secret=" + secret)));
            platform.service(AuditLog.class).note(Administration.actor(), "server.start", address.toString(), "");
            Terminal.say("Precis is ready at " + address);
            platform.awaitShutdown();
        }
        return ExitCode.OK;
    }
}
