package dev.precis.engine.internal;

import dev.precis.api.language.LanguagePack;
import dev.precis.api.text.Text;
import dev.precis.api.text.TextBuilder;
import dev.precis.engine.internal.layout.Segment;
import dev.precis.engine.internal.layout.Segmenter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * The documents of a request that are in one language, analysed for an algorithm.
 *
 * @param documents the index in the request of each of the text's documents
 * @param segments where each of the text's sentences came from
 * @param share its share of the request's text
 */
record Part(Installed<LanguagePack> pack, Text text, List<Integer> documents, List<Segment> segments, double share) {
    /** Returns the parts that have a sentence, the largest first. There is at least one. */
    static List<Part> of(Input input) {
        List<Part> parts = analyse(input, Segment::isBody);
        // A text of nothing but headings is still better summarized than refused.
        return parts.isEmpty() ? analyse(input, segment -> Segmenter.hasWord(segment.text())) : parts;
    }

    private static List<Part> analyse(Input input, Predicate<Segment> wanted) {
        List<List<Integer>> languages = input.byLanguage();
        double total = languages.stream().mapToLong(input::size).sum();
        List<Part> parts = new ArrayList<>();
        for (List<Integer> documents : languages) {
            Installed<LanguagePack> pack = input.packs().get(documents.get(0));
            List<Segment> segments = new ArrayList<>();
            Text text = pack.timed(() -> {
                TextBuilder builder = new TextBuilder(GuardedPack.of(pack));
                for (int document : documents) {
                    builder.startDocument(input.documents().get(document).title());
                    for (Segment segment : input.segments().get(document)) {
                        if (wanted.test(segment)) {
                            builder.addSentence(segment.paragraph(), segment.text());
                            segments.add(segment);
                        }
                    }
                }
                return builder.build();
            });
            if (!segments.isEmpty()) {
                parts.add(new Part(pack, text, documents, segments, input.size(documents) / total));
            }
        }
        return parts;
    }

    /** Returns a line of the summary that is one of this part's sentences, without some chars at its start. */
    SummaryLine line(int sentence, int trimmed, double score) {
        Segment segment = segments.get(sentence).suffix(trimmed);
        return new SummaryLine(segment.text(), documentOf(sentence), segment, score, false);
    }

    /** Returns the index in the request of a sentence's document. */
    int documentOf(int sentence) {
        return documents.get(text.sentences().get(sentence).document());
    }
}
