package dev.precis.algorithm.tgsmr.lda;

import dev.precis.api.algorithm.Model;
import dev.precis.api.algorithm.ModelContents;
import dev.precis.api.text.Text;
import dev.precis.mallet.TopicWords;
import dev.precis.mallet.Topics;
import dev.precis.testkit.TestModels;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Texts and topics whose right answer is known. */
public final class Planted {
    public static final List<String> SUBJECTS = List.of("sea", "farm", "court", "music");

    private Planted() {}

    /** Returns sentences that each take six of the twelve words of one subject, such as sea3 and sea11. */
    public static List<String> sentences(String subject, int count, Random random) {
        return Stream.generate(() -> random.ints(0, 12)
                        .distinct()
                        .limit(6)
                        .mapToObj(word -> subject + word)
                        .collect(Collectors.joining(" ", "", ".")))
                .limit(count)
                .toList();
    }

    /** Returns two topics: ferry and ramp belong to the first at odds of 9 to 1, and wheat to the second. */
    public static Topics ferriesAndWheat(Text text) {
        float[][] byTerm = new float[text.termCount()][];
        Arrays.setAll(byTerm, term -> switch (text.term(term)) {
            case "ferry", "ramp" -> new float[] {0.45f, 0.05f};
            case "wheat" -> new float[] {0.1f, 0.9f};
            default -> null;
        });
        return new Topics(text.matrix(), new TopicWords(2, byTerm));
    }

    /** Returns a model in which each topic has its own words alone, a hundred times each. */
    public static Model model(List<List<String>> topics) {
        List<String> words = topics.stream().flatMap(List::stream).toList();
        float[] counts = new float[3 * words.size()];
        for (int topic = 0; topic < topics.size(); topic++) {
            for (String word : topics.get(topic)) {
                int id = words.indexOf(word);
                System.arraycopy(new float[] {id, topic, 100}, 0, counts, 3 * id, 3);
            }
        }
        return TestModels.of(
                "tg-smr",
                ModelContents.EMPTY.with("words", words).with("beta", 1e-6f).with("counts", counts));
    }
}
