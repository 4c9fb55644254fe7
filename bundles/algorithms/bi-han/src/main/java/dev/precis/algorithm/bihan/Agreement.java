package dev.precis.algorithm.bihan;

import dev.precis.api.text.Sentence;
import dev.precis.api.text.Text;
import dev.precis.api.text.TextBuilder;
import dev.precis.api.training.Example;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Lets the reviews of one item teach without a summary: a sentence is good where other reviews agree with it. */
final class Agreement {
    static final int FEWEST_REVIEWS = 4;

    /** More would cost time, and tell little more. */
    private static final int MOST_HELD_OUT = 12;

    private Agreement() {}

    /** Returns the example with every third review turned into a reference, or nothing where it has too few. */
    static Optional<Example> of(Example example) {
        Text text = example.text();
        List<List<Sentence>> reviews = List.copyOf(text.sentences().stream()
                .collect(Collectors.groupingBy(Sentence::document, TreeMap::new, Collectors.toList()))
                .values());
        if (reviews.size() < FEWEST_REVIEWS) {
            return Optional.empty();
        }
        List<List<Sentence>> given = new ArrayList<>();
        List<Text> references = new ArrayList<>();
        for (int review = 0; review < reviews.size(); review++) {
            if (review % 3 == 0 && references.size() < MOST_HELD_OUT) {
                references.add(textOf(text, List.of(reviews.get(review))));
            } else {
                given.add(reviews.get(review));
            }
        }
        return Optional.of(new Example(example.id(), textOf(text, given), references, Optional.empty(), List.of()));
    }

    private static Text textOf(Text whole, List<List<Sentence>> documents) {
        TextBuilder builder = new TextBuilder(whole.pack());
        for (List<Sentence> document : documents) {
            builder.startDocument("");
            document.forEach(sentence -> builder.addSentence(sentence.paragraph(), sentence.text()));
        }
        return builder.build();
    }
}
