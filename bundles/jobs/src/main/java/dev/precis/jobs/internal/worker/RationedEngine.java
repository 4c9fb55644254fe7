package dev.precis.jobs.internal.worker;

import dev.precis.engine.Analysis;
import dev.precis.engine.Document;
import dev.precis.engine.Engine;
import dev.precis.engine.Summarizer;
import dev.precis.engine.Summary;
import dev.precis.engine.SummaryOptions;
import dev.precis.runtime.HeapShare;
import java.util.List;
import java.util.function.Supplier;

/** Lets only so many large texts into the engine at once as the heap has room for. The others wait. */
record RationedEngine(Engine engine, Ration ration) implements Summarizer {
    /** Measured on prose, on sentences of two words and on words that never repeat, with each shipped algorithm. */
    private static final int BYTES_PER_CHAR = 16;

    private static final int BYTES_PER_SENTENCE = 450;

    @Override
    public Summary summarize(List<Document> documents, SummaryOptions options) {
        return admitted(documents, () -> engine.summarize(documents, options));
    }

    @Override
    public Analysis analyse(List<Document> documents, String language) {
        return admitted(documents, () -> engine.analyse(documents, language));
    }

    private <T> T admitted(List<Document> documents, Supplier<T> work) {
        long bytes =
                documents.stream().mapToLong(document -> cost(document.text())).sum();
        try (HeapShare.Claim claim = ration.admitText(bytes)) {
            return work.get();
        }
    }

    private static long cost(String text) {
        long sentences = 1;
        int lastEnd = 0;
        for (int index = 0; index < text.length(); index++) {
            if (mayEndSentence(text.charAt(index))) {
                // A stop and the line breaks after it end one sentence.
                sentences += index - lastEnd > 1 ? 1 : 0;
                lastEnd = index;
            }
        }
        return (long) text.length() * BYTES_PER_CHAR + sentences * BYTES_PER_SENTENCE;
    }

    private static boolean mayEndSentence(char letter) {
        return switch (letter) {
            case '\n', '\r', '.', '!', '?', '।', '。', '！', '？' -> true;
            default -> false;
        };
    }
}
