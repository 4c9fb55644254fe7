package dev.precis.webapp.internal.pages;

import com.vaadin.flow.component.Component;
import dev.precis.accounts.Role;
import dev.precis.accounts.User;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.accounts.AccountView;
import dev.precis.webapp.internal.accounts.AuditView;
import dev.precis.webapp.internal.accounts.UsersView;
import dev.precis.webapp.internal.apidocs.ApiDocsView;
import dev.precis.webapp.internal.examples.ExamplesView;
import dev.precis.webapp.internal.history.HistoryView;
import dev.precis.webapp.internal.history.SavedView;
import dev.precis.webapp.internal.jobs.JobsView;
import dev.precis.webapp.internal.jobs.WorkersView;
import dev.precis.webapp.internal.models.CorporaView;
import dev.precis.webapp.internal.models.CorpusView;
import dev.precis.webapp.internal.models.LeaderboardView;
import dev.precis.webapp.internal.models.ModelsView;
import dev.precis.webapp.internal.overview.OverviewView;
import dev.precis.webapp.internal.plugins.PluginsView;
import dev.precis.webapp.internal.reader.CompareView;
import dev.precis.webapp.internal.reader.ReaderView;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Every view, and who may open it. A view that is not listed here has no address. */
enum Page {
    SIGN_IN(SignInView.class, SignInView::new, null, null),
    SETUP(SetupView.class, SetupView::new, null, null),
    READER(ReaderView.class, ReaderView::new, Role.READER, "reader.title"),
    COMPARE(CompareView.class, CompareView::new, Role.READER, "reader.compare.title"),
    HISTORY(HistoryView.class, HistoryView::new, Role.READER, "history.title"),
    SAVED(SavedView.class, SavedView::new, Role.READER, null),
    JOBS(JobsView.class, JobsView::new, Role.READER, "jobs.title"),
    ACCOUNT(AccountView.class, AccountView::new, Role.READER, "access.account.title"),
    API_DOCS(ApiDocsView.class, ApiDocsView::new, Role.READER, "access.api.title"),

    OVERVIEW(OverviewView.class, OverviewView::new, Role.ADMIN, "overview.title"),
    USERS(UsersView.class, UsersView::new, Role.ADMIN, "access.users.title"),
    AUDIT(AuditView.class, AuditView::new, Role.ADMIN, "access.audit.title"),
    WORKERS(WorkersView.class, WorkersView::new, Role.ADMIN, "jobs.workers.title"),
    CORPORA(CorporaView.class, CorporaView::new, Role.MANAGER, "models.corpora.title"),
    CORPUS(CorpusView.class, CorpusView::new, Role.MANAGER, null),
    MODELS(ModelsView.class, ModelsView::new, Role.MANAGER, "models.title"),
    LEADERBOARD(LeaderboardView.class, LeaderboardView::new, Role.MANAGER, "models.leaderboard.title"),
    EXAMPLES(ExamplesView.class, ExamplesView::new, Role.MANAGER, "examples.title"),
    PLUGINS(PluginsView.class, PluginsView::new, Role.ADMIN, "plugins.title");

    private final Class<? extends Component> view;

    @SuppressWarnings("ImmutableEnumChecker") // Always a constructor.
    private final Function<Services, Component> constructor;

    private final @Nullable Role role;
    private final @Nullable String menuLabel;

    /**
     * Lists a view, whose {@code @Route} gives its address.
     *
     * @param role the least role that it needs, or null where it is open to anyone
     * @param menuLabel the key in {@link Words} of its title and its link in the header, or null for none
     */
    Page(
            Class<? extends Component> view,
            Function<Services, Component> constructor,
            @Nullable Role role,
            @Nullable String menuLabel) {
        this.view = view;
        this.constructor = constructor;
        this.role = role;
        this.menuLabel = menuLabel;
    }

    static Optional<Page> of(Class<?> view) {
        return Arrays.stream(values()).filter(page -> page.view == view).findAny();
    }

    Class<? extends Component> view() {
        return view;
    }

    Component create(Services services) {
        return constructor.apply(services);
    }

    boolean isForEveryUser() {
        return role == Role.READER;
    }

    Optional<String> menuLabel() {
        return Optional.ofNullable(menuLabel);
    }

    /** Says whether a user, or with null somebody who has not signed in, may open it. */
    boolean admits(@Nullable User user) {
        return role == null || (user != null && user.has(role));
    }
}
