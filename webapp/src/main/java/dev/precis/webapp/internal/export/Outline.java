package dev.precis.webapp.internal.export;

import dev.precis.history.Note;
import dev.precis.webapp.internal.pages.Wording;
import dev.precis.webapp.internal.pages.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A summary as the paragraphs of a document, which each format then writes in its own way. */
final class Outline {
    private static final Pattern BREAKS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]+");

    /** What a paragraph is. */
    enum Kind {
        TITLE,
        HEADING,
        BODY,
        REMARK
    }

    /** Its text is one line. */
    record Paragraph(Kind kind, String text) {
        Paragraph {
            text = BREAKS.matcher(text).replaceAll(" ").strip();
        }
    }

    private Outline() {}

    static List<Paragraph> of(Note note) {
        List<Paragraph> paragraphs = new ArrayList<>(List.of(new Paragraph(Kind.TITLE, note.title())));
        if (!note.query().isEmpty()) {
            paragraphs.add(new Paragraph(Kind.REMARK, Words.of("history.focus", note.query())));
        }
        if (note.generated()) {
            paragraphs.add(new Paragraph(Kind.REMARK, Words.of("reader.generated")));
        }
        note.warnings().forEach(warning -> paragraphs.add(new Paragraph(Kind.REMARK, Words.explain(warning))));
        for (Note.Sentence sentence : note.sentences()) {
            String place = Wording.place(sentence, note);
            paragraphs.add(new Paragraph(Kind.BODY, sentence.text() + (place.isEmpty() ? "" : " (" + place + ")")));
        }
        for (Note.Aspect aspect : note.aspects()) {
            paragraphs.add(new Paragraph(
                    Kind.HEADING, aspect.name() + ": " + Words.of("digest.raised", aspect.reviews(), aspect.outOf())));
            aspect.summary().lines().forEach(line -> paragraphs.add(new Paragraph(Kind.BODY, line)));
        }
        addSection(paragraphs, Words.of("reader.key-phrases"), note.keyPhrases());
        addSection(paragraphs, Words.of("history.sources"), note.sources());
        return paragraphs;
    }

    private static void addSection(List<Paragraph> paragraphs, String heading, List<String> lines) {
        if (!lines.isEmpty()) {
            paragraphs.add(new Paragraph(Kind.HEADING, heading));
            lines.forEach(line -> paragraphs.add(new Paragraph(Kind.BODY, line)));
        }
    }
}
