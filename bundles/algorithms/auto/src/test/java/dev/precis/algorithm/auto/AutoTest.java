package dev.precis.algorithm.auto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precis.api.algorithm.Algorithm;
import dev.precis.api.algorithm.Model;
import dev.precis.api.algorithm.ModelContents;
import dev.precis.api.text.TextBuilder;
import dev.precis.testkit.AlgorithmContract;
import dev.precis.testkit.PlainLanguage;
import dev.precis.testkit.TestModels;
import dev.precis.testkit.TestTask;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AutoTest extends AlgorithmContract {
    private static final Model GENERAL = TestModels.shipped(Auto.class, "general");

    @Override
    protected Algorithm algorithm() {
        return new Auto();
    }

    @Override
    protected Optional<Model> model() {
        return Optional.of(GENERAL);
    }

    private static Kind kindOf(List<List<String>> documents) {
        return kindOf(documents, 3);
    }

    private static Kind kindOf(List<List<String>> documents, int picks) {
        TextBuilder builder = new TextBuilder(new PlainLanguage());
        for (List<String> paragraphs : documents) {
            builder.startDocument("");
            for (int paragraph = 0; paragraph < paragraphs.size(); paragraph++) {
                builder.addSentence(paragraph, paragraphs.get(paragraph));
            }
        }
        return Kind.of(builder.build(), picks);
    }

    @Test
    void tellsTheKindOfInputFromItsShape() {
        String sentence = "The council voted on Monday to repair the old bridge over the river.";
        List<String> article = Collections.nCopies(20, sentence);
        List<String> turns = List.of(
                "[00:01] Asha: Shall we start?",
                "[00:04] Ben: Yes, with the bridge.",
                "[00:09] Asha: It needs a new deck.",
                "[00:15] Ben: That will take a year.");

        assertThat(kindOf(List.of(article))).isEqualTo(Kind.ARTICLE);
        assertThat(kindOf(List.of(List.of(), article))).isEqualTo(Kind.ARTICLE);
        assertThat(kindOf(List.of(Collections.nCopies(400, sentence)))).isEqualTo(Kind.REPORT);
        assertThat(kindOf(List.of(article, article))).isEqualTo(Kind.STORIES);
        assertThat(kindOf(Collections.nCopies(9, List.of("The strap broke.")))).isEqualTo(Kind.REVIEWS);
        assertThat(kindOf(List.of(Collections.nCopies(9, "The strap broke.")))).isEqualTo(Kind.REVIEWS);
        assertThat(kindOf(List.of(article), 10)).isEqualTo(Kind.REPORT);
        assertThat(kindOf(List.of(Collections.nCopies(20, sentence + " It cost 40 pounds.")), 10))
                .isEqualTo(Kind.ARTICLE);
        assertThat(kindOf(List.of(turns))).isEqualTo(Kind.TRANSCRIPT);
        assertThat(kindOf(List.of(List.of("Date: Monday.", "Place: the hall.", "Cost: none.", "Dress: any."))))
                .isEqualTo(Kind.ARTICLE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            She said: "It is over.        | We are going home."      | true
            She said: “It is over.        | We are going home.”      | true
            She said: 'It's over.         | We're going home.'       | true
            she said : `` it is over .    | we are going home . ''   | true
            市長は「もう終わりだ。           | 家に帰る」と述べた。         | true
            She said: "It is over."       | They went home.          | false
            The boys' team won in '98.    | It's a record.           | false
            the club 's 12" pizza sold .  | the owner 's happy .     | false
            """)
    void followsAQuotationFromOneSentenceIntoTheNext(String first, String second, boolean runsOn) {
        Punctuation punctuation =
                new Punctuation(new Outline(TestTask.of(first, second).text(), Kind.ARTICLE));

        assertThat(punctuation.startsInQuote).containsExactly(false, runsOn);
        assertThat(punctuation.endsInQuote).containsExactly(runsOn, false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Harbour master Iona Keir closed the ramp. | The ramp had rusted, Keir said.      | keir
            Harbour master Iona Keir closed the ramp. | The ramp had rusted, Iona Keir said. |
            The ferry to Islay stopped on Monday.     | Shops on Islay ran short.            |
            The ferry left Oban, Argyll at noon.      | Shops in Argyll ran short.           |
            """)
    void findsASurnameWhoseFullNameCameEarlier(String first, String second, String surname) {
        Outline outline = new Outline(TestTask.of(first, second).text(), Kind.ARTICLE);
        Surnames surnames = new Surnames(outline, new Concepts(outline), new Punctuation(outline));

        assertThat(surnames.in(1, 1))
                .map(outline.text::term)
                .containsExactlyElementsOf(Stream.ofNullable(surname).toList());
        assertThat(surnames.in(0, 1)).isEmpty();
    }

    @Test
    void takesARepeatedPassageFromItsFirstCopy() {
        List<String> story = List.of(
                "The ferry stopped on Monday.",
                "Its ramp had rusted.",
                "Shops ran short of milk.",
                "Repairs will take a week.");
        List<String> reprint = Stream.concat(story.stream(), Stream.of("A second boat is on its way."))
                .toList();
        Outline outline = new Outline(new TestTask(new PlainLanguage(), List.of(story, reprint)).text(), Kind.STORIES);
        Copies copies = new Copies(outline, new Concepts(outline));

        assertThat(copies.toFirst(new int[] {3, 0, 5})).containsExactly(3, 0, 1);
        assertThat(copies.toFirst(new int[] {0, 6, 7})).containsExactly(0, 2, 3);
        assertThat(copies.toFirst(new int[] {0, 7, 8}))
                .as("a passage that goes on anew")
                .containsExactly(0, 7, 8);
        assertThat(copies.toFirst(new int[] {4, 6}))
                .as("a copy before the opening")
                .containsExactly(4, 6);
    }

    @Test
    void refusesAModelOfAnotherShape() {
        ModelContents contents = GENERAL.contents();
        float[] damaged = contents.array("stories.network").clone();
        damaged[0] = Float.NaN;

        assertThatThrownBy(() -> Scorers.read(contents.with("format", 2))).hasMessageContaining("later format");
        assertThatThrownBy(() -> Scorers.read(contents.with("report.weights", 1)))
                .hasMessageContaining("report");
        assertThatThrownBy(() -> Scorers.read(contents.with("stories.network", damaged)))
                .hasMessageContaining("stories");
    }
}
