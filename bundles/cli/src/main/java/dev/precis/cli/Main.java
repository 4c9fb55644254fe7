package dev.precis.cli;

import dev.precis.api.PrecisException;
import dev.precis.runtime.FileErrors;
import dev.precis.runtime.Platform;
import java.io.IOException;
import java.util.function.ToIntFunction;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** What the launcher calls with the arguments. It answers with the exit status. */
@Component(service = ToIntFunction.class, property = "precis.main=true")
@Command(
        name = "precis",
        description = "Summarizes English, Hindi and Japanese documents.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        usageHelpAutoWidth = true,
        sortOptions = false)
public final class Main implements ToIntFunction<String[]> {
    private final Platform platform;
    private final String version;

    @Activate
    public Main(@Reference Platform platform, BundleContext context) {
        this.platform = platform;
        this.version = context.getBundle().getVersion().toString();
    }

    @Override
    public int applyAsInt(String[] arguments) {
        CommandLine command = new CommandLine(this);
        command.getCommandSpec().version("Precis " + version);
        return command.addSubcommand(new ServeCommand(platform))
                .addSubcommand(new SummarizeCommand(platform))
                .addSubcommand(new BatchCommand(platform))
                .addSubcommand(new EvaluateCommand(platform))
                .addSubcommand(new TrainCommand(platform))
                .addSubcommand(new ModelCommand(platform))
                .addSubcommand(new PluginCommand(platform))
                .addSubcommand(new ClusterKeyCommand())
                .addSubcommand(new WorkerCommand(platform))
                .addSubcommand(new UserCommand(platform))
                .addSubcommand(new TokenCommand(platform))
                .addSubcommand(new CompletionCommand())
                .addSubcommand(new BackupCommand())
                .addSubcommand(new RestoreCommand(platform))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOut(Terminal.OUT)
                .setErr(Terminal.ERR)
                .setParameterExceptionHandler((failure, given) -> wrongUse(failure))
                .setExecutionExceptionHandler((failure, failed, parsed) -> failed(failure))
                .execute(arguments);
    }

    private static int wrongUse(ParameterException failure) {
        CommandLine command = failure.getCommandLine();
        Terminal.say("precis: " + failure.getMessage());
        if (command.getSubcommands().isEmpty()) {
            CommandLine.UnmatchedArgumentException.printSuggestions(failure, Terminal.ERR);
            Terminal.say("See \"" + command.getCommandSpec().qualifiedName() + " --help\".");
        } else {
            command.usage(Terminal.ERR);
        }
        return ExitCode.USAGE;
    }

    private static int failed(Exception failure) throws Exception {
        if (failure instanceof IOException disk) {
            Terminal.say("precis: " + FileErrors.fileAndReason(disk));
        } else if (failure instanceof PrecisException) {
            Terminal.say("precis: " + failure.getMessage());
        } else {
            throw failure;
        }
        return ExitCode.SOFTWARE;
    }
}
