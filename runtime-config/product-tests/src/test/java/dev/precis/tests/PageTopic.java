package dev.precis.tests;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import org.junit.jupiter.api.BeforeEach;

/** Some of the tests of {@link PagesIT}. Each starts on the administrator's empty first page. */
abstract class PageTopic {
    final Portal portal;
    final Browser.Window window;
    final Page page;
    final Locator sentences;
    final Locator marks;

    PageTopic(Portal portal) {
        this.portal = portal;
        window = portal.window();
        page = window.page();
        sentences = page.locator(".sentence .words");
        marks = page.locator(".source mark");
    }

    @BeforeEach
    void openAfresh() {
        page.navigate(portal.address().toString());
    }

    final void summarize() {
        window.button("Summarize").click();
    }
}
