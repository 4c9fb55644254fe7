package dev.precis.webapp.internal.accounts;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Code;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import com.vaadin.flow.component.radiobutton.RadioGroupVariant;
import com.vaadin.flow.component.textfield.TextField;
import dev.precis.runtime.Setting;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.pages.FormDialog;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.Words;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** Makes, lists and revokes a user's own tokens. */
final class TokenCard extends Div {
    private static final int FOR_EVER = Integer.MAX_VALUE;
    private static final int USUAL_DAYS = 90;

    private final Services services;
    private final String user;
    private final Div secret = new Div();
    private final TokenTable table;

    TokenCard(Services services, String user) {
        this.services = services;
        this.user = user;
        table = new TokenTable(services.tokens(), user, secret::removeAll);
        secret.getElement().setAttribute("role", "status");
        add(Parts.card(
                new H2(Words.of("access.tokens.title")),
                List.of(Parts.primary(Words.of("access.tokens.new"), this::create)),
                Parts.hint(Words.of("access.tokens.hint")),
                secret,
                table));
    }

    private void create() {
        int longest = services.settings().get(Setting.MAX_TOKEN_DAYS).orElse(FOR_EVER);
        TextField label = new TextField(Words.of("access.tokens.label"));
        label.setHelperText(Words.of("access.tokens.label-hint"));
        label.setAutofocus(true);
        RadioButtonGroup<Integer> days = new RadioButtonGroup<>(Words.of("access.tokens.life"));
        days.addThemeVariants(RadioGroupVariant.LUMO_VERTICAL);
        days.setItems(Stream.of(7, 30, USUAL_DAYS, 365, FOR_EVER)
                .map(choice -> Math.min(choice, longest))
                .distinct()
                .toList());
        days.setItemLabelGenerator(choice ->
                choice == FOR_EVER ? Words.of("access.tokens.for-ever") : Words.of("access.tokens.days", choice));
        days.setValue(Math.min(USUAL_DAYS, longest));
        FormDialog.open(
                Words.of("access.tokens.new"),
                Words.of("access.tokens.create"),
                () -> {
                    Duration life = days.getValue() == FOR_EVER ? null : Duration.ofDays(days.getValue());
                    showOnce(services.tokens()
                            .create(user, user, label.getValue().strip(), life)
                            .secret());
                    table.refresh();
                },
                label,
                days);
    }

    private void showOnce(String text) {
        Code code = new Code(text);
        Button copy = new Button(Words.of("access.tokens.copy"));
        // A browser lets only its own handler of a click copy.
        copy.getElement()
                .executeJs(
                        "this.onclick = () => precis.copy($0) && (this.textContent = $1)",
                        text,
                        Words.of("access.tokens.copied"));
        secret.removeAll();
        secret.add(styled("secret", new Div(new Div(Words.of("access.tokens.once")), code, copy)));
    }
}
