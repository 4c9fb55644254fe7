package dev.precis.models.internal;

import dev.precis.models.Card;
import dev.precis.models.Corpus;
import dev.precis.models.internal.corpus.CorpusFile;
import java.util.List;

/** Some rows of a corpus. */
record CorpusPart(Corpus corpus, CorpusFile file, List<CorpusFile.Entry> entries) {
    List<String> languages() {
        return entries.stream()
                .map(CorpusFile.Entry::language)
                .distinct()
                .sorted()
                .toList();
    }

    Card.Data describe(String role, String sha256) {
        return new Card.Data(corpus.info().id(), role, entries.size(), languages(), sha256);
    }
}
