package dev.precis.engine.internal;

import static dev.precis.engine.Length.Unit.CHARACTERS;
import static dev.precis.engine.Length.Unit.RATIO;
import static dev.precis.engine.Length.Unit.SENTENCES;
import static dev.precis.engine.Length.Unit.WORDS;
import static dev.precis.engine.internal.Engines.documents;
import static dev.precis.engine.internal.Engines.options;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.precis.api.Warning;
import dev.precis.engine.Document;
import dev.precis.engine.ExtractedText;
import dev.precis.engine.Origin;
import dev.precis.engine.Summary;
import dev.precis.engine.SummaryOptions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SelectionTest {
    private static final String ARTICLE = """
            Harbourline will move its northern warehouse to a new site in March, the company said. \
            The old warehouse flooded three times in two years. The new warehouse sits beside a rail terminal. \
            All warehouse staff will keep their jobs after the move. The canteen will open a month later than the rest.""";

    private static Summary summarize(String text, SummaryOptions options) {
        return Engines.STANDARD.summarize(documents(text), options);
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "lead", "textrank", "lexrank"})
    void meetsASentenceCountExactly(String algorithm) {
        String unrelated = "Bees pollinate orchards. Copper conducts heat. Glaciers carve valleys. Violins need rosin.";

        assertThat(summarize(unrelated, options(algorithm, SENTENCES, 3)).sentences())
                .hasSize(3);
        assertThat(summarize(unrelated, options(algorithm, SENTENCES, 10)).summary())
                .isEqualTo(unrelated.replace(". ", ".\n"));
        assertThat(summarize("It is what it is. They were there. So were we.", options(algorithm, SENTENCES, 2))
                        .sentences())
                .hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The zip broke in a week.\nTHE ZIP BROKE IN A WEEK!\nThe straps are comfortable.",
                "\u095Bमीन के कागज दफ्तर में हैं। ज\u093Cमीन के कागज दफ्तर में हैं। सुनवाई अगले महीने होगी।",
                "⼯場の⼊⼝を修理した。工場の入口を修理した。費用は本社が負担した。"
            })
    void neverTakesASentenceTwice(String text) {
        assertThat(summarize(text, options("lead", SENTENCES, 3)).sentences()).hasSize(2);
    }

    @Test
    void takesANearDuplicateOnlyToMeetACount() {
        String text =
                "The storm closed the harbour on Monday. On Monday a storm closed the whole harbour. Ferries resume on Friday.";
        String distinct = "The storm closed the harbour on Monday.\nFerries resume on Friday.";

        assertThat(summarize(text, options("lead", SENTENCES, 2)).summary()).isEqualTo(distinct);
        assertThat(summarize(text, options("lead", WORDS, 100)).summary()).isEqualTo(distinct);
        assertThat(summarize(text, options("lead", SENTENCES, 3)).sentences()).hasSize(3);
    }

    @Test
    void countsLineBreaksAndCodePointsAsCharacters() {
        String text = "The 🚚 left the yard. Rain delayed loading.";

        assertThat(summarize(text, options("lead", CHARACTERS, 42)).sentences())
                .extracting("start", "end")
                .containsExactly(tuple(0, 20), tuple(21, 42));
        assertThat(summarize(text, options("lead", CHARACTERS, 41)).sentences()).hasSize(1);
    }

    @Test
    void shortensTheBestSentenceWhereNoneFits() {
        Summary byWords = summarize(ARTICLE, options("lead", WORDS, 5));

        assertThat(byWords.summary()).isEqualTo("Harbourline will move its northern…");
        assertThat(byWords.warnings()).extracting(Warning::code).containsExactly("shortened");
        assertThat(byWords.sentences())
                .extracting("end", "text", "shortened")
                .containsExactly(tuple(34, "Harbourline will move its northern", true));
        assertThat(summarize(ARTICLE, options("lead", CHARACTERS, 20)).summary())
                .isEqualTo("Harbourline will…");
        assertThat(summarize("図書室は来月から土曜日も開く。", options("lead", WORDS, 5)).summary())
                .isEqualTo("図書室は来月から…");
    }

    @Test
    void takesARatioOfTheCharactersButAlwaysAWholeSentence() {
        assertThat(summarize(ARTICLE, options("lead", RATIO, 0.5)).sentences()).hasSize(2);
        assertThat(summarize("倉庫を移す。駅に近い。雨が降る。", options("lead", RATIO, 1)).sentences())
                .hasSize(3);
        assertThat(summarize("The archive is closed until Friday.", options("auto", RATIO, 0.1))
                        .summary())
                .isEqualTo("The archive is closed until Friday.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "lead", "textrank", "lexrank"})
    void followsAQuery(String algorithm) {
        SummaryOptions one = options(algorithm, SENTENCES, 1);

        assertThat(summarize(ARTICLE, one.withQuery("When do canteens open?")).summary())
                .startsWith("The canteen");
        assertThat(summarize(ARTICLE, one.withQuery("parking")).warnings())
                .extracting(Warning::code)
                .containsExactly("query_unmatched");
        assertThat(summarize("The harbour can close. The ferry can wait.", one.withQuery("cans"))
                        .warnings())
                .extracting(Warning::code)
                .containsExactly("query_unmatched");
    }

    @Test
    void keepsHeadingsOutUnlessThereIsNothingElse() {
        assertThat(summarize("# Travel\n\nClaims are paid in ten days.", options("lead", SENTENCES, 5))
                        .summary())
                .isEqualTo("Claims are paid in ten days.");
        assertThat(summarize("# Travel policy", options("lead", SENTENCES, 5)).summary())
                .isEqualTo("# Travel policy");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The vaccine is safe for children. The vaccine is not safe for children.",
                "The lift works after the repair. The lift doesn't work after the repair.",
                "यह दवा बच्चों के लिए सुरक्षित है। यह दवा बच्चों के लिए सुरक्षित नहीं है।",
                "新しい薬は子供に効く。新しい薬は子供に効かない。"
            })
    void takesBothAStatementAndItsDenial(String text) {
        assertThat(summarize(text, options("lead", WORDS, 100)).sentences()).hasSize(2);
    }

    @Test
    void stillDropsARepeatWhoseNegationIsAboutSomethingElse() {
        String text =
                "The storm closed the harbour on Monday. The storm closed the harbour on Monday, although forecasters had not expected gales.";
        assertThat(summarize(text, options("lead", WORDS, 100)).sentences()).hasSize(1);
    }

    @Test
    void namesFileAndPage() {
        Origin origin = new Origin("plan.pdf", null, List.of(0, 18, 18), List.of());

        Summary summary = Engines.STANDARD.summarize(
                List.of(new Document("", "The depot closes. Staff move north.", origin)), SummaryOptions.DEFAULTS);

        assertThat(summary.sentences())
                .extracting("source", "page")
                .containsExactly(tuple("plan.pdf", 1), tuple("plan.pdf", 3));
        assertThat(summary.documents())
                .extracting(ExtractedText::text)
                .containsExactly("The depot closes. Staff move north.");
    }
}
