package dev.precis.webapp.internal.reader;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import dev.precis.engine.Document;
import dev.precis.engine.KeyPhrase;
import dev.precis.engine.Summary;
import dev.precis.webapp.internal.pages.Wording;
import dev.precis.webapp.internal.pages.Words;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The documents that a summary was made from, whole, to scroll through. They are cut into blocks, and a block is only an
 * empty box of about its height until the browser comes near it.
 */
final class SourcePane extends Div {
    private static final int BLOCKS_AT_ONCE = 4;
    private static final String BLOCK = "event.detail";

    private final List<Document> documents;
    private final List<Block> blocks;
    private List<Highlight> sentences = List.of();
    private List<Highlight> phrases = List.of();

    SourcePane(List<Document> documents, String language) {
        this.documents = documents;
        blocks = Passage.blocks(documents).stream().map(Block::new).toList();
        blocks.forEach(this::add);
        blocks.stream().limit(BLOCKS_AT_ONCE).forEach(Block::draw);
        setClassName("source");
        // It scrolls, so the keyboard must be able to reach it.
        getElement()
                .setAttribute("tabindex", "0")
                .setAttribute("role", "region")
                .setAttribute("lang", language)
                .setAttribute("aria-label", Words.of("reader.source"));
        getElement()
                .addEventListener(
                        "near", event -> drawAround((int) event.getEventData().getNumber(BLOCK)))
                .addEventData(BLOCK);
        addAttachListener(attach -> getElement().executeJs("precis.reportNearBlocks(this)"));
    }

    /** Marks these, in place of what was marked before. */
    void mark(List<Summary.Excerpt> chosen, List<KeyPhrase> keyPhrases) {
        sentences = Highlight.of(chosen, documents);
        phrases = Highlight.ofPhrases(keyPhrases, documents);
        blocks.stream().filter(Block::isDrawn).forEach(Block::draw);
    }

    /** Scrolls to any span of the documents. One that is no sentence of the summary is marked until the next. */
    void pointAt(Summary.Excerpt excerpt) {
        Highlight target = Highlight.of(List.of(excerpt), documents).get(0);
        int index = IntStream.range(0, blocks.size())
                .filter(block -> blocks.get(block).holds(target))
                .findFirst()
                .orElse(0);
        blocks.stream().filter(Block::isDrawn).forEach(Block::draw);
        drawAround(index);
        blocks.get(index).pointAt(target);
    }

    void drawAround(int index) {
        blocks.stream().skip(Math.max(0, index - 1)).limit(3).forEach(Block::draw);
    }

    private final class Block extends Div {
        private final List<Passage> passages;
        private final Map<Highlight, Component> marks = new HashMap<>();
        private List<List<Highlight>> drawn = List.of();

        Block(List<Passage> passages) {
            this.passages = passages;
            getStyle()
                    .set(
                            "--size",
                            String.valueOf(
                                    passages.stream().mapToInt(Passage::size).sum()));
        }

        boolean isDrawn() {
            return !drawn.isEmpty();
        }

        boolean holds(Highlight highlight) {
            return highlight.document() >= passages.get(0).document()
                    && highlight.document() <= passages.get(passages.size() - 1).document()
                    && passages.stream().anyMatch(passage -> passage.overlaps(highlight));
        }

        void draw() {
            draw(sentences.stream().filter(this::holds).toList());
        }

        void pointAt(Highlight target) {
            if (!marks.containsKey(target)) {
                Stream<Highlight> apart = sentences.stream()
                        .filter(this::holds)
                        .filter(sentence ->
                                !new Passage(target.document(), target.start(), target.end()).overlaps(sentence));
                draw(Stream.concat(apart, Stream.of(target))
                        .sorted(Comparator.comparingInt(Highlight::start))
                        .toList());
            }
            marks.getOrDefault(target, this).getElement().executeJs("precis.pointAt(this)");
        }

        private void draw(List<Highlight> ownSentences) {
            List<Highlight> ownPhrases = phrases.stream().filter(this::holds).toList();
            if (drawn.equals(List.of(ownSentences, ownPhrases))) {
                return;
            }
            drawn = List.of(ownSentences, ownPhrases);
            marks.clear();
            removeAll();
            for (Passage passage : passages) {
                Document document = documents.get(passage.document());
                if (passage.from() == 0) {
                    add(header(document));
                }
                Div body = styled("body", new Div());
                body.add(new SourceText(document.text(), passage, ownSentences, ownPhrases, marks::putIfAbsent)
                        .render());
                add(body);
            }
        }

        private Component header(Document document) {
            Div header = styled("document", new Div());
            if (documents.size() > 1 || document.origin() != null) {
                header.add(styled("place", new Div(Wording.name(document))));
            }
            if (!document.title().isBlank()) {
                header.add(new H3(Wording.clip(document.title(), 300)));
            }
            return header;
        }
    }
}
