package dev.precis.webapp.internal.accounts;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.precis.accounts.Tokens;
import dev.precis.accounts.Tokens.Token;
import dev.precis.webapp.internal.pages.Badge;
import dev.precis.webapp.internal.pages.Confirm;
import dev.precis.webapp.internal.pages.LiveTable;
import dev.precis.webapp.internal.pages.Moment;
import dev.precis.webapp.internal.pages.RowButton;
import dev.precis.webapp.internal.pages.Visitor;
import dev.precis.webapp.internal.pages.Words;
import java.time.Instant;

/** One user's tokens, each with a button that revokes it. */
final class TokenTable extends Div {
    private final Tokens tokens;
    private final String user;
    private final Runnable revoked;
    private final LiveTable<Token> table = new LiveTable<>(Token::id, Words.of("access.tokens.none"))
            .column(Words.of("access.tokens.label"), "name", TokenTable::name, Span::new)
            .column("ID", "time", Token::id, Span::new)
            .column(Words.of("access.tokens.created"), "time", Token::created, Moment::new)
            .column(Words.of("access.tokens.expires"), "time", token -> token, TokenTable::expiry)
            .column("", "actions", token -> token, this::revokeButton);

    TokenTable(Tokens tokens, String user, Runnable revoked) {
        this.tokens = tokens;
        this.user = user;
        this.revoked = revoked;
        add(table);
        refresh();
    }

    void refresh() {
        table.show(tokens.of(user));
    }

    private Component revokeButton(Token token) {
        String verb = Words.of("access.tokens.revoke");
        return RowButton.of(
                verb,
                name(token),
                () -> Confirm.ask(
                        Words.of("access.tokens.revoke-question", name(token)),
                        Words.of("access.tokens.revoke-consequence"),
                        verb,
                        () -> {
                            tokens.revoke(Visitor.name(), token.id());
                            refresh();
                            revoked.run();
                        }));
    }

    private static String name(Token token) {
        return token.label().isEmpty() ? token.id() : token.label();
    }

    private static Component expiry(Token token) {
        return token.hasExpired(Instant.now())
                ? new Badge(Words.of("access.tokens.expired"), Badge.Tone.WARNING)
                : Moment.orNever(token.expires());
    }
}
