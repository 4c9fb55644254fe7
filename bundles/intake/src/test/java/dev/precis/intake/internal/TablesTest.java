package dev.precis.intake.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.precis.api.Warning;
import dev.precis.engine.SummaryOptions;
import dev.precis.intake.Outcome;
import dev.precis.intake.Progress;
import dev.precis.intake.Source;
import dev.precis.intake.Submission;
import dev.precis.intake.TableOptions;
import dev.precis.runtime.Setting;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TablesTest {
    private static final List<String> REVIEWS =
            List.of("Battery dies before lunch", "Late, and the box was torn", "Love the bright screen");
    private static final String PRODUCTS =
            "id,product,review\n1,Kettle,Boils fast and quietly\n2,Lamp,Far too dim for reading\n3,kettle,The lid sticks a bit\n";

    private Intakes intake;

    @BeforeEach
    void open(@TempDir Path folder) {
        intake = new Intakes(folder, Map.of(Setting.MAX_DOCUMENTS, "10"));
    }

    /** A, B and C stand for the reviews. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,stars,review\n1,2,A\n2,2,\"B\"\n3,5,C\n",
                "id;stars;review\r\n1;2,5;A\r\n2;2,0;B\r\n3;5,0;C",
                "id\tstars\treview\n1\t2\tA\n2\t2\tB\n3\t5\tC\n",
                "sep=|\nid|stars|review\n1|2|A\n2|2|B\n3|5|C\n",
                "\uFEFFID, Stars, Review\n1, 2, A\n2, 2, \"B\"\n3, 5, C\n",
                "Reviews of March,,\nExported,2027-01-01,\n,,\nid,stars,review\n1,2,A\n\n2,2,\"B\"\n,,\n3,5,C\nTotal,9,\n",
                "What customers said in March\n\nid,stars,review\n1,2,A\n2,2,\"B\"\nid,stars,review\n3,5,C\n",
                "1,2,A\n2,2,\"B\"\n3,5,C\n",
                ",review\n0,A\n1,\"B\"\n2,C\n",
                "review\nA\nB\nC\n",
                "Customer reviews\n\nreview\nA\n\"B\"\nC\n",
                "A\nB\nC\n",
                "name,date,What did you think of it?,\nAsha Rao,3 May 2026,A,\nKen Ito,4 May 2026,\"B\",\nLi Na,5 May 2026,C,\n"
            })
    void readsATableHoweverItWasSaved(String shape) {
        String table = shape.replaceAll("\\bA\\b", REVIEWS.get(0))
                .replaceAll("\\bB\\b", REVIEWS.get(1))
                .replaceAll("\\bC\\b", REVIEWS.get(2));

        assertThat(intake.texts(intake.file("reviews.csv", table), "")).isEqualTo(REVIEWS);
    }

    @Test
    void findsJapaneseAndHindiText() {
        String japanese = "番号,商品,感想\n1,電気ケトル,お湯がすぐに沸くので助かります\n2,卓上ランプ,読書には少し暗いと感じました\n";
        String hindi = "क्रम,शहर,राय\n1,पुणे,सामान समय पर पहुँच गया\n2,जयपुर,बैटरी जल्दी खत्म होती है\n";

        assertThat(intake.texts(intake.file("ja.csv", japanese.getBytes(Charset.forName("windows-31j"))), ""))
                .startsWith("お湯がすぐに沸くので助かります")
                .hasSize(2);
        assertThat(intake.texts(intake.file("hi.csv", hindi), ""))
                .startsWith("सामान समय पर पहुँच गया")
                .hasSize(2);
    }

    @Test
    void namesTheCandidatesWhereSeveralColumnsFit() {
        Source table = intake.file(
                "t.csv",
                "id,Pros,Cons\n1,The screen is bright,The battery is weak\n2,It is very light,The case creaks badly\n");

        assertThatThrownBy(() -> intake.texts(table, ""))
                .hasMessage("t.csv: Several columns hold text: \"Pros\", \"Cons\". Name the text column.");
        assertThatThrownBy(() -> intake.texts(table, "notes"))
                .hasMessageContaining("The table has: \"id\", \"Pros\", \"Cons\"");
        assertThat(intake.texts(table, " cons")).containsExactly("The battery is weak", "The case creaks badly");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            id,review;1,The lid sticks a bit;2,Late, and the box was torn;3,Far too dim here | Row 3 has 3 cells
            id,review;1,The lid sticks a bit;2,"Late and torn;3,Far too dim here             | Row 3 is broken
            id,review;                                                                       | no rows
            id,review;1,"Great" is not the word;2,Far too dim here                           | Row 2 is broken
            id,stars;1,5;2,4                                                                 | No column holds text
            """)
    void refusesRatherThanMisreads(String table, String detail) {
        assertThatThrownBy(() -> intake.texts(intake.file("t.csv", table.replace(';', '\n')), ""))
                .hasMessageContaining(detail);
    }

    @Test
    void warnsWhereNoColumnHoldsSentences() {
        Source table = intake.file("t.csv", "id,product,review\n1,Kettle,\n2,Lamp,\n");

        assertThat(intake.intake()
                        .documents(List.of(table), TableOptions.DEFAULTS, Progress.NONE)
                        .get(0)
                        .origin()
                        .warnings())
                .singleElement()
                .extracting(Warning::detail)
                .asString()
                .contains("\"product\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Review\n", "customer_says\n", "感想\n"})
    void aFirstReviewOfTwoWordsIsKept(String header) {
        String rows = "Great product\nToo loud\nWould not buy it again\n";

        assertThat(intake.texts(intake.file("t.csv", header + rows), "")).containsExactly(rows.split("\n"));
        assertThat(intake.texts(
                        intake.file(
                                "t.csv", "Anna,Really great product\nBen,Far too loud\nLi,Would not buy it again\n"),
                        ""))
                .hasSize(3);
    }

    @Test
    void warnsWhereTheHeaderMayBeAReview() {
        Source table = intake.file("t.csv", "Superb\nThe lid broke after a week.\nIt boils fast and is quiet.\n");

        assertThat(intake.intake()
                        .documents(List.of(table), TableOptions.DEFAULTS, Progress.NONE)
                        .get(0)
                        .origin()
                        .warnings())
                .extracting(Warning::detail)
                .singleElement()
                .asString()
                .contains("Row 1 (\"Superb\")");
    }

    @Test
    void aLineBreakTagIsALineBreak() {
        assertThat(intake.texts(intake.file("t.csv", "id,review\n1,It boils fast.<br />The <lid> sticks.\n"), ""))
                .containsExactly("It boils fast.\nThe <lid> sticks.");
    }

    @Test
    void aTableIsKnownWithoutItsExtension() {
        byte[] unicodeText = PRODUCTS.replace(',', '\t').getBytes(Charset.forName("x-UTF-16LE-BOM"));
        String letter = "Dear Asha, hello\nThe lid sticks, sadly.\nThe lamp is dim, too.\n";

        assertThat(intake.texts(intake.file("export.txt", unicodeText), ""))
                .startsWith("Boils fast and quietly")
                .hasSize(3);
        assertThat(intake.texts(intake.file("standard input", PRODUCTS), "")).hasSize(3);
        assertThat(intake.texts(intake.file("letter.txt", letter), "")).containsExactly(letter);
    }

    @Test
    void aQuotedWordMayOpenACellBetweenTabs() {
        assertThat(intake.texts(
                        intake.file("t.tsv", "id\treview\n1\t\"Great\" is not the word\n2\tThe 5\" screen is small\n"),
                        ""))
                .containsExactly("\"Great\" is not the word", "The 5\" screen is small");
    }

    @Test
    void refusesTooManyRows() {
        assertThatThrownBy(() ->
                        intake.texts(intake.file("t.csv", "review\n" + "The lid sticks a bit\n".repeat(11)), ""))
                .hasMessageContaining("more than 10");
    }

    @Test
    void splitsByRowOrByGroup() {
        List<Source> sources = List.of(intake.file("t.csv", PRODUCTS));
        Function<TableOptions, List<Outcome>> split = table ->
                intake.intake().groups(new Submission(sources, table, SummaryOptions.DEFAULTS), Progress.NONE).stream()
                        .map(row -> row.summarize(Intakes.ECHO))
                        .toList();

        assertThat(split.apply(new TableOptions("", "", true)))
                .extracting(Outcome::id)
                .containsExactly("1", "2", "3");
        assertThat(split.apply(new TableOptions("", "Product", false)))
                .extracting("id", "summary.summary")
                .containsExactly(
                        tuple("Kettle", "Boils fast and quietly|The lid sticks a bit"),
                        tuple("Lamp", "Far too dim for reading"));
    }

    @Test
    void theFirstReviewIsNotTakenForAHeaderButASurveysPromptIs() {
        String rows = "Anna,The kettle boils fast and is quiet\nBen,The lid broke after a week\n";

        for (String header :
                List.of("", "Your name,Please tell us about the kettle\n", "Who,What do you think of the kettle?\n")) {
            assertThat(intake.texts(intake.file("t.csv", header + rows), ""))
                    .containsExactly("The kettle boils fast and is quiet", "The lid broke after a week");
        }
    }
}
