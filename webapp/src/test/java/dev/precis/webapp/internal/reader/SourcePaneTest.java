package dev.precis.webapp.internal.reader;

import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.dom.Element;
import dev.precis.engine.Document;
import dev.precis.engine.Summary;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SourcePaneTest {
    private static final List<String> PIECES = List.of("bridge ", "पुल", "𠮷", "🌉", "。", "\n", "<b>", "𠮷".repeat(60));

    @Property(tries = 40, seed = "7")
    void itsBlocksHoldTheWholeTextWithExactlyItsSentencesMarked(@ForAll long seed) {
        Random random = new Random(seed);
        int kinds = random.nextInt(1, PIECES.size() + 1);
        List<Document> documents = Stream.generate(
                        () -> new Document(random.ints(random.nextInt(1, 2_000), PIECES.size() - kinds, PIECES.size())
                                .mapToObj(PIECES::get)
                                .collect(Collectors.joining())))
                .limit(random.nextInt(1, 4))
                .toList();
        List<Summary.Excerpt> excerpts = new ArrayList<>();
        for (int document = 0; document < documents.size(); document++) {
            int[] codePoints = documents.get(document).text().codePoints().toArray();
            int[] cuts = random.ints(10, 0, codePoints.length + 1)
                    .distinct()
                    .sorted()
                    .toArray();
            for (int cut = 1; cut < cuts.length; cut += 2) {
                String text = new String(codePoints, cuts[cut - 1], cuts[cut] - cuts[cut - 1]);
                excerpts.add(new Summary.Excerpt(document, cuts[cut - 1], cuts[cut], text, 1, false, null, null, null));
            }
        }
        SourcePane pane = new SourcePane(documents, "en");

        pane.mark(excerpts.subList(0, excerpts.size() / 2), List.of());
        IntStream.range(0, pane.getComponentCount()).forEach(pane::drawAround);
        pane.mark(excerpts, List.of());

        assertThat(text(pane, part -> part.getClassList().contains("body")))
                .isEqualTo(documents.stream().map(Document::text).collect(Collectors.joining()));
        assertThat(text(pane, part -> part.getTag().equals("mark")))
                .isEqualTo(excerpts.stream().map(Summary.Excerpt::text).collect(Collectors.joining()));
        assertThat(descendants(pane.getElement()).filter(Element::isTextNode))
                .noneMatch(piece -> !piece.getText().isEmpty()
                        && Character.isLowSurrogate(piece.getText().charAt(0)));
    }

    @Test
    void theLargestInputsMakeAFewHundredBlocks() {
        assertThat(Passage.blocks(List.of(new Document("word ".repeat(4_000_000)))))
                .hasSizeBetween(100, 500);
        assertThat(Passage.blocks(Collections.nCopies(100_000, new Document("Good."))))
                .hasSizeBetween(100, 500);
    }

    @Test
    void readingTimeCountsWordsAndOfJapaneseCharacters() {
        assertThat(ReadingTime.of("It's a well-made bridge — truly. ".repeat(40)))
                .hasSeconds(60);
        assertThat(ReadingTime.of("नया पुल बन गया। ".repeat(50))).hasSeconds(60);
        assertThat(ReadingTime.of("橋が開いた。".repeat(100))).hasSeconds(60);
    }

    private static String text(SourcePane pane, Predicate<Element> wanted) {
        return descendants(pane.getElement())
                .filter(part -> !part.isTextNode() && wanted.test(part))
                .map(Element::getTextRecursively)
                .collect(Collectors.joining());
    }

    private static Stream<Element> descendants(Element root) {
        return root.isTextNode()
                ? Stream.of(root)
                : Stream.concat(Stream.of(root), root.getChildren().flatMap(SourcePaneTest::descendants));
    }
}
