package dev.precis.webapp.internal.pages;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.AnchorTarget;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.VaadinServletRequest;
import com.vaadin.flow.server.VaadinSession;
import dev.precis.accounts.SignIn;
import dev.precis.runtime.Setting;
import dev.precis.webapp.internal.Services;
import java.util.Optional;

/** Offers single sign-on where it is set up, and asks for a name and a password. */
@Route("sign-in")
public final class SignInView extends Main implements BeforeEnterObserver, HasDynamicTitle {
    private final Services services;
    private final Notice refusal = Notice.forErrors();
    private final CredentialsForm form = new CredentialsForm(Words.of("access.sign-in"), this::signIn);

    SignInView(Services services) {
        this.services = services;
        setClassName("door");
        add(MainLayout.brand(), new H1(Words.of("access.sign-in")), refusal);
        if (services.settings().get(Setting.OIDC_ISSUER).isPresent()) {
            // Providers refuse to be shown in a frame.
            Anchor signOn = new Anchor("sign-on", Words.of("access.sign-on"), AnchorTarget.TOP);
            signOn.setRouterIgnore(true);
            add(
                    styled("submit", signOn),
                    styled("or", new Div(Words.of("access.or-password"))),
                    styled("second", form));
        } else {
            add(form.focused(), styled("hint", new Paragraph(Words.of("access.no-account"))));
        }
    }

    @Override
    public void beforeEnter(BeforeEnterEvent navigation) {
        Sessions.takeRefusal(VaadinSession.getCurrent().getSession()).ifPresent(refusal::show);
        if (Visitor.user().isPresent()) {
            navigation.forwardTo(Page.READER.view());
        }
    }

    @Override
    public String getPageTitle() {
        return Words.title("access.sign-in");
    }

    private void signIn(String name, String password) {
        refusal.clear();
        String address = services.clientAddress().of(VaadinServletRequest.getCurrent());
        services.passwordLimit().spend(address);
        Optional<SignIn> signIn = services.signIns().withPassword(name, password, address);
        if (signIn.isPresent()) {
            services.passwordLimit().refund(address);
            Visitor.signIn(signIn.get(), services.settings());
        } else {
            form.refuse(Words.of("access.wrong-password"));
        }
    }
}
