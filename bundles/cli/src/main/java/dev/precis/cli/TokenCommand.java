package dev.precis.cli;

import dev.precis.accounts.Tokens;
import dev.precis.accounts.Tokens.NewToken;
import dev.precis.accounts.Tokens.Token;
import dev.precis.runtime.Platform;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "token", description = "Creates, lists and revokes tokens for the REST API.")
final class TokenCommand {
    private final Platform platform;

    TokenCommand(Platform platform) {
        this.platform = platform;
    }

    @Command(name = "create", description = "Prints the secret of a new token. It is never shown again.")
    void create(
            @Parameters(paramLabel = "USER", description = "Whose rights the token has.") String user,
            @Option(names = "--label", paramLabel = "TEXT", defaultValue = "", description = "What it is for.")
                    String label,
            @Option(
                            names = "--days",
                            paramLabel = "N",
                            description = "How long it lasts. Default: max-token-days, or for ever.")
                    @Nullable
                    Integer days,
            @Mixin DataOption data)
            throws IOException {
        Duration life = days == null ? null : Duration.ofDays(days);
        NewToken made = tokens(data).create(Administration.actor(), user, label, life);
        Terminal.say("Created token " + made.token().id() + " for "
                + made.token().userName() + ". Its secret is shown only now.");
        Terminal.print(List.of(made.secret()));
    }

    @Command(
            name = "list",
            description = "Prints each token's id, user, times of creation and expiry, and label, with tabs between.")
    void list(@Mixin DataOption data) throws IOException {
        List<Token> tokens = tokens(data).list();
        if (tokens.isEmpty()) {
            Terminal.say("There are no tokens in " + data.folder().path() + ".");
        }
        Terminal.print(tokens.stream().map(TokenCommand::line).toList());
    }

    @Command(name = "revoke", description = "Ends a token at once, also in a running server.")
    void revoke(
            @Parameters(paramLabel = "ID", description = "The token's id, or its secret.") String id,
            @Mixin DataOption data) {
        tokens(data).revoke(Administration.actor(), id);
        Terminal.say("The token is revoked.");
    }

    private static String line(Token token) {
        return String.join(
                "\t",
                token.id(),
                token.userName(),
                token.created().toString(),
                Objects.toString(token.expires(), "never"),
                token.label());
    }

    private Tokens tokens(DataOption data) {
        return Administration.service(platform, data, Tokens.class);
    }
}
