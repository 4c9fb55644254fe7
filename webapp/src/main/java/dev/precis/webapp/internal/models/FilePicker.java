package dev.precis.webapp.internal.models;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.upload.Upload;
import com.vaadin.flow.server.streams.UploadEvent;
import com.vaadin.flow.server.streams.UploadHandler;
import dev.precis.intake.Source;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import dev.precis.webapp.internal.BodyLimits;
import dev.precis.webapp.internal.UploadFolder;
import dev.precis.webapp.internal.pages.Live;
import dev.precis.webapp.internal.pages.Notice;
import dev.precis.webapp.internal.pages.Uploads;
import dev.precis.webapp.internal.pages.Words;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes one file, which stays on the server until the next one comes or the page is closed. */
final class FilePicker extends Div {
    private final UploadFolder folder = new UploadFolder();
    private final Consumer<Source.File> onFile;
    private Source.@Nullable File file;

    FilePicker(String label, Settings settings, Consumer<Source.File> onFile) {
        this.onFile = onFile;
        UploadHandler handler = new UploadHandler() {
            @Override
            public void handleUploadRequest(UploadEvent event) throws IOException {
                receive(event);
            }

            @Override
            public String getUrlPostfix() {
                return BodyLimits.LARGE_UPLOAD;
            }
        };
        Upload upload = new Upload(handler);
        // Upload gives every handler's address the same ending just before the response, so this must come after that.
        upload.getElement()
                .getNode()
                .runWhenAttached(ui -> ui.beforeClientResponse(
                        upload, context -> upload.getElement().setAttribute("target", handler)));
        Notice error = Notice.forErrors();
        Uploads.label(upload, label, Words.of("models.drop"));
        upload.setMaxFileSize(settings.get(Setting.MAX_BATCH_BYTES));
        upload.addFileRejectedListener(
                rejection -> error.show(settings.limitExceeded(Setting.MAX_BATCH_BYTES, "bytes")));
        upload.addAttachListener(attach -> upload.getElement().executeJs("precis.listOnlyRunningUploads(this)"));
        Live.whenGone(this, folder::close);
        add(upload, error);
    }

    Optional<Source.File> file() {
        return Optional.ofNullable(file);
    }

    /** Runs on the upload's own thread, without the session's lock. */
    private void receive(UploadEvent event) throws IOException {
        Source.File received = folder.receive(event.getFileName(), event.getInputStream());
        event.getUI().accessSynchronously(() -> {
            file().ifPresent(folder::delete);
            file = received;
            onFile.accept(received);
        });
    }
}
