package dev.precis.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "completion", description = "Prints the script that completes commands and options in bash and zsh.")
final class CompletionCommand implements Runnable {
    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it before the call.
    private CommandSpec spec;

    @Override
    public void run() {
        Terminal.OUT.print(AutoComplete.bash("precis", spec.root().commandLine()));
        Terminal.OUT.flush();
    }
}
