package dev.precis.webapp.internal.rest;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.engine.SummaryOptions;
import dev.precis.intake.Source;
import dev.precis.intake.Submission;
import dev.precis.intake.TableOptions;
import dev.precis.runtime.Setting;
import dev.precis.runtime.TextRoom;
import dev.precis.webapp.internal.ModelAccess;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.TransferFaults;
import dev.precis.webapp.internal.UploadFolder;
import io.javalin.http.Context;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.MultiPart;
import org.eclipse.jetty.http.MultiPartConfig;
import org.eclipse.jetty.http.MultiPartFormData;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.Attributes;
import org.jspecify.annotations.Nullable;

/** A request as JSON or as a multipart form. Closing it deletes the form's files. */
final class RequestBody implements AutoCloseable {
    private static final String FORM = "multipart/form-data";
    private static final JsonMapper JSON = new JsonMapper();
    private static final int MOST_FILES = 1000;
    private static final int SHORT_BODY = 512 * 1024;
    private static final Map<String, String> EXTENSIONS =
            Map.of("application/zip", ".zip", "text/csv", ".csv", "text/tab-separated-values", ".tsv");
    private static final Submission NO_FIELDS =
            new Submission(List.of(), TableOptions.DEFAULTS, SummaryOptions.DEFAULTS);

    private final Context call;
    private final Services services;
    private @Nullable UploadFolder uploads;

    RequestBody(Context call, Services services) {
        this.call = call;
        this.services = services;
    }

    /**
     * Reads a body that is no request for a summary.
     *
     * @param shape what to ask for where it is something else
     */
    static <T> T as(Class<T> type, Context call, String shape) throws IOException {
        // The parser's own message could quote a password.
        PrecisException malformed = new PrecisException(ErrorCode.MALFORMED_REQUEST, "Send " + shape + ".");

        try {
            return Optional.ofNullable(JSON.readValue(call.req().getInputStream(), type))
                    .orElseThrow(() -> malformed);
        } catch (JsonProcessingException e) {
            throw malformed;
        }
    }

    Submission read() throws IOException {
        Submission submission = readByType();
        new ModelAccess(services, Caller.of(call)).check(submission.options());
        return submission;
    }

    private Submission readByType() throws IOException {
        String header = Objects.requireNonNullElse(call.contentType(), "application/json");
        String type = HttpField.stripParameters(header).toLowerCase(Locale.ROOT);
        if (type.equals("application/json") || type.endsWith("+json")) {
            return readJson(call.req().getInputStream());
        }
        if (type.equals(FORM)) {
            uploads = new UploadFolder();
            return readForm(header, uploads);
        }
        throw new PrecisException(
                ErrorCode.UNSUPPORTED_TYPE,
                "The body is sent as \"" + type + "\". Send JSON with \"Content-Type: application/json\", or files as "
                        + FORM + ".");
    }

    /** Returns a form's files, or else the whole body as one, which is named by its type. */
    List<Source.File> files() throws IOException {
        String type = Objects.requireNonNullElse(call.contentType(), "").toLowerCase(Locale.ROOT);
        if (type.startsWith(FORM)) {
            return read().sources().stream()
                    .filter(Source.File.class::isInstance)
                    .map(Source.File.class::cast)
                    .toList();
        }
        uploads = new UploadFolder();
        String extension = EXTENSIONS.getOrDefault(type.split(";", 2)[0].strip(), "");
        return List.of(uploads.receive("upload" + extension, call.req().getInputStream()));
    }

    @Override
    public void close() {
        if (uploads != null) {
            uploads.close();
        }
    }

    /** A long body goes to disk first. So a slow client takes no memory, and a request can wait its turn for some. */
    private Submission readJson(InputStream body) throws IOException {
        byte[] head = body.readNBytes(SHORT_BODY);
        if (head.length < SHORT_BODY) {
            return parse(new ByteArrayInputStream(head), head.length);
        }
        uploads = new UploadFolder();
        Path whole = uploads.receive(null, new SequenceInputStream(new ByteArrayInputStream(head), body))
                .path();
        return parse(Files.newInputStream(whole), Files.size(whole));
    }

    private Submission parse(InputStream json, long bytes) throws IOException {
        try (json) {
            TextRoom.expect(Math.min(bytes, services.settings().get(Setting.MAX_CHARACTERS)));
            return services.intake().parse(json);
        }
    }

    private Submission readForm(String header, UploadFolder folder) throws IOException {
        Submission fields = null;
        List<Source> files = new ArrayList<>();
        try (MultiPartFormData.Parts parts = parts(header, folder)) {
            for (MultiPart.Part part : parts) {
                if ("file".equals(part.getName())) {
                    Source.File file = folder.newFile(part.getFileName());
                    part.writeTo(file.path());
                    files.add(file);
                } else if ("request".equals(part.getName()) && fields == null) {
                    services.settings().checkLimit(Setting.MAX_REQUEST_BYTES, part.getLength(), "bytes");
                    fields = parse(Content.Source.asInputStream(part.getContentSource()), part.getLength());
                } else {
                    throw new PrecisException(
                            ErrorCode.MALFORMED_REQUEST,
                            "The form cannot take the part \"" + part.getName()
                                    + "\". Name each file's part \"file\", and put the other fields as JSON in one part named \"request\".");
                }
            }
        }
        return Objects.requireNonNullElse(fields, NO_FIELDS).plus(files);
    }

    private MultiPartFormData.Parts parts(String header, UploadFolder folder) throws IOException {
        // The servlet API's getParts would also copy every field into memory, and cap it at 200 kB.
        Request request = ServletContextRequest.getServletContextRequest(call.req());
        MultiPartConfig config = new MultiPartConfig.Builder()
                .location(folder.path())
                .useFilesForPartsWithoutFileName(true)
                .maxParts(MOST_FILES + 1)
                .maxSize(-1) // The server bounds every request's size.
                .maxPartSize(-1)
                .build();
        try {
            // Jetty would find a failed form among the request's own attributes, and log it as a fault of its own.
            return MultiPartFormData.getParts(request, new Attributes.Mapped(), header, config);
        } catch (RuntimeException e) {
            if (String.valueOf(e.getMessage()).contains("too many keys")) {
                throw new PrecisException(
                        ErrorCode.LIMIT_EXCEEDED,
                        "The form has more than " + MOST_FILES + " files. Send fewer at a time.",
                        e);
            }
            throw TransferFaults.stallOrDisk(e)
                    .orElseGet(() -> new PrecisException(
                            ErrorCode.MALFORMED_REQUEST,
                            "The multipart form is broken or cut short. Let your HTTP library write both the body and its Content-Type, which names the boundary.",
                            e));
        }
    }
}
