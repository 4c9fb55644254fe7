package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The examples in the manual, so that tests run what users copy. */
final class Manual {
    private Manual() {}

    static List<String> blocks(String page, String language) throws IOException {
        List<String> blocks = Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("../../docs", page)))
                .results()
                .map(block -> block.group(1))
                .toList();
        assertThat(blocks).as("%s in %s", language, page).isNotEmpty();
        return blocks;
    }
}
