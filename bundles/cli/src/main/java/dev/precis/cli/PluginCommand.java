package dev.precis.cli;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.plugins.PluginInfo;
import dev.precis.plugins.PluginOrder;
import dev.precis.plugins.Plugins;
import dev.precis.runtime.BundleGroup;
import dev.precis.runtime.Platform;
import dev.precis.runtime.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "plugin",
        description = "Installs and manages algorithms and language packs, with or without a running server.",
        subcommands = NewPluginCommand.class)
final class PluginCommand {
    private static final String ID = "The plug-in's id, as \"precis plugin list\" shows it.";

    private final Platform platform;

    PluginCommand(Platform platform) {
        this.platform = platform;
    }

    @Command(name = "install", description = "Installs or upgrades a plug-in. Its code runs with the server's rights.")
    void install(
            @Parameters(paramLabel = "JAR", description = "The plug-in's bundle.") Path jar, @Mixin DataOption data)
            throws IOException, InterruptedException {
        if (!Files.isRegularFile(jar) || !Files.isReadable(jar)) {
            throw new PrecisException(ErrorCode.NOT_FOUND, jar + " is not a file that you can read.");
        }
        order(PluginOrder.Action.INSTALL, jar.toAbsolutePath().toString(), data);
    }

    @Command(
            name = "list",
            description = "Prints each plug-in's id, version, state, origin and what it offers, with tabs between.")
    void list(@Mixin DataOption data) throws IOException, InterruptedException {
        order(PluginOrder.Action.LIST, "", data);
    }

    @Command(name = "rollback", description = "Goes back to the version before the current one.")
    void rollBack(@Parameters(paramLabel = "ID", description = ID) String id, @Mixin DataOption data)
            throws IOException, InterruptedException {
        order(PluginOrder.Action.ROLLBACK, id, data);
    }

    @Command(name = "disable", description = "Takes a plug-in out of service, and keeps its versions.")
    void disable(@Parameters(paramLabel = "ID", description = ID) String id, @Mixin DataOption data)
            throws IOException, InterruptedException {
        order(PluginOrder.Action.DISABLE, id, data);
    }

    @Command(name = "enable", description = "Puts a disabled plug-in back in service.")
    void enable(@Parameters(paramLabel = "ID", description = ID) String id, @Mixin DataOption data)
            throws IOException, InterruptedException {
        order(PluginOrder.Action.ENABLE, id, data);
    }

    @Command(name = "remove", description = "Deletes every uploaded version of a plug-in.")
    void remove(@Parameters(paramLabel = "ID", description = ID) String id, @Mixin DataOption data)
            throws IOException, InterruptedException {
        order(PluginOrder.Action.REMOVE, id, data);
        Terminal.say("Removed " + id + ".");
    }

    /** Prints the plug-ins that the order concerned, as they are afterwards. */
    private void order(PluginOrder.Action action, String subject, DataOption data)
            throws IOException, InterruptedException {
        Settings settings = data.settings();
        settings.dataFolder().create();
        List<PluginInfo> plugins = new PluginOrder(action, subject, Administration.actor())
                .deliver(settings.dataFolder(), () -> {
                    platform.start(settings, BundleGroup.ENGINE, BundleGroup.ACCOUNTS);
                    return platform.service(Plugins.class);
                });
        Terminal.print(plugins.stream().map(PluginCommand::line).toList());
        plugins.stream()
                .filter(plugin -> plugin.problem() != null)
                .forEach(plugin -> Terminal.say(plugin.id() + ": " + plugin.problem()));
    }

    private static String line(PluginInfo plugin) {
        return String.join(
                "\t",
                plugin.id(),
                plugin.version(),
                word(plugin.state()),
                word(plugin.origin()),
                plugin.describeOffers());
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
