package dev.precis.algorithm.bihan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precis.api.algorithm.Algorithm;
import dev.precis.api.algorithm.Budget;
import dev.precis.api.algorithm.Explanation;
import dev.precis.api.algorithm.Model;
import dev.precis.api.language.LanguagePack;
import dev.precis.language.english.EnglishPack;
import dev.precis.testkit.AlgorithmContract;
import dev.precis.testkit.TestModels;
import dev.precis.testkit.TestSelection;
import dev.precis.testkit.TestTask;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BiHanTest extends AlgorithmContract {
    private static final BiHan BI_HAN = new BiHan();
    private static final LanguagePack ENGLISH = new EnglishPack();
    private static final Model NEWS = TestModels.shipped(BiHan.class, "news");
    private static final Model REVIEWS = TestModels.shipped(BiHan.class, "reviews");
    private static final String PRAISE = "The staff were friendly and the rooms were clean.";

    @Override
    protected Algorithm algorithm() {
        return BI_HAN;
    }

    @Override
    protected LanguagePack pack() {
        return ENGLISH;
    }

    @Override
    protected Optional<Model> model() {
        return Optional.of(NEWS);
    }

    @Test
    void eachShippedModelSuitsItsOwnShapeOfInput() {
        TestTask article = new TestTask(ENGLISH, List.of(sample()));
        TestTask reviews = reviews(0);

        assertThat(Stream.of(NEWS, REVIEWS).filter(model -> BI_HAN.suits(model, article.text())))
                .containsExactly(NEWS);
        assertThat(Stream.of(NEWS, REVIEWS).filter(model -> BI_HAN.suits(model, reviews.text())))
                .containsExactly(REVIEWS);
    }

    @Test
    void findsTheCommonViewInTheLastOfManyWindows() {
        TestTask task = reviews(100);

        assertThat(choose(task)).containsExactly(PRAISE);
    }

    @Test
    void theExplanationGivesTheAspectsAndBothAttentions() {
        TestTask task = reviews(1);
        choose(task);

        assertThat(((Explanation.Weights) task.explanations().get(0)).weights())
                .extracting(Explanation.Weight::label)
                .contains("staff", "rooms");
        List<Explanation.Attended> sentences =
                ((Explanation.Attention) task.explanations().get(1)).sentences();
        assertThat(sentences)
                .hasSize(4)
                .extracting(Explanation.Attended::weight)
                .contains(1.0)
                .anyMatch(weight -> weight < 1);
        Explanation.Attended chosen = sentences.stream()
                .filter(Explanation.Attended::chosen)
                .findAny()
                .orElseThrow();
        assertThat(chosen.pieces().stream().map(Explanation.Weight::label).collect(Collectors.joining()))
                .isEqualTo(PRAISE);
        assertThat(chosen.pieces())
                .extracting(Explanation.Weight::weight)
                .contains(1.0)
                .anyMatch(weight -> weight > 0 && weight < 1);
    }

    private static TestTask reviews(int asides) {
        List<List<String>> reviews = new ArrayList<>();
        IntStream.range(0, asides)
                .forEach(aside -> reviews.add(List.of("Flight%1$d gate%1$d porter%1$d taxi%1$d.".formatted(aside))));
        reviews.add(List.of("My cousin said the staff were friendly to her dog last spring."));
        reviews.add(List.of("I suppose the rooms were clean when my aunt checked in."));
        reviews.add(List.of(PRAISE));
        return new TestTask(ENGLISH, reviews)
                .withModel(Optional.of(REVIEWS))
                .withBudget(new Budget(Budget.Unit.SENTENCES, 1));
    }

    private static List<String> choose(TestTask task) {
        TestSelection selection = new TestSelection(task);
        BI_HAN.choose(task, selection);
        return selection.chosen().keySet().stream()
                .map(index -> task.text().sentences().get(index).text())
                .toList();
    }
}
