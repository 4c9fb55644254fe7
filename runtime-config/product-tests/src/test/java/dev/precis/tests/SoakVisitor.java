package dev.precis.tests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;

/** The reader at a browser in a {@link Soak}. Each visit has a session of its own, and ends by signing out. */
record SoakVisitor(Browser.Window window, String user, SoakTally tally) {
    void visit() {
        Page page = window.page();
        window.signIn(user, Precis.PASSWORD);
        window.addFile("bridge.txt", Articles.ENGLISH);
        assertThat(page.locator(".file")).hasCount(1);
        window.button("Summarize").click();
        assertThat(page.locator(".sentence")).hasCount(3);
        window.button("Save").click();
        window.button("Saved").waitFor();
        window.go("History");
        assertThat(page.locator(".saved").first()).containsText("bridge.txt");
        // The clients' jobs change this page all the time, so it is left while something is being pushed to it.
        window.go("Jobs");
        assertThat(page.locator("h1")).hasText("Jobs");
        page.reload();
        window.signOut();
        window.field("User name").waitFor();
        tally.did("visits");
    }
}
