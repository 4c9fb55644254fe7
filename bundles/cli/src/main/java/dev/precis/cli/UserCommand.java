package dev.precis.cli;

import dev.precis.accounts.Account;
import dev.precis.accounts.Accounts;
import dev.precis.accounts.Role;
import dev.precis.accounts.User;
import dev.precis.runtime.Platform;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "user", description = "Adds, lists, changes and removes users.")
final class UserCommand {
    private static final String PASSWORD = "Asks for the password, or takes the first line of standard input.";

    private final Platform platform;

    UserCommand(Platform platform) {
        this.platform = platform;
    }

    @Command(
            name = "add",
            description = {"Adds a user.", PASSWORD})
    void add(
            @Parameters(paramLabel = "NAME", description = "The name to sign in with.") String name,
            @Option(
                            names = "--role",
                            paramLabel = "ROLE",
                            defaultValue = "reader",
                            description = "reader (the default), manager or admin.")
                    Role role,
            @Mixin DataOption data)
            throws IOException {
        User user = accounts(data).add(Administration.actor(), name, PasswordPrompt.read(), role);
        Terminal.say("Added " + user.name() + " with the role " + user.role().id() + ".");
    }

    @Command(
            name = "list",
            description = "Prints each user's name, role, state and way of signing in, with tabs between.")
    void list(@Mixin DataOption data) throws IOException {
        List<Account> users = accounts(data).list();
        if (users.isEmpty()) {
            Terminal.say("There are no users in " + data.folder().path() + ".");
        }
        Terminal.print(users.stream().map(UserCommand::line).toList());
    }

    @Command(
            name = "reset-password",
            description = {"Sets a new password, and signs the user's browsers out.", PASSWORD})
    void resetPassword(
            @Parameters(paramLabel = "NAME", description = "Whose password to set.") String name,
            @Mixin DataOption data)
            throws IOException {
        accounts(data).resetPassword(Administration.actor(), name, PasswordPrompt.read());
        Terminal.say("The password of " + name + " is changed. Their tokens still work.");
    }

    @Command(name = "set-role", description = "Changes a user's role, and signs their browsers out.")
    void setRole(
            @Parameters(paramLabel = "NAME", description = "Whose role to change.") String name,
            @Parameters(paramLabel = "ROLE", description = "reader, manager or admin.") Role role,
            @Mixin DataOption data) {
        accounts(data).setRole(Administration.actor(), name, role);
        Terminal.say(name + " has the role " + role.id() + ".");
    }

    @Command(name = "disable", description = "Shuts a user out: ends their sessions and deletes their tokens.")
    void disable(
            @Parameters(paramLabel = "NAME", description = "Whom to disable.") String name, @Mixin DataOption data) {
        accounts(data).setEnabled(Administration.actor(), name, false);
        Terminal.say(name + " is disabled, and their sessions and tokens have ended.");
    }

    @Command(name = "enable", description = "Lets a disabled user sign in again.")
    void enable(@Parameters(paramLabel = "NAME", description = "Whom to enable.") String name, @Mixin DataOption data) {
        accounts(data).setEnabled(Administration.actor(), name, true);
        Terminal.say(name + " can sign in.");
    }

    @Command(name = "remove", description = "Deletes a user for good, with their tokens, jobs and saved summaries.")
    void remove(@Parameters(paramLabel = "NAME", description = "Whom to remove.") String name, @Mixin DataOption data) {
        accounts(data).remove(Administration.actor(), name);
        Terminal.say(name + " is removed.");
    }

    private static String line(Account user) {
        return String.join(
                "\t",
                user.name(),
                user.role().id(),
                user.enabled() ? "enabled" : "disabled",
                user.singleSignOn() ? "sign-on" : "password");
    }

    private Accounts accounts(DataOption data) {
        return Administration.service(platform, data, Accounts.class);
    }
}
