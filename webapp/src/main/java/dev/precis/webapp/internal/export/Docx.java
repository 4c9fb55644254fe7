package dev.precis.webapp.internal.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes paragraphs as a Word document. That takes five small parts, and no library. */
final class Docx {
    private static final String WORD = "xmlns:w=\"http://schemas.openxmlformats.org/wordprocessingml/2006/main\"";
    private static final Pattern NOT_XML = Pattern.compile("[\\p{Cs}\\uFFFE\\uFFFF]");

    private static final String TYPES = """
            <Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
            <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
            <Override PartName="/word/document.xml"
             ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/>
            <Override PartName="/word/styles.xml"
             ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.styles+xml"/>
            </Types>""";

    private Docx() {}

    static void write(List<Outline.Paragraph> paragraphs, String language, OutputStream out) throws IOException {
        String body = paragraphs.stream().map(Docx::paragraph).collect(Collectors.joining());
        ZipOutputStream zip = new ZipOutputStream(out);
        part(zip, "[Content_Types].xml", TYPES);
        part(zip, "_rels/.rels", relationship("officeDocument", "word/document.xml"));
        part(zip, "word/_rels/document.xml.rels", relationship("styles", "styles.xml"));
        part(zip, "word/document.xml", "<w:document " + WORD + "><w:body>" + body + "</w:body></w:document>");
        part(zip, "word/styles.xml", styles(language));
        zip.close();
    }

    /** Escapes a line for XML or HTML. */
    static String escape(String line) {
        return NOT_XML.matcher(line)
                .replaceAll("\uFFFD")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }

    private static String paragraph(Outline.Paragraph paragraph) {
        String style = switch (paragraph.kind()) {
            case TITLE -> "Title";
            case HEADING -> "Heading1";
            case REMARK -> "Subtitle";
            case BODY -> "Normal";
        };
        return "<w:p><w:pPr><w:pStyle w:val=\"%s\"/></w:pPr><w:r><w:t>%s</w:t></w:r></w:p>"
                .formatted(style, escape(paragraph.text()));
    }

    /** Word takes a font, a size and a language for each of Latin, East Asian and complex scripts. */
    private static String styles(String language) {
        return """
                <w:styles %s><w:docDefaults>
                <w:rPrDefault><w:rPr>
                <w:rFonts w:ascii="Calibri" w:hAnsi="Calibri" w:eastAsia="Yu Gothic" w:cs="Nirmala UI"/>
                <w:sz w:val="22"/><w:szCs w:val="22"/><w:lang w:val="%s" w:eastAsia="ja-JP" w:bidi="hi-IN"/>
                </w:rPr></w:rPrDefault>
                <w:pPrDefault><w:pPr><w:spacing w:after="160" w:line="276" w:lineRule="auto"/></w:pPr></w:pPrDefault>
                </w:docDefaults>
                <w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/></w:style>
                <w:style w:type="paragraph" w:styleId="Title"><w:name w:val="Title"/>
                <w:rPr><w:b/><w:bCs/><w:sz w:val="36"/><w:szCs w:val="36"/></w:rPr></w:style>
                <w:style w:type="paragraph" w:styleId="Heading1"><w:name w:val="heading 1"/>
                <w:pPr><w:keepNext/><w:spacing w:before="320"/><w:outlineLvl w:val="0"/></w:pPr>
                <w:rPr><w:b/><w:bCs/><w:sz w:val="26"/><w:szCs w:val="26"/></w:rPr></w:style>
                <w:style w:type="paragraph" w:styleId="Subtitle"><w:name w:val="Subtitle"/>
                <w:rPr><w:color w:val="595959"/></w:rPr></w:style>
                </w:styles>""".formatted(WORD, Locale.forLanguageTag(language).toLanguageTag());
    }

    private static String relationship(String type, String target) {
        return """
                <Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
                <Relationship Id="rId1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/%s"
                 Target="%s"/></Relationships>""".formatted(type, target);
    }

    private static void part(ZipOutputStream zip, String name, String xml) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(("<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n" + xml).getBytes(UTF_8));
    }
}
