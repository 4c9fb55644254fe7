package dev.precis.webapp.internal.reader;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.upload.Upload;
import com.vaadin.flow.server.streams.UploadEvent;
import dev.precis.api.PrecisException;
import dev.precis.intake.Source;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import dev.precis.webapp.internal.pages.Notice;
import dev.precis.webapp.internal.pages.RowButton;
import dev.precis.webapp.internal.pages.Uploads;
import dev.precis.webapp.internal.pages.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes files into the draft, and lists them. */
final class FileDrop extends Div {
    private static final String UNDER_WAY = "element.files.length";
    private static final String FILE_NAME = "event.detail.file.name";

    private final Settings settings;
    private final Draft draft;
    private final Notice error = Notice.forErrors();
    private final Div list = new Div();
    private final Map<Source.File, Notice> errors = new LinkedHashMap<>();
    private boolean uploading;
    private @Nullable Runnable waiting;

    /** It also takes files dropped anywhere on the page, and a paste that is too long for the text field. */
    FileDrop(Settings settings, Draft draft, Component textField) {
        this.settings = settings;
        this.draft = draft;
        Upload upload = new Upload(this::receive);
        Uploads.label(upload, Words.of("reader.files.choose"), Words.of("reader.files.drop"));
        upload.setMaxFileSize(settings.get(Setting.MAX_REQUEST_BYTES));
        upload.addFileRejectedListener(rejection -> refuse(tooLarge(rejection.getFileName())));
        upload.getElement()
                .addEventListener(
                        "upload-error",
                        event -> refuse(
                                event.getEventData().getString(FILE_NAME) + ": " + Words.of("pages.upload.failed")))
                .addEventData(FILE_NAME);
        upload.getElement()
                .addEventListener(
                        "files-changed",
                        event -> setUploading(event.getEventData().getNumber(UNDER_WAY) > 0))
                .addEventData(UNDER_WAY);
        addAttachListener(attach -> upload.getElement()
                .executeJs(
                        "precis.listOnlyRunningUploads(this); precis.feedUpload(this, $0, $1)",
                        textField.getElement(),
                        Words.of("pages.pasted-text")));
        draft.files.forEach(this::list);
        setClassName("files");
        add(
                styled("label", new Span(Words.of("reader.files"))),
                upload,
                list,
                error,
                styled("hint", new Span(Words.of("reader.files.hint"))));
    }

    List<Source.File> files() {
        return draft.files.stream().map(Draft.Attachment::file).toList();
    }

    /** Runs an action now, or once the files under way have all arrived. */
    void afterUploads(Runnable action) {
        waiting = action;
        setUploading(uploading);
    }

    /** Shows a failure under the file that it names, or returns false where it names none. */
    boolean showError(PrecisException failure) {
        Optional<Notice> named = errors.entrySet().stream()
                .filter(entry -> failure.getMessage().startsWith(entry.getKey().name() + ":"))
                .map(Map.Entry::getValue)
                .findFirst();
        named.ifPresent(notice -> notice.show(failure));
        return named.isPresent();
    }

    void clearErrors() {
        error.clear();
        errors.values().forEach(Notice::clear);
    }

    private void setUploading(boolean underWay) {
        uploading = underWay;
        Runnable action = waiting;
        if (!underWay && action != null) {
            waiting = null;
            action.run();
        }
    }

    /** A summary of the other files would pass for one of all. */
    private void refuse(String message) {
        waiting = null;
        error.show(message);
    }

    /** Runs on the upload's own thread, without the session's lock. */
    private void receive(UploadEvent event) throws IOException {
        Source.File file = draft.folder.receive(event.getFileName(), event.getInputStream());
        long size = Files.size(file.path());
        event.getUI().accessSynchronously(() -> accept(new Draft.Attachment(file, size)));
    }

    private void accept(Draft.Attachment arrived) {
        if (arrived.size()
                        + draft.files.stream().mapToLong(Draft.Attachment::size).sum()
                > settings.get(Setting.MAX_REQUEST_BYTES)) {
            draft.folder.delete(arrived.file());
            refuse(tooLarge(arrived.file().name()));
        } else {
            draft.files.add(arrived);
            list(arrived);
        }
    }

    private void list(Draft.Attachment attachment) {
        Source.File file = attachment.file();
        Notice ownError = Notice.forErrors();
        Div row = styled("file", new Div(styled("name", new Span(file.name()))));
        row.add(
                RowButton.of(Words.of("pages.remove"), file.name(), () -> {
                    draft.files.remove(attachment);
                    draft.folder.delete(file);
                    errors.remove(file);
                    list.remove(row);
                }),
                ownError);
        errors.put(file, ownError);
        list.add(row);
    }

    private String tooLarge(String name) {
        return Words.explain(
                settings.limitExceeded(Setting.MAX_REQUEST_BYTES, "bytes").about(name));
    }
}
