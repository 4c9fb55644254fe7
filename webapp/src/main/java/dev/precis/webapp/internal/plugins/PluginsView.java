package dev.precis.webapp.internal.plugins;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.upload.Upload;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.streams.UploadEvent;
import dev.precis.accounts.AuditLog;
import dev.precis.plugins.PluginInfo;
import dev.precis.runtime.Setting;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.pages.Feedback;
import dev.precis.webapp.internal.pages.Live;
import dev.precis.webapp.internal.pages.LiveTable;
import dev.precis.webapp.internal.pages.MainLayout;
import dev.precis.webapp.internal.pages.Moment;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.Uploads;
import dev.precis.webapp.internal.pages.Visitor;
import dev.precis.webapp.internal.pages.Words;
import java.io.InputStream;
import java.time.Duration;
import java.util.function.Supplier;

/** Uploads plug-ins, and shows what is installed, how it is doing and who changed it. */
@Route(value = "plugins", layout = MainLayout.class)
public final class PluginsView extends Div {
    private static final int CHANGES_SHOWN = 50;

    private final Services services;
    private final String actor = Visitor.name();
    private final Feedback feedback = new Feedback(this::refresh);
    private final LiveTable<PluginInfo> installed;
    private final LiveTable<AuditLog.Entry> changes = new LiveTable<AuditLog.Entry>(
                    entry -> entry, Words.of("plugins.changes.none"))
            .column(Words.of("plugins.changes.time"), "time", entry -> Moment.inUtc(entry.time()), Span::new)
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
                Parts.card(
                        new H1(Words.of("plugins.title")),
                        upload(),
                        Parts.hint(Words.of("plugins.trust")),
                        feedback,
                        installed),
                Parts.card(new H2(Words.of("plugins.changes")), changes));
        refresh();
        Live.every(this, Duration.ofSeconds(1), this::refresh);
    }

    private Upload upload() {
        Upload upload = new Upload((UploadEvent event) -> {
            try (InputStream jar = event.getInputStream()) {
                feedback.attempt(event.getUI(), () -> {
                    PluginInfo plugin = services.plugins().install(actor, jar);
                    return Words.of("plugins.serving", plugin.id() + " " + plugin.version());
                });
            }
        });
        Uploads.label(upload, Words.of("plugins.upload"), Words.of("plugins.drop"));
        upload.setMaxFileSize(services.settings().get(Setting.MAX_REQUEST_BYTES));
        upload.addFileRejectedListener(
                rejection -> feedback.failed(services.settings().limitExceeded(Setting.MAX_REQUEST_BYTES, "bytes")));
        upload.addAllFinishedListener(finished -> upload.clearFileList());
        return upload;
    }

    /** A plug-in may take seconds to start, which the page must not wait for. */
    private void carryOut(Supplier<String> change) {
        UI ui = UI.getCurrent();
        services.background().execute(() -> feedback.attempt(ui, change));
    }

    private void refresh() {
        installed.show(services.plugins().list());
        changes.show(services.auditLog().latest("plugin.", CHANGES_SHOWN));
    }
}
