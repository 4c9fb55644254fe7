package dev.precis.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precis.engine.ReplyJson;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.regex.Pattern;

/** The standard streams, in UTF-8 whatever the locale. */
final class Terminal {
    static final PrintWriter OUT = new PrintWriter(System.out, true, UTF_8);
    static final PrintWriter ERR = new PrintWriter(System.err, true, UTF_8);

    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}&&[^\\n\\t]]");

    private Terminal() {}

    /** Prints a message to standard error. */
    static void say(String message) {
        ERR.println(inert(message));
    }

    /** Prints a command's result to standard output. */
    static void print(List<String> lines) throws IOException {
        OutputStream out = results();
        for (String line : lines) {
            out.write((line + "\n").getBytes(UTF_8));
        }
        out.flush();
    }

    static void printJson(Object value) throws IOException {
        OutputStream out = results();
        ReplyJson.write(value, out);
        out.write('\n');
        out.flush();
    }

    /** Returns standard output as a stream that, unlike {@link System#out}, reports a full disk or a closed pipe. */
    static OutputStream results() {
        return new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16);
    }

    /** Returns text without the control characters by which a document could give a terminal commands. */
    static String inert(String text) {
        return CONTROLS.matcher(text).replaceAll("\uFFFD");
    }
}
