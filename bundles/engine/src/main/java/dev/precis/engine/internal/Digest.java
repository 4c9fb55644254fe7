package dev.precis.engine.internal;

import dev.precis.api.language.LanguagePack;
import dev.precis.api.text.Sentence;
import dev.precis.api.text.Text;
import dev.precis.api.text.TextBuilder;
import dev.precis.engine.Aspect;
import dev.precis.engine.AspectOptions;
import dev.precis.engine.Document;
import dev.precis.engine.Summary;
import dev.precis.engine.internal.aspects.Subject;
import dev.precis.engine.internal.aspects.SubjectFinder;
import dev.precis.engine.internal.layout.Segment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Sorts a request's sentences by aspect, counts the reviews that raise each, and has each summarized. */
final class Digest {
    private final List<Part> parts;
    private final List<Document> documents;
    private final Function<List<Part>, List<SummaryLine>> writer;
    private final boolean byParagraph;

    /** The writer summarizes parts that hold only the sentences on one aspect. */
    Digest(List<Part> parts, List<Document> documents, Function<List<Part>, List<SummaryLine>> writer) {
        this.parts = parts;
        this.documents = documents;
        this.writer = writer;
        byParagraph = documents.size() == 1;
    }

    /** Named aspects keep their order. Of those that it finds, the most raised comes first. */
    List<Aspect> of(AspectOptions options) {
        int outOf = parts.stream()
                .mapToInt(part -> firstOfEachReview(
                                part, IntStream.range(0, part.segments().size()).toArray())
                        .length)
                .sum();
        Part largest = parts.get(0);
        if (options.named().isEmpty()) {
            return largest.pack().call(() -> SubjectFinder.find(largest.text(), options.found())).stream()
                    .map(subject -> aspect(subject, outOf))
                    .sorted(Comparator.comparingInt(aspect -> -aspect.reviews()))
                    .toList();
        }
        List<LanguagePack> packs =
                parts.stream().map(part -> part.text().pack()).toList();
        return options.named().stream()
                .map(name -> aspect(largest.pack().call(() -> Subject.named(name, packs)), outOf))
                .toList();
    }

    private Aspect aspect(Subject subject, int outOf) {
        List<Part> narrowed = new ArrayList<>();
        List<SummaryLine> firsts = new ArrayList<>();
        for (Part part : parts) {
            int[] mentions = subject.mentionsIn(part.text());
            if (mentions.length > 0) {
                int[] ofReviews = firstOfEachReview(part, mentions);
                narrowed.add(narrow(part, mentions, ofReviews));
                IntStream.of(ofReviews).forEach(sentence -> firsts.add(part.line(sentence, 0, 0)));
            }
        }
        List<SummaryLine> lines = narrowed.isEmpty() ? List.of() : writer.apply(narrowed);
        List<SummaryLine> linked = firsts.stream()
                .sorted(SummaryLine.READING_ORDER)
                .limit(Aspect.MOST_MENTIONS)
                .toList();
        return new Aspect(
                subject.name(),
                firsts.size(),
                outOf,
                SummaryLine.printed(lines),
                SummaryLine.excerpts(lines, documents),
                SummaryLine.excerpts(linked, documents).stream()
                        .map(Digest::mention)
                        .toList());
    }

    private static Aspect.Mention mention(Summary.Excerpt excerpt) {
        return new Aspect.Mention(excerpt.document(), excerpt.start(), excerpt.end(), excerpt.source(), excerpt.row());
    }

    private int[] firstOfEachReview(Part part, int[] sentences) {
        return IntStream.range(0, sentences.length)
                .filter(at -> at == 0 || review(part, sentences[at]) != review(part, sentences[at - 1]))
                .map(at -> sentences[at])
                .toArray();
    }

    private int review(Part part, int index) {
        Sentence sentence = part.text().sentences().get(index);
        return byParagraph ? sentence.paragraph() : sentence.document();
    }

    /** Returns a part of only some sentences, with each review as a document. */
    private static Part narrow(Part part, int[] sentences, int[] firsts) {
        List<Integer> owners = new ArrayList<>();
        List<Segment> segments =
                IntStream.of(sentences).mapToObj(part.segments()::get).toList();
        Text text = part.pack().timed(() -> {
            TextBuilder builder = new TextBuilder(part.pack().service());
            for (int sentence : sentences) {
                if (Arrays.binarySearch(firsts, sentence) >= 0) {
                    builder.startDocument("");
                    owners.add(part.documentOf(sentence));
                }
                builder.addSentence(0, part.segments().get(sentence).text());
            }
            return builder.build();
        });
        return new Part(part.pack(), text, owners, segments, part.share());
    }
}
