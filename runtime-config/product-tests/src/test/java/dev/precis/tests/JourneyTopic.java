package dev.precis.tests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.precis.tests.Precis.PASSWORD;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A reader's way from a text to their history, in each language. */
abstract class JourneyTopic extends PageTopic {
    JourneyTopic(Portal portal) {
        super(portal);
    }

    private static final String TITLE = "=1+1 <img src=x onerror=alert(1)> \"*x*\"";

    /** A language, a text in it, a word of its first sentence, and what the pages call things. */
    enum Reader {
        EN(
                Articles.ENGLISH,
                "BRIDGE",
                "What would you like summarized?",
                "Text",
                "Save",
                "History",
                "Search",
                "Word document",
                "Delete"),
        HI(
                Articles.HINDI,
                "पुल",
                "किसका सारांश चाहिए?",
                "पाठ",
                "सहेजें",
                "इतिहास",
                "खोजें",
                "Word दस्तावेज़",
                "मिटाएँ"),
        JA(Articles.JAPANESE, "橋", "何を要約しますか？", "テキスト", "保存", "履歴", "検索", "Word 文書", "削除");

        final String code = name().toLowerCase(Locale.ROOT);
        final String article;
        final String word;
        final String heading;
        final String text;
        final String save;
        final String history;
        final String search;
        final String docx;
        final String delete;

        Reader(
                String article,
                String word,
                String heading,
                String text,
                String save,
                String history,
                String search,
                String docx,
                String delete) {
            this.article = article;
            this.word = word;
            this.heading = heading;
            this.text = text;
            this.save = save;
            this.history = history;
            this.search = search;
            this.docx = docx;
            this.delete = delete;
        }
    }

    @ParameterizedTest
    @EnumSource
    void aReaderSummarizesSavesFindsExportsAndDeletes(Reader reader) throws IOException {
        try (Browser.Window own = portal.browser().open(portal.address(), reader.code)) {
            Page tab = own.page();
            tab.locator("input[name=username]").fill(Portal.READER);
            tab.locator("input[name=password]").fill(PASSWORD);
            tab.keyboard().press("Enter");
            assertThat(tab.locator("h1")).hasText(reader.heading);
            assertThat(tab.locator("html")).hasAttribute("lang", reader.code);

            own.field(reader.text).fill(reader.article);
            tab.keyboard().press("Control+Enter");
            assertThat(tab.locator(".summary")).hasAttribute("lang", reader.code);
            assertThat(tab.locator(".output")).isFocused();
            List<String> summary = tab.locator(".sentence .words").allTextContents();
            assertThat(tab.locator(".source mark").allTextContents()).hasSize(3).isEqualTo(summary);
            tab.locator(".sentence").last().press("Enter");
            assertThat(tab.locator("mark.current")).hasText(summary.get(2));
            own.button(reader.save).press("Enter");
            assertThat(tab.locator(".note-tools .done")).isVisible();
            own.screenshot("reader-" + reader.code);

            own.go(reader.history);
            own.field(reader.search).fill("absent");
            assertThat(tab.locator(".saved")).hasCount(0);
            own.field(reader.search).fill(reader.word);
            tab.locator(".saved a").click();
            assertThat(tab.locator(".sentence .words")).hasText(summary.toArray(String[]::new));
            Path docx = Files.copy(
                    own.download(tab.locator("main"), reader.docx).path(),
                    portal.folder().resolve(reader.code + ".docx"));
            assertThat(portal.textOf(docx)).contains(summary);

            // Nobody else can open it, not even an administrator.
            page.navigate(tab.url());
            assertThat(page.locator("h1")).hasText("There is no such page");

            own.button(reader.delete).click();
            tab.locator("vaadin-confirm-dialog-overlay [slot=confirm-button]").click();
            assertThat(tab.locator(".nothing")).isVisible();
        }
    }

    @Test
    void markupInAFilesNameStaysTextInTheHistoryAndInADownloadsName() {
        window.addFile("<b onclick=x>'पुल'.txt", Articles.ENGLISH);
        summarize();
        window.button("Save").click();
        assertThat(window.button("Saved")).isVisible();
        window.go("History");
        assertThat(page.locator(".saved a").first()).hasText("<b onclick=x>'पुल'.txt");
        page.locator(".saved a").first().click();
        assertThat(window.download(page.locator("main"), "Markdown").suggestedFilename())
                .isEqualTo("b onclick x पुल txt.md");

        window.button("Rename").click();
        window.field("Title").fill(TITLE);
        assertThat(page.locator("vaadin-dialog-overlay[opening]")).hasCount(0);
        assertThat(Axe.findings(page)).isEmpty();
        window.field("Title").press("Enter");
        assertThat(page.locator("h1")).hasText(TITLE);
        assertThat(window.download(page.locator("main"), "Plain text").path())
                .content(UTF_8)
                .startsWith(TITLE + "\n");

        window.go("History");
        assertThat(page.locator(".saved h2").first()).hasText(TITLE);
        window.screenshot("history");
        window.button("Delete all").click();
        window.button("Delete").click();
        assertThat(page.locator(".nothing")).isVisible();
    }

    @Test
    void aChosenLanguageAndThemeKeepTheDraftAndOutlastAReload() {
        window.field("Text").fill(Articles.ENGLISH);
        window.addFile("kept.txt", Articles.HINDI);
        assertThat(page.locator(".file")).hasCount(1);
        try {
            window.go("Dark");
            window.go("日本語");
            assertThat(window.field("テキスト")).hasValue(Articles.ENGLISH);
            window.button("要約する").click();
            assertThat(page.locator(".source .place")).hasText(new String[] {"貼り付けたテキスト", "kept.txt"});
            window.screenshot("dark-ja");

            page.reload();
            assertThat(page).hasTitle("要約 · Precis");
            assertThat(page.locator("html")).hasAttribute("theme", "dark");
        } finally {
            page.context()
                    .clearCookies(new BrowserContext.ClearCookiesOptions().setName(Pattern.compile("language|theme")));
        }
    }
}
