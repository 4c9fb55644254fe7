package dev.precis.webapp.internal.plugins;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.upload.Upload;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.streams.UploadEvent;
import dev.precis.accounts.AuditLog;
import dev.precis.plugins.PluginInfo;
import dev.precis.runtime.Setting;
import dev.precis.webapp.internal.Problems;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.pages.Live;
import dev.precis.webapp.internal.pages.LiveTable;
import dev.precis.webapp.internal.pages.MainLayout;
import dev.precis.webapp.internal.pages.Notice;
import dev.precis.webapp.internal.pages.Uploads;
import dev.precis.webapp.internal.pages.Visitor;
import dev.precis.webapp.internal.pages.Words;
import java.io.InputStream;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.function.Supplier;

/** Uploads plug-ins, and shows what is installed, how it is doing and who changed it. */
@Route(value = "plugins", layout = MainLayout.class)
public final class PluginsView extends Div {
    private static final int CHANGES_SHOWN = 50;
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final Services services;
    private final String actor = Visitor.name();
    private final Notice done = Notice.forSuccess();
    private final Notice error = Notice.forErrors();
    private final LiveTable<PluginInfo> installed;
    private final LiveTable<AuditLog.Entry> changes = new LiveTable<AuditLog.Entry>(
                    entry -> entry, Words.of("plugins.changes.none"))
            .column(Words.of("plugins.changes.time"), "time", entry -> TIME.format(entry.time()), Span::new)
            .text(Words.of("plugins.changes.who"), AuditLog.Entry::actor)
            .text(
                    Words.of("plugins.changes.action"),
                    entry -> Words.supplied(entry.action(), entry.action().replace("plugin.", "")))
            .text(Words.of("plugins.plug-in"), AuditLog.Entry::subject)
            .column(Words.of("plugins.changes.versions"), "detail", AuditLog.Entry::detail, Span::new);

    public PluginsView(Services services) {
        this.services = services;
        installed = PluginTable.create(new PluginActions(services.plugins(), actor, this::carryOut));
        setClassName("stack");
        add(
                styled(
                        "card",
                        new Section(
                                styled("heading", new Div(new H1(Words.of("plugins.title")))),
                                upload(),
                                styled("hint", new Div(Words.of("plugins.trust"))),
                                done,
                                error,
                                installed)),
                styled("card", new Section(styled("heading", new Div(new H2(Words.of("plugins.changes")))), changes)));
        refresh();
        Live.every(this, Duration.ofSeconds(1), this::refresh);
    }

    private Upload upload() {
        Upload upload = new Upload((UploadEvent event) -> {
            try (InputStream jar = event.getInputStream()) {
                attempt(event.getUI(), () -> {
                    PluginInfo plugin = services.plugins().install(actor, jar);
                    return Words.of("plugins.serving", plugin.id() + " " + plugin.version());
                });
            }
        });
        Uploads.label(upload, Words.of("plugins.upload"), Words.of("plugins.drop"));
        upload.setMaxFileSize(services.settings().get(Setting.MAX_REQUEST_BYTES));
        upload.addFileRejectedListener(
                rejection -> error.show(services.settings().limitExceeded(Setting.MAX_REQUEST_BYTES, "bytes")));
        upload.addAllFinishedListener(finished -> upload.clearFileList());
        return upload;
    }

    /** A plug-in may take seconds to start, which the page must not wait for. */
    private void carryOut(Supplier<String> change) {
        UI ui = UI.getCurrent();
        services.background().execute(() -> attempt(ui, change));
    }

    private void attempt(UI ui, Supplier<String> change) {
        Words.runFor(ui, () -> {
            try {
                report(ui, done, change.get());
            } catch (RuntimeException failure) {
                report(ui, error, Words.explain(Problems.explain(failure)));
            }
        });
    }

    private void report(UI ui, Notice notice, String message) {
        ui.accessLater(
                        () -> {
                            done.clear();
                            error.clear();
                            notice.show(message);
                            refresh();
                        },
                        () -> {})
                .run();
    }

    private void refresh() {
        installed.show(services.plugins().list());
        changes.show(services.auditLog().latest("plugin.", CHANGES_SHOWN));
    }
}
