package dev.precis.models.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precis.models.Corpus;
import dev.precis.models.CorpusInfo;
import dev.precis.models.Lab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FootprintTest {
    private static final int MEGABYTE = 1 << 20;

    @TempDir
    Path folder;

    @Test
    void aBookInOneRowCountsForMoreThanAsManyArticles() throws IOException {
        long ofArticles = ofTraining(("a".repeat(1_023) + "\n").repeat(1_024));
        long ofABook = ofTraining("a".repeat(MEGABYTE));

        assertThat(ofArticles).isBetween(12L * MEGABYTE, 13L * MEGABYTE);
        assertThat(ofABook).isGreaterThan(2 * ofArticles);
    }

    private long ofTraining(String rows) throws IOException {
        CorpusInfo info = new CorpusInfo("rows", "", "", (int) rows.lines().count(), 0, 0, Map.of(), 0, 0, List.of());
        Corpus corpus = new Corpus(info, Files.writeString(folder.resolve("rows"), rows));
        return Footprint.ofTraining(new Lab.Materials(corpus, null, null, false));
    }
}
