package dev.precis.parser;

import static dev.precis.api.ErrorCode.EMPTY_INPUT;
import static dev.precis.api.ErrorCode.UNREADABLE_FILE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Web pages, Markdown and subtitles. */
class MarkupTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "The council opened the new pumping station on Monday, two years later than it had promised.",
                "नगर निगम ने सोमवार को शहर में नई जल आपूर्ति योजना शुरू की।",
                "市は月曜日、新しいポンプ場の運用を始めた。"
            })
    void aNewsPageGivesAllOfItsArticleAndNothingElse(String sentence) {
        Read read = Read.of("https://news.example/7", """
                <html><title>Water | The Daily</title><body class="has-sidebar"><form>
                <div id=top><h1><a href=/>The Daily</a></h1><ul><li><a href=/a>World</a><li><a href=/b>Sport</a></ul></div>
                <div id=onetrust-banner><p>We and our partners store information on your device.</p></div>
                <div class="layout with-sidebar"><div><h1>Water</h1>
                <div><p>@<sup><a href="#n1">[1]</a></sup></p><p class=wp-caption-text>The station at dawn.</p>
                <h2>Costs</h2><p>Also read: <a href=/8>Another story about something else</a></p></div>
                <div class=promo><p>Subscribe today.</p></div><div>@<br><br>@</div>
                <div id=comments><p>I disagree, strongly, with all of this, and I want everybody to know it.</p></div></div>
                <div><div><a href=/9>Something happened</a><p>A teaser of that story.</p></div></div></div></form>
                """.replace("@", sentence));

        assertThat(read.title).isEqualTo("Water");
        assertThat(read.blocks()).containsExactly(sentence, "# Costs", sentence, sentence);
    }

    @Test
    void readabilityFindsAnArticleThatNothingMarks() {
        String paragraph =
                "The station, which cost four million, lifts water from the river, filters it and sends it to town.";
        Read read = Read.of(
                "page",
                "<html><title>Water - The Daily</title><div><div>Sign in</div><div>Open all day.</div></div><div><div>"
                        + ("<p>" + paragraph).repeat(8));

        assertThat(read.title).isEqualTo("Water");
        assertThat(read.blocks()).hasSize(8).containsOnly(paragraph);
    }

    @Test
    void japaneseIsJoinedWithoutSpacesOrRuby() {
        String page = "<p>明日は<ruby>倉庫<rt>そうこ</rt></ruby>が\n休みなので、<br>月曜に届きます。</p>";

        assertThat(Read.of("a", page).text).isEqualTo("明日は倉庫が休みなので、月曜に届きます。");
    }

    @Test
    void aCharsetIsTakenFromTheHeaderOrThePage() {
        Charset windows = Charset.forName("windows-31j");
        String text = "㈱青葉は休み。";

        assertThat(Read.of("a", ("<p>" + text).getBytes(windows), "text/html; charset=Shift_JIS", Read.LIMITS).text)
                .isEqualTo(text);
        assertThat(Read.of("a", ("<meta charset=shift_jis><p>" + text).getBytes(windows)).text)
                .isEqualTo(text);
        assertThat(Read.refusal("a", ("<meta charset=utf-8><p>" + text).getBytes(windows), UNREADABLE_FILE))
                .contains("UTF-8");
    }

    @Test
    void aPageThatWasSavedAgainAsUtf8IsReadSoWhateverItNames() {
        assertThat(Read.of("a", "<meta charset=iso-8859-1><p>The café’s roof leaks.").text)
                .isEqualTo("The café’s roof leaks.");
    }

    @Test
    void aLinkInPreformattedTextStaysInItsSentence() {
        assertThat(Read.of("a.html", "<html><pre>The <a href=/ferry>ferry</a> is late.\n\nIt sails at noon.</pre>")
                        .blocks())
                .containsExactly("The ferry is late.", "It sails at noon.");
    }

    @Test
    void aPageThatOnlyAScriptWouldFillIsRefused() {
        byte[] page = "<!doctype html><title>App</title><noscript>Enable scripts.</noscript><div id=root></div>"
                .getBytes(UTF_8);

        assertThat(Read.refusal("a", page, EMPTY_INPUT)).contains("script", "paste");
    }

    @Test
    void markdownLosesItsSyntaxCodeAndNotes() {
        Read read = Read.of("a.md", """
                ---
                title: "Ferries"
                ---
                - [Fares](#fares)

                ## Fares

                A **return** [ticket](https://example.org) costs
                ~~five~~ six pounds.[^1] ![A ticket](ticket.png)

                ```
                fare --return
                ```

                1. Pay on board.

                | Day | Fare |
                | --- | ---- |
                | Mon | 6    |

                [^1]: Prices of 2026.
                """);

        assertThat(read.title).isEqualTo("Ferries");
        assertThat(read.blocks()).containsExactly("# Fares", "A return ticket costs six pounds.", "- Pay on board.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Table 2: Staff by year.",
                "Fig. 3 The quay",
                "図1 倉庫の配置",
                "चित्र 2: नई पाइपलाइन",
                "Source: Port Authority",
                "Source: Figures compiled by the port.",
                "Figure 4 - the quay at dawn.",
                "Photo: The mayor is greeted at the quay.",
                "Fares . . . . . . 12",
                "© 2026 The Daily.",
                "## 参考文献\n\n港湾局 (2024). 年次報告。",
                "## संदर्भ\n\n1. वार्षिक रिपोर्ट।"
            })
    void captionsNoticesAndReferencesStayOut(String other) {
        assertThat(Read.of("a.md", "Fares rose.\n\n" + other).text).isEqualTo("Fares rose.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Table 2 shows the staff.",
                "Table 1-A shows the staff.",
                "Table 5 - the one by the window - was booked all week.",
                "Exhibit 3—a letter from the bank—proves the fraud.",
                "Sources: The minister will resign on Monday.",
                "Source: The bank froze his accounts and dismissed the manager.",
                "स्रोत: मंत्री सोमवार को इस्तीफा देंगे।",
                "図1に配置を示す。",
                "चित्र 2 में नई पाइपलाइन दिखाई गई है।",
                "We use cookies in the cheesecake.",
                "Copyright law changed in 2026.",
                "## References\n\nAsk each applicant for two."
            })
    void sentencesThatResembleThemStay(String other) {
        assertThat(Read.of("a.md", "Fares rose.\n\n" + other).text)
                .isEqualTo("Fares rose.\n\n" + other.replace("##", "#"));
    }

    @Test
    void aFileOfNothingButShortLinesKeepsThem() {
        assertThat(Read.of("a.md", "Milk\n\nEggs\n\nTea\n\nRice").blocks())
                .containsExactly("Milk", "Eggs", "Tea", "Rice");
    }

    @Test
    void cuesAreJoinedIntoRunningText() {
        Read read = Read.of("talk", """
                1
                00:00:01,000 --> 00:00:03,000
                {\\an8}<i>The ferry first sailed in</i>

                2
                00:00:03,100 --> 00:00:05,000
                1998
                and never stopped. [applause]

                3
                00:00:09,000 --> 00:00:11,000
                - Was it ever late?
                - Twice.
                """.replace("\n", "\r\n"));

        assertThat(read.blocks())
                .containsExactly("The ferry first sailed in 1998 and never stopped.", "Was it ever late? Twice.");
    }

    @Test
    void unpunctuatedRollingCaptionsBreakAtPauses() {
        Read read = Read.of("talk", """
                WEBVTT - 説明会

                NOTE 下書き

                opening
                00:01.000 --> 00:02.000 align:start
                <v 司会>新しい倉庫は

                00:02.000 --> 00:04.000
                新しい倉庫は
                <00:02.500><c>四月に開きます</c>

                00:05.000 --> 00:06.000
                研修は Q&amp;A から始めます
                """);

        assertThat(read.blocks()).containsExactly("新しい倉庫は四月に開きます", "研修は Q&A から始めます");
    }

    @Test
    void marksThatOnlyServeTheDisplayAreDropped() {
        String cues =
                "1\n00:00:01,000 --> 00:00:02,000\nThe site floods...\n\n2\n00:00:02,000 --> 00:00:03,000\n...every winter.\n";

        assertThat(Read.of("a.srt", cues).text).isEqualTo("The site floods every winter.");
        assertThat(Read.of("a.md", "> [!NOTE]\n> Staff stay.\n\n- [x] Sign the lease\n")
                        .blocks())
                .containsExactly("Staff stay.", "- Sign the lease");
    }
}
