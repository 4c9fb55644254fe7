package dev.precis.webapp.internal.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.server.VaadinServletResponse;
import com.vaadin.flow.server.streams.DownloadEvent;
import com.vaadin.flow.server.streams.DownloadHandler;
import dev.precis.api.ErrorCode;
import dev.precis.webapp.internal.Problems;
import jakarta.servlet.http.HttpServletResponse;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLEncoder;
import java.util.regex.Pattern;

/** Links to files that are written when they are asked for. */
public final class Download {
    private static final Pattern UNFIT_FOR_A_NAME = Pattern.compile("[^\\p{L}\\p{M}\\p{N}_-]+");
    private static final int LONGEST_NAME = 60;

    /** The status on which Jetty drops the connection. */
    private static final int BREAK_OFF = -1;

    private Download() {}

    /** The content of a download. It is written without the session's lock. */
    @FunctionalInterface
    public interface Writing {
        void writeTo(OutputStream out) throws IOException;
    }

    public static Anchor link(String label, String fileName, String mediaType, Writing content) {
        DownloadHandler handler = event -> Words.runFor(event.getUI(), () -> {
            event.setContentType(mediaType);
            event.getResponse().setHeader("Cache-Control", "no-store");
            event.getResponse().setHeader("Content-Disposition", disposition(fileName));
            try {
                OutputStream out = new BufferedOutputStream(event.getOutputStream());
                content.writeTo(out);
                // Only on success: a closed stream tells the browser that the file is whole.
                out.close();
            } catch (IOException browserGone) {
                fail(event, ErrorCode.INTERNAL);
            } catch (RuntimeException failure) {
                fail(event, Problems.explain(failure).code());
            }
        });
        return new Anchor(handler, label);
    }

    /** Makes a name of the first words of any text, which every file system takes. */
    public static String fileName(String text, String extension) {
        String name = Wording.firstWords(
                UNFIT_FOR_A_NAME.matcher(text).replaceAll(" ").strip(), LONGEST_NAME);
        return (name.isEmpty() ? "summary" : name) + "." + extension;
    }

    private static void fail(DownloadEvent event, ErrorCode code) {
        HttpServletResponse response = ((VaadinServletResponse) event.getResponse()).getHttpServletResponse();
        try {
            response.sendError(response.isCommitted() ? BREAK_OFF : code.httpStatus());
        } catch (IOException browserGone) {
            // There is nobody to tell.
        }
    }

    /** Returns the header that names a download, as RFC 6266 has it for any script. */
    private static String disposition(String fileName) {
        return "attachment; filename*=UTF-8''"
                + URLEncoder.encode(fileName, UTF_8).replace("+", "%20");
    }
}
