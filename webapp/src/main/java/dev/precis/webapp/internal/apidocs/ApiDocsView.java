package dev.precis.webapp.internal.apidocs;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.dependency.JavaScript;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.router.Route;
import dev.precis.accounts.Tokens;
import dev.precis.engine.ReplyJson;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.pages.MainLayout;
import dev.precis.webapp.internal.pages.Notice;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.Visitor;
import dev.precis.webapp.internal.pages.Words;
import dev.precis.webapp.internal.rest.OpenApi;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Swagger UI over the API's description. All of it comes from this server. */
@Route(value = "api-docs", layout = MainLayout.class)
@StyleSheet(ApiDocsView.SWAGGER + "swagger-ui.css")
@StyleSheet("context://assets/api-docs.css")
@JavaScript(ApiDocsView.SWAGGER + "swagger-ui-bundle.js")
@JavaScript("context://assets/api-docs.js")
public final class ApiDocsView extends Div {
    /** The version is that of the pom. */
    static final String SWAGGER = "context://webjars/swagger-ui/5.35.1/";

    private static final Duration TRIAL = Duration.ofHours(1);
    private static final String TRIAL_LABEL = "API page";

    private final Tokens tokens;
    private final Div swagger = styled("swagger", new Div());
    private final Notice done = Notice.forSuccess();

    public ApiDocsView(Services services) {
        tokens = services.tokens();
        OpenApi api = services.openApi();
        swagger.getElement().setAttribute("lang", "en");
        swagger.getElement()
                .executeJs("precisApi.show(this, $0)", api.document().toString());
        addClassNames("stack", "api-docs");
        add(Parts.card(
                new H1(Words.of("access.api.title")),
                List.of(
                        Parts.download(
                                Words.of("access.api.download"),
                                "openapi.json",
                                out -> ReplyJson.write(api.document(), out)),
                        Parts.primary(Words.of("access.api.authorize"), this::authorize)),
                Parts.hint(Words.of("access.api.hint")),
                done,
                swagger));
    }

    private void authorize() {
        String user = Visitor.name();
        tokens.of(user).stream()
                .filter(old -> old.label().equals(TRIAL_LABEL) && old.hasExpired(Instant.now()))
                .forEach(old -> tokens.revoke(user, old.id()));
        swagger.getElement()
                .executeJs(
                        "this.swagger.preauthorizeApiKey('token', $0)",
                        tokens.create(user, user, TRIAL_LABEL, TRIAL).secret());
        done.show(Words.of("access.api.authorized"));
    }
}
