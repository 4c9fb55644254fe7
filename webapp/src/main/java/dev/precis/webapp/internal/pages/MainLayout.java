package dev.precis.webapp.internal.pages;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HasElement;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Header;
import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.component.html.Nav;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.RouterLayout;
import com.vaadin.flow.router.RouterLink;
import dev.precis.accounts.User;

/** The header above each view that needs a sign-in: the views that the user may open, and the way out. */
public final class MainLayout extends Div implements RouterLayout, HasDynamicTitle {
    private final Main content = new Main();
    private String title = "Precis";

    public MainLayout() {
        User user = Visitor.user().orElseThrow();
        Nav menu = new Nav();
        for (Page page : Page.values()) {
            if (page.admits(user)) {
                page.menuLabel().ifPresent(label -> menu.add(new RouterLink(Words.of(label), page.view())));
            }
        }
        Button signOut = new Button(Words.of("pages.sign-out"), click -> Visitor.signOut());
        signOut.addThemeVariants(ButtonVariant.LUMO_TERTIARY);
        setClassName("frame");
        add(new Header(brand(), menu, styled("user", new Span(user.name())), signOut), content);
    }

    static Component brand() {
        return styled("brand", new Span("Precis"));
    }

    @Override
    public void showRouterLayoutContent(HasElement view) {
        content.getElement().appendChild(view.getElement());
        title = Page.of(view.getClass())
                .flatMap(Page::menuLabel)
                .map(Words::title)
                .orElse("Precis");
    }

    /** Titles the tab as the menu names the view. A view with a title of its own is asked first. */
    @Override
    public String getPageTitle() {
        return title;
    }
}
