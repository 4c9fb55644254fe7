package dev.precis.algorithm.bihan;

import dev.precis.algorithm.bihan.network.Design;
import dev.precis.algorithm.bihan.network.Lesson;
import dev.precis.algorithm.bihan.network.Window;
import dev.precis.api.text.Text;
import dev.precis.api.training.Example;
import dev.precis.networks.Lexicon;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/** A corpus as lessons. It is read once, before the lexicon is known, so it numbers its words itself at first. */
final class Course {
    /** This many words take 340 MB. Of a larger corpus, rows are drawn at random. */
    private static final int MOST_WORDS = 12_000_000;

    /** One text in so many is read without its capitals, so that the network does not depend on them. */
    private static final int UNCASED = 6;

    private final List<String> terms = new ArrayList<>(List.of(""));
    private final Map<String, Integer> ids = new HashMap<>();
    private final List<Lesson> lessons = new ArrayList<>();
    private long words;
    private int texts;
    private int reviews;

    Course(List<Example> examples, Design design, double greedyShare, long seed, DoubleConsumer progress) {
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, examples.size()).boxed().toList());
        Collections.shuffle(order, new Random(seed));
        for (int read = 0; read < order.size() && words < MOST_WORDS; read++) {
            progress.accept(Math.max((double) read / order.size(), (double) words / MOST_WORDS));
            Example example = examples.get(order.get(read));
            (example.references().isEmpty() ? Agreement.of(example) : Optional.of(example))
                    .ifPresent(labelled -> add(labelled, design, greedyShare));
        }
    }

    /** Says whether most of its texts are sets of reviews. */
    boolean isOfReviews() {
        return 2 * reviews > texts;
    }

    /** Says whether some sentences belong in a summary more than others do. */
    boolean teaches() {
        return lessons.stream()
                        .flatMap(lesson ->
                                IntStream.range(0, lesson.sentences().length).mapToObj(at -> lesson.sentences()[at]))
                        .distinct()
                        .limit(2)
                        .count()
                > 1;
    }

    Lexicon lexicon(int mostWords) {
        return Lexicon.of(
                lessons.stream()
                        .map(lesson -> IntStream.of(lesson.window().words())
                                .mapToObj(terms::get)
                                .toList()),
                mostWords,
                2);
    }

    /** Returns the lessons with a lexicon's ids. */
    List<Lesson> lessons(Lexicon lexicon) {
        int[] known = lexicon.ids(terms);
        return lessons.stream()
                .map(lesson -> new Lesson(lesson.window().renumbered(known), lesson.sentences(), lesson.words()))
                .toList();
    }

    private void add(Example example, Design design, double greedyShare) {
        Text text = example.text();
        Reading reading = new Reading(text, design);
        List<Window> windows = reading.encode(this::id, Aspects.of(text), ++texts % UNCASED != 0)
                .toList();
        Labels labels = new Labels(example, greedyShare);
        for (int window = 0; window < windows.size(); window++) {
            lessons.add(labels.lesson(windows.get(window), reading.pieces().get(window)));
            words += windows.get(window).words().length;
        }
        reviews += text.looksLikeReviews() ? 1 : 0;
    }

    private int id(String term) {
        return ids.computeIfAbsent(term, unused -> {
            terms.add(term);
            return terms.size() - 1;
        });
    }
}
