package dev.precis.webapp.internal.reader;

import dev.precis.engine.Document;
import java.util.ArrayList;
import java.util.List;

/** A stretch of one document's text, in Java's chars. */
record Passage(int document, int from, int to) {
    /** What a document's name and title count as. */
    private static final int HEADER = 150;

    private static final int SMALLEST_BLOCK = 4_000;
    private static final int USUAL_MOST_BLOCKS = 400;

    /** Cuts all the text into blocks of about one size, after a line break where one is near. */
    static List<List<Passage>> blocks(List<Document> documents) {
        long total = documents.stream()
                .mapToLong(document -> document.text().length() + HEADER)
                .sum();
        int size = (int) Math.max(SMALLEST_BLOCK, total / USUAL_MOST_BLOCKS);
        List<List<Passage>> blocks = new ArrayList<>();
        int filled = size;
        for (int document = 0; document < documents.size(); document++) {
            String text = documents.get(document).text();
            int from = 0;
            do {
                if (filled >= size) {
                    blocks.add(new ArrayList<>());
                    filled = 0;
                }
                Passage passage = new Passage(document, from, cut(text, from + size, size));
                blocks.get(blocks.size() - 1).add(passage);
                filled += passage.size();
                from = passage.to();
            } while (from < text.length());
        }
        return blocks;
    }

    int size() {
        return to - from + (from == 0 ? HEADER : 0);
    }

    boolean overlaps(Highlight highlight) {
        return highlight.document() == document && highlight.start() < to && highlight.end() > from;
    }

    /** Returns the first of the best places to cut within reach. */
    private static int cut(String text, int least, int reach) {
        if (least + reach >= text.length()) {
            return text.length();
        }
        String ahead = text.substring(least, least + reach);
        for (String ending : List.of("\n", ". ", "। ", "。", " ")) {
            int found = ahead.indexOf(ending);
            if (found >= 0) {
                return least + found + ending.length();
            }
        }
        return Character.isLowSurrogate(text.charAt(least)) ? least + 1 : least;
    }
}
