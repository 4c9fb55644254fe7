package dev.precis.algorithm.seq2seq;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precis.api.Warning;
import dev.precis.api.algorithm.Algorithm;
import dev.precis.api.algorithm.Budget;
import dev.precis.api.algorithm.Explanation;
import dev.precis.api.algorithm.Model;
import dev.precis.language.japanese.JapanesePack;
import dev.precis.testkit.AlgorithmContract;
import dev.precis.testkit.TestModels;
import dev.precis.testkit.TestTask;
import dev.precis.testkit.TestTraining;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class Seq2SeqTest extends AlgorithmContract {
    private static final Seq2Seq ALGORITHM = new Seq2Seq();
    private static final Model ENGLISH = TestModels.shipped(Seq2Seq.class, "english");
    private static final List<String> STORY = List.of(
            "Officials in Vardholm said on Tuesday that the ferry to Skarvik was cancelled after a storm broke the ramp at the northern pier.",
            "Engineers from Quillon Marine expect to repair the ramp within 12 days, at a cost of $4.5 million, the company said.",
            "The ferry to Skarvik was cancelled after a storm broke the ramp, the mayor repeated.",
            "About 300 passengers waited in the hall for three hours before buses took them home.");

    /** The contract makes hundreds of calls, so it gets a tiny network that writes short lines. */
    private static final Model TINY = new TestTraining(
                    new Seq2SeqTrainer(),
                    List.of(TestTraining.example(Samples.ENGLISH, List.of("The ferry sank."), "Ferry")),
                    List.of())
            .withOptions(Map.of("width", "4", "epochs", "1"))
            .run();

    @Override
    protected Algorithm algorithm() {
        return ALGORITHM;
    }

    @Override
    protected Optional<Model> model() {
        return Optional.of(TINY);
    }

    @Override
    protected List<String> sample() {
        return List.of("Ferry sinks", "Storm ends");
    }

    @Test
    void writesShortEnglishLinesWithTheNamesAndNumbersOfTheInput() {
        TestTask task = english().withBudget(new Budget(Budget.Unit.SENTENCES, 4));
        List<String> lines = ALGORITHM.generate(task);
        String source = String.join(" ", STORY);

        assertThat(task.warnings()).isEmpty();
        assertThat(lines).hasSize(3).allMatch(line -> !Character.isLowerCase(line.charAt(0)));
        assertThat(lines.get(0))
                .contains("Skarvik")
                .hasSizeLessThan(STORY.get(0).length());
        Set<String> given = Stream.of(source.split("[ ,]+|\\.( |$)")).collect(Collectors.toSet());
        assertThat(lines.stream()
                        .flatMap(line -> Stream.of(line.split("[ ,:]+|\\.$")))
                        .filter(word -> word.matches(".*[A-Z\\d].*")))
                .isNotEmpty()
                .allMatch(word ->
                        given.contains(word) || given.contains(word.toLowerCase(Locale.ROOT)) || word.equals("A"));
        assertThat(lines)
                .filteredOn(line -> line.contains("was cancelled after"))
                .hasSizeLessThan(2);
        Explanation.Grid attention = (Explanation.Grid) task.explanations().get(0);
        assertThat(attention.columns()).startsWith("Officials", "in", "Vardholm");
        List<Double> ofName = attention.values().get(attention.rows().indexOf("Skarvik"));
        assertThat(attention.columns().get(ofName.indexOf(Collections.max(ofName))))
                .isEqualTo("Skarvik");
    }

    @Test
    void severalLinesKeepToABudgetOfWordsTogether() {
        List<String> lines = ALGORITHM.generate(english().withBudget(new Budget(Budget.Unit.WORDS, 38)));
        assertThat(lines).hasSizeGreaterThan(1);
        assertThat(String.join(" ", lines).split(" ")).hasSizeLessThanOrEqualTo(38);
    }

    @Test
    void writesAboutWhatTheQueryAsks() {
        assertThat(ALGORITHM.generate(english().withQuery("passengers").withBudget(Samples.ROOMY)))
                .singleElement()
                .asString()
                .contains("300 passengers");
    }

    @Test
    void writesAJapaneseHeadlineWithinItsBudget() {
        TestTask task = new TestTask(
                        new JapanesePack(),
                        List.of(List.of("北浜新聞によると、東和電機は5日午後(UTC+9)、青葉工業を300億円で買収すると発表した。", "青葉工業は電池の大手である。")))
                .withModel(Optional.of(TestModels.shipped(Seq2Seq.class, "japanese")))
                .withBudget(new Budget(Budget.Unit.CHARACTERS, 25));
        assertThat(ALGORITHM.generate(task))
                .singleElement()
                .asString()
                .contains("東和電機", "青葉工業", "買収")
                .doesNotContain("新聞")
                .hasSizeLessThanOrEqualTo(25);
    }

    @Test
    void saysSoWhereItCanWriteNothing() {
        TestTask task = TestTask.of("?!").withModel(model());
        assertThat(ALGORITHM.generate(task)).containsExactly("?!");
        assertThat(task.warnings()).extracting(Warning::code).containsExactly("fallback");
    }

    private static TestTask english() {
        return new TestTask(Samples.ENGLISH, List.of(STORY)).withModel(Optional.of(ENGLISH));
    }
}
