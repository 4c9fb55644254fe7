package dev.precis.webapp.internal.pages;

import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.router.RouterLink;
import dev.precis.accounts.Accounts;
import dev.precis.webapp.internal.Services;

/** Where the link that a new server prints leads: creates the first administrator, and signs them in. */
@Route("setup")
public final class SetupView extends Main implements BeforeEnterObserver, HasDynamicTitle {
    private final Services services;

    SetupView(Services services) {
        this.services = services;
        setClassName("door");
    }

    @Override
    public void beforeEnter(BeforeEnterEvent navigation) {
        String secret = navigation
                .getLocation()
                .getQueryParameters()
                .getSingleParameter("secret")
                .orElse("");
        Accounts accounts = services.accounts();
        removeAll();
        if (accounts.isSetupSecret(secret)) {
            CredentialsForm form = new CredentialsForm(
                    Words.of("access.setup.create"),
                    (name, password) -> Visitor.signIn(accounts.setUp(secret, name, password), services.settings()));
            add(
                    MainLayout.brand(),
                    new H1(Words.of("access.setup.welcome")),
                    new Paragraph(Words.of("access.setup.choose")),
                    form.focused().forNewPassword());
        } else {
            add(
                    MainLayout.brand(),
                    new H1(Words.of("access.setup.used")),
                    new Paragraph(Words.of("access.setup.used-hint")),
                    new RouterLink(Words.of("access.sign-in"), SignInView.class));
        }
    }

    @Override
    public String getPageTitle() {
        return Words.title("access.setup.title");
    }
}
