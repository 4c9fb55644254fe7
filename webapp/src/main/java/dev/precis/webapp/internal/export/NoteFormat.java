package dev.precis.webapp.internal.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precis.engine.ReplyJson;
import dev.precis.history.Note;
import dev.precis.webapp.internal.pages.Download;
import dev.precis.webapp.internal.pages.Menu;
import dev.precis.webapp.internal.pages.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The files that one summary can be exported as. */
public enum NoteFormat {
    DOCX("docx", "application/vnd.openxmlformats-officedocument.wordprocessingml.document"),
    TEXT("txt", "text/plain; charset=utf-8"),
    MARKDOWN("md", "text/markdown; charset=utf-8"),
    JSON("json", "application/json");

    /** What has a meaning anywhere in a line of Markdown, and what starts a list or a rule. */
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]#|~$]|^[-+=]|(?<=^\\d{1,9})[.)]");

    private final String extension;
    private final String mediaType;

    NoteFormat(String extension, String mediaType) {
        this.extension = extension;
        this.mediaType = mediaType;
    }

    public static Menu menu(Note note) {
        Menu menu = new Menu(Words.of("pages.export"));
        for (NoteFormat format : values()) {
            menu.add(Download.link(
                    Words.name("history.format", format),
                    Download.fileName(note.title(), format.extension),
                    format.mediaType,
                    out -> format.write(note, out)));
        }
        return menu;
    }

    void write(Note note, OutputStream out) throws IOException {
        switch (this) {
            case DOCX -> Docx.write(Outline.of(note), note.language(), out);
            case TEXT -> out.write(join(note, NoteFormat::plain, "\n"));
            case MARKDOWN -> out.write(join(note, NoteFormat::markdown, "\n\n"));
            case JSON -> ReplyJson.write(note, out);
        }
    }

    private static byte[] join(Note note, Function<Outline.Paragraph, String> writer, String between) {
        return Outline.of(note).stream()
                .map(writer)
                .collect(Collectors.joining(between, "", "\n"))
                .getBytes(UTF_8);
    }

    private static String plain(Outline.Paragraph paragraph) {
        return switch (paragraph.kind()) {
            case TITLE, REMARK -> paragraph.text() + "\n";
            case HEADING -> "\n" + paragraph.text();
            case BODY -> paragraph.text();
        };
    }

    private static String markdown(Outline.Paragraph paragraph) {
        String text = Docx.escape(MARKUP.matcher(paragraph.text()).replaceAll("\\\\$0"));
        return switch (paragraph.kind()) {
            case TITLE -> "# " + text;
            case HEADING -> "## " + text;
            case REMARK -> "> " + text;
            case BODY -> text;
        };
    }
}
