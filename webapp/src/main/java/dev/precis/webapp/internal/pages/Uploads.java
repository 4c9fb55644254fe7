package dev.precis.webapp.internal.pages;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.upload.Upload;
import com.vaadin.flow.component.upload.UploadI18N;

/** What every upload area has in common. */
public final class Uploads {
    private Uploads() {}

    /** Labels an upload area, and translates what it says of a file under way. */
    public static void label(Upload upload, String button, String dropHint) {
        String failed = Words.of("pages.upload.failed");
        upload.setUploadButton(new Button(button));
        upload.setDropLabel(new Span(dropHint));
        upload.setI18n(new UploadI18N()
                .setFile(new UploadI18N.File()
                        .setRemove(Words.of("pages.cancel"))
                        .setRetry(Words.of("pages.retry")))
                .setError(new UploadI18N.Error()
                        .setFileIsTooBig(Words.of("pages.upload.too-large"))
                        .setTooManyFiles(Words.of("pages.upload.too-many")))
                .setUploading(new UploadI18N.Uploading()
                        .setStatus(new UploadI18N.Uploading.Status()
                                .setConnecting(Words.of("pages.upload.waiting"))
                                .setHeld(Words.of("pages.upload.waiting"))
                                .setStalled(Words.of("pages.upload.waiting"))
                                .setProcessing(Words.of("pages.upload.processing")))
                        .setRemainingTime(new UploadI18N.Uploading.RemainingTime()
                                .setPrefix(Words.of("pages.upload.time-left") + " ")
                                .setUnknown("…"))
                        .setError(new UploadI18N.Uploading.Error()
                                .setForbidden(failed)
                                .setServerUnavailable(failed)
                                .setUnexpectedServerError(failed))));
    }
}
