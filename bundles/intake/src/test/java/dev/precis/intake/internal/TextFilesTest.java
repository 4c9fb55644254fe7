package dev.precis.intake.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precis.engine.Document;
import dev.precis.engine.Origin;
import dev.precis.intake.Progress;
import dev.precis.intake.Source;
import dev.precis.intake.TableOptions;
import dev.precis.runtime.Setting;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UTF-8          | The café’s roof leaks, so the staff eat in the hall.
            windows-1252   | The café’s roof leaks — “again”, they say. It’s £40 to mend.
            x-UTF-16LE-BOM | पुस्तकालय सोमवार को बंद रहेगा।
            UTF-16         | 図書室は来月から土曜日も開く。
            windows-31j    | ㈱若葉商会は①の荷物を送った。その荷物は翌朝届いた。
            EUC-JP         | 図書室は来月から土曜日も開く。利用には社員証が必要です。
            ISO-2022-JP    | 図書室は来月から土曜日も開く。
            windows-31j    | Please ask 田中 about the ferry.
            windows-31j    | Please ask 山田 or 林 about the ferry. It costs 100円.
            windows-31j    | The order from ABC商事 is due in 2024年3月.
            windows-31j    | 本日休業。
            windows-31j    | The sign for 容 is on the door.
            windows-31j    | The order from ABC社 is late.
            EUC-JP         | The order from ABC社 is late.
            windows-1252   | They took fruit —e.g. figs.
            EUC-JP         | The sign says 本日休業 in red.
            windows-1252   | It’s closed, and they don’t say why.
            windows-1252   | The 1990’s were cold: 2°C, and coal cost £40.
            windows-1252   | Un élément de la direction générale
            windows-1252   | The staff eat at the café
            windows-1251   | Паром на остров отменили после шторма, и жители остались дома до утра.
            """)
    void readsTheEncodingsThatPeopleSave(String encoding, String text) {
        Intakes intake = new Intakes(folder, Map.of());

        assertThat(intake.texts(intake.file("NOTE.TXT", text.getBytes(Charset.forName(encoding))), ""))
                .containsExactly(text);
    }

    @Test
    void validUtf8IsNeverTakenForAnotherCharset() {
        Intakes intake = new Intakes(folder, Map.of());
        String coloured = "\u001b[32m" + "नगर निगम ने सोमवार को शहर में नई जल आपूर्ति योजना शुरू की। ".repeat(5);

        assertThat(intake.texts(intake.file("log.txt", coloured), "")).containsExactly(coloured);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"The café’s roof leaks — “again”, they say.", "पुस्तकालय सोमवार को बंद रहेगा।", "図書室は来月から土曜日も開く。"
            })
    void utf8WithALineInAnotherEncodingIsRefusedAndNotGarbled(String text) {
        Intakes intake = new Intakes(folder, Map.of());
        ByteArrayOutputStream mixed = new ByteArrayOutputStream();
        mixed.writeBytes(text.getBytes(StandardCharsets.UTF_8));
        mixed.writeBytes("\nIt’s late.".getBytes(Charset.forName("windows-1252")));

        assertThatThrownBy(() -> intake.texts(intake.file("note.txt", mixed.toByteArray()), ""))
                .hasMessageContaining("mixes several text encodings");
    }

    @Test
    void formFeedsNumberThePages() {
        Intakes intake = new Intakes(folder, Map.of());
        Source printed = intake.file("printed.txt", "One.\fTwo.\f\fFour.");

        Origin origin = intake.intake()
                .documents(List.of(printed), TableOptions.DEFAULTS, Progress.NONE)
                .get(0)
                .origin();

        assertThat(Stream.of(0, 5, 11).map(origin::pageAt)).containsExactly(1, 2, 4);
    }

    @Test
    void refusesAFileThatUnpacksTooFar() throws IOException {
        Intakes intake = new Intakes(folder, Map.of());
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (Writer out = new OutputStreamWriter(new GZIPOutputStream(packed), StandardCharsets.UTF_8)) {
            out.write("The hall is open. ".repeat(600_000));
        }

        assertThatThrownBy(() -> intake.texts(intake.file("note.txt.gz", packed.toByteArray()), ""))
                .hasMessageContainingAll("note.txt.gz", "100 times");
    }

    @Test
    void aStrayNulDoesNotMakeTextBinary() {
        Intakes intake = new Intakes(folder, Map.of());

        assertThat(intake.texts(intake.file("note.txt", "The hall is open.\0\n"), ""))
                .hasSize(1);
    }

    @Test
    void dropsAByteOrderMark() {
        Intakes intake = new Intakes(folder, Map.of());

        assertThat(intake.texts(intake.file("note", "\uFEFFThe hall is open."), ""))
                .containsExactly("The hall is open.");
    }

    @Test
    void namesTheBadFileOfSeveral() {
        Intakes intake = new Intakes(folder, Map.of(Setting.MAX_CHARACTERS, "30"));
        Source good = intake.file("good.txt", "The hall is open.");
        Function<Source, List<Document>> beside =
                bad -> intake.intake().documents(List.of(good, bad), TableOptions.DEFAULTS, Progress.NONE);

        assertThatThrownBy(() -> beside.apply(intake.file("blank.txt", " \n")))
                .hasMessageStartingWith("blank.txt: It is empty");
        assertThatThrownBy(() -> beside.apply(new Source.File("gone.txt", folder.resolve("gone.txt"))))
                .hasMessageContainingAll("gone.txt", "no such file");
        assertThatThrownBy(() -> beside.apply(intake.file("more.txt", "The yard is closed.")))
                .hasMessageContainingAll("more.txt", "more than 30 characters");
    }
}
