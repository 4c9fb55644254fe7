package dev.precis.webapp.internal.pages;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HasElement;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Header;
import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Nav;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.RouterLayout;
import com.vaadin.flow.router.RouterLink;
import dev.precis.accounts.User;
import java.util.EnumSet;
import java.util.Set;

/** The header above each view that needs a sign-in: the views that the user may open, and the way out. */
public final class MainLayout extends Div implements RouterLayout, HasDynamicTitle {
    private static final Set<Page> DAILY = EnumSet.range(Page.READER, Page.JOBS);

    private final Main content = new Main();
    private String title = "Precis";

    public MainLayout() {
        User user = Visitor.user().orElseThrow();
        Nav daily = new Nav();
        Menu manage = new Menu(Words.of("pages.manage"));
        Menu own = styled("own", new Menu(user.name()));
        own.getSummary().addClassName("user");
        for (Page page : Page.values()) {
            if (page.admits(user) && page.menuLabel().isPresent()) {
                RouterLink link = new RouterLink(Words.of(page.menuLabel().orElseThrow()), page.view());
                if (DAILY.contains(page)) {
                    daily.add(link);
                } else {
                    (page.isForEveryUser() ? own : manage).add(link);
                }
            }
        }
        if (!manage.isEmpty()) {
            daily.add(manage);
        }
        own.add(new NativeButton(Words.of("pages.sign-out"), click -> Visitor.signOut()));
        content.getElement().setAttribute("tabindex", "-1");
        setClassName("frame");
        add(
                new Header(
                        styled("skip", new NativeButton(Words.of("pages.skip"))),
                        name(),
                        daily,
                        Preferences.menu(),
                        own),
                content);
    }

    /** Returns the top of a page that has no header. */
    static Component brand() {
        return styled("masthead", new Div(name(), Preferences.menu()));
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

    private static Component name() {
        return styled("brand", new Span("Precis"));
    }
}
