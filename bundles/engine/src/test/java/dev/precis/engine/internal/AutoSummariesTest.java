package dev.precis.engine.internal;

import static dev.precis.engine.Length.Unit.RATIO;
import static dev.precis.engine.Length.Unit.SENTENCES;
import static dev.precis.engine.Length.Unit.WORDS;
import static dev.precis.engine.internal.Engines.documents;
import static dev.precis.engine.internal.Engines.options;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precis.engine.Document;
import dev.precis.engine.Summary;
import dev.precis.engine.SummaryOptions;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What a reader gets from {@code auto}, with the real packs and the shipped model. */
class AutoSummariesTest {
    private static final String ENGLISH = """
            By Mara Quill and Tom Reed.

            PORT ELLEN, Scotland (Wire) -- The island ferry will stop for six weeks while its ramp is rebuilt, the operator said.

            Photo: The island ferry at the ramp that will be rebuilt.

            Harbour master Iona Keir inspected the steelwork on Tuesday. She found that the ferry ramp had rusted through. \
            But the island ferry can still use the ramp until May.

            "The ramp is finished. The island ferry needs a new one," the council leader told residents.

            A smaller boat will carry island passengers during the work.

            Lee Park contributed to this report on the island ferry ramp.""";
    private static final String HINDI = """
            रांची : शहर का पुराना पुल मरम्मत के लिए छह हफ्ते बंद रहेगा।

            फोटो: शहर का पुराना पुल मरम्मत से पहले।

            इंजीनियर मीरा सेन ने मंगलवार को खंभों की जांच की। उन्होंने कहा कि पुराना पुल कमजोर हो गया है। लेकिन शहर का पुल मई तक खुला रहेगा।

            मरम्मत के दौरान यात्रियों के लिए नाव चलाई जाएगी।""";
    private static final String JAPANESE = """
            【青葉共同】青葉市の古い橋が修理のため六週間通行止めになる。

            写真：修理される青葉市の古い橋。

            技師の森さんは火曜日に柱を点検した。彼は古い橋が弱っていると話した。しかし、市の橋は五月まで使える。

            修理の間は住民のために渡し船が運航される。""";

    private static Summary summarize(String text, SummaryOptions options) {
        return Engines.STANDARD.summarize(documents(text), options);
    }

    static Stream<Arguments> stories() {
        return Stream.of(
                Arguments.of(ENGLISH, "PORT|Photo|By Mara|contributed", "She |But |The island ferry needs"),
                Arguments.of(HINDI, "रांची|फोटो", "उन्होंने|लेकिन"),
                Arguments.of(JAPANESE, "共同|写真", "彼は|しかし"));
    }

    @ParameterizedTest
    @MethodSource("stories")
    void takesNoFurnitureAndNoSentenceWithoutTheOneItLeansOn(String story, String furniture, String leaning) {
        List<SummaryOptions> lengths = Stream.concat(
                        IntStream.rangeClosed(1, 5).mapToObj(count -> options("auto", SENTENCES, count)),
                        IntStream.of(25, 40, 60, 500).mapToObj(words -> options("auto", WORDS, words)))
                .toList();
        for (SummaryOptions length : lengths) {
            Summary summary = summarize(story, length);

            assertThat(summary.summary()).doesNotContainPattern(furniture);
            assertThat(summary.summary().chars().filter(mark -> mark == '"').count())
                    .isEven();
            int previousEnd = -9;
            for (Summary.Excerpt excerpt : summary.sentences()) {
                assertThat(Engines.cut(story, excerpt.start(), excerpt.end())).isEqualTo(excerpt.text());
                if (Pattern.compile(leaning).matcher(excerpt.text()).lookingAt()) {
                    assertThat(excerpt.start() - previousEnd)
                            .as(summary.summary())
                            .isBetween(0, 1);
                }
                previousEnd = excerpt.end();
            }
        }
    }

    @Test
    void opensWithTheNewsAndSaysWhy() {
        Summary summary = summarize(ENGLISH, options("auto", SENTENCES, 1));

        assertThat(summary.summary()).startsWith("The island ferry will stop");
        assertThat(summary.algorithm().id()).isEqualTo("auto");
        assertThat(summary.model()).isEqualTo("general");
        assertThat(summary.reason()).startsWith("One article");
        assertThat(summarize(ENGLISH, options("lead", SENTENCES, 1)).reason()).isNull();
    }

    @Test
    void shortensItsBestSentenceWhereNoneFits() {
        assertThat(summarize(ENGLISH, options("auto", WORDS, 3)).summary()).isEqualTo("The island ferry…");
    }

    @Test
    void givesAllOfATextThatFits() {
        String text = "Bees pollinate orchards in spring. They sleep. But copper conducts heat very well indeed.";

        assertThat(summarize(text, options("auto", RATIO, 1)).sentences()).hasSize(3);
    }

    @Test
    void passesOverAnOpeningThatIsOffTheSubject() {
        String text =
                "बिल्ली खिड़की पर सोती रही। किसानों को मुफ़्त बीज मिलेंगे। बीज पाने के लिए किसानों को पंजीकरण कराना होगा। किसानों तक बीज जून में पहुँचेंगे।";

        assertThat(summarize(text, options("auto", SENTENCES, 1)).summary()).contains("बीज");
    }

    @Test
    void usesASurnameOnlyAfterTheFullName() {
        String text = """
                The island ferry will stop for six weeks while its ramp is rebuilt.
                Visitors were shown around the harbour by Iona Keir.
                Keir said that the island ferry ramp had rusted through and could collapse.
                A smaller boat will carry passengers during the work.""";

        assertThat(summarize(text, options("auto", SENTENCES, 2)).summary()).doesNotContain("Keir said");
        assertThat(summarize(text.replace("by Iona Keir", "at noon"), options("auto", SENTENCES, 2))
                        .summary())
                .contains("Keir said");
    }

    @Test
    void passesOverASentenceThatACaptionRanIntoAndCutsNothing() {
        String text = "修理される青葉市の古い橋 青葉市の古い橋が修理のため通行止めになる。青葉市の技師は古い橋の柱を点検した。修理の間は渡し船が運航される。";

        assertThat(summarize(text, options("auto", SENTENCES, 2)).summary()).doesNotContain("通行止め");
        assertThat(summarize(text, options("auto", SENTENCES, 3)).summary()).startsWith("修理される");
    }

    @Test
    void takesWhatMostReviewsSay() {
        Summary summary = Engines.STANDARD.summarize(
                documents("Late delivery", "Battery dies fast", "The battery is poor", "Weak battery"),
                options("auto", SENTENCES, 1));

        assertThat(summary.summary()).containsIgnoringCase("battery");
        assertThat(summary.reason()).startsWith("4 short texts");
    }

    @Test
    void opensASetOfStoriesWhereOneOfThemOpens() {
        String filler = IntStream.range(0, 12)
                .mapToObj(day -> " Visitor" + day + " walked along lane" + day + " towards village" + day + " at dawn.")
                .collect(Collectors.joining());
        String aside = "Tuesday brought mild weather to most northern valleys." + filler;
        List<Document> stories = documents(
                aside + " The harbour bridge will close for a year of repairs, the council said.",
                "Engineers found deep cracks in the harbour bridge, which will close." + filler.replace("a", "u"),
                "Ferries will run while the harbour bridge has a year of repairs." + filler.replace("a", "o"));

        for (int count = 1; count <= 3; count++) {
            assertThat(Engines.STANDARD
                            .summarize(
                                    stories, options("auto", SENTENCES, count).withLanguage("en"))
                            .sentences()
                            .get(0)
                            .start())
                    .isZero();
        }
    }

    @Test
    void coversALongReportFromStartToEnd() {
        Random random = new Random(3);
        StringBuilder report = new StringBuilder();
        for (int sentence = 0; sentence < 600; sentence++) {
            report.append("The");
            for (int word = 0; word < 9; word++) {
                // The first pages repeat their words most, which would draw a plain ranking to them.
                report.append(" w").append(sentence / 100).append('x').append(random.nextInt(30 + sentence));
            }
            report.append(sentence % 5 == 4 ? ".\n\n" : ". ");
        }

        assertThat(summarize(report.toString(), options("auto", SENTENCES, 6)).sentences())
                .extracting(excerpt -> excerpt.text().substring(4, 6))
                .containsExactly("w0", "w1", "w2", "w3", "w4", "w5");
    }

    @Test
    void takesATranscriptsStatementsAndNoSmallTalk() {
        String meeting = """
        Asha: Good morning, everyone.

        Ben: Um, so can you all hear me on the new microphone today?

        Asha: The library roof leaks above the reading room in heavy rain.

        Ben: Yeah, okay.

        Asha: A roofer quoted nine thousand pounds to replace the broken tiles.

        Ben: Um, but the roofer wants the library roof money before work starts.
        """;

        Summary summary = summarize(meeting, options("auto", SENTENCES, 2));

        assertThat(summary.reason()).startsWith("A transcript");
        assertThat(summary.summary().lines()).allMatch(line -> line.matches("Asha: (The library|A roofer).*"));
    }

    @Test
    void answersAQuestionWithTheSentenceThatTheAnswerLeansOn() {
        Summary summary = summarize(ENGLISH, options("auto", SENTENCES, 2).withQuery("What rusted?"));

        assertThat(summary.summary()).startsWith("Harbour master Iona Keir").endsWith("had rusted through.");
    }
}
