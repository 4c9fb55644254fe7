package dev.precis.tests;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Runs axe-core on a page. */
final class Axe {
    /** Only contrast differs between the themes. Colours are judged once they have stopped changing, which a fading notification never has. */
    private static final String RUN = """
            async () => {
              const root = document.documentElement;
              const before = root.getAttribute('theme');
              const findings = [];
              for (const [theme, runOnly] of [['light', undefined], ['dark', ['color-contrast']]]) {
                if (root.getAttribute('theme') !== theme) {
                  root.setAttribute('theme', theme);
                  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done, 220))));
                }
                const { violations } = await axe.run({ exclude: 'vaadin-notification-card' }, { runOnly, resultTypes: ['violations'] });
                for (const { id, impact, nodes } of violations.filter(({ impact }) => /serious|critical/.test(impact))) {
                  findings.push(`${location.pathname}, ${theme}: ${id} (${impact}) at ${nodes[0].target}: ${nodes[0].failureSummary}`);
                }
              }
              root.setAttribute('theme', before);
              return findings;
            }""";

    private Axe() {}

    /** Returns the serious and critical faults of the page as it is now, in both themes. */
    static List<String> findings(Page page) {
        if (page.evaluate("window.axe?.version") == null) {
            try (InputStream script = Axe.class.getResourceAsStream("/axe.min.js")) {
                page.evaluate(new String(script.readAllBytes(), StandardCharsets.UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return ((List<?>) page.evaluate(RUN)).stream().map(String::valueOf).toList();
    }
}
