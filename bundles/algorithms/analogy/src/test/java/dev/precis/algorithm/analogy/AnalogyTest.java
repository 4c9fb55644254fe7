package dev.precis.algorithm.analogy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.precis.api.Warning;
import dev.precis.api.algorithm.Algorithm;
import dev.precis.api.algorithm.Budget;
import dev.precis.api.algorithm.Explanation;
import dev.precis.api.algorithm.Model;
import dev.precis.api.algorithm.Task;
import dev.precis.api.language.LanguagePack;
import dev.precis.api.language.PhraseAligner;
import dev.precis.language.japanese.JapanesePack;
import dev.precis.testkit.AlgorithmContract;
import dev.precis.testkit.TestModels;
import dev.precis.testkit.TestTask;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnalogyTest extends AlgorithmContract {
    private static final LanguagePack PACK = new JapanesePack();
    private static final Analogy ANALOGY = new Analogy();
    private static final Model STARTER = TestModels.shipped(Analogy.class, "starter");

    private static final List<String> HEARING =
            List.of("港の工事をめぐる入札妨害事件の判決公判が十八日、長野地裁で開かれた。", "裁判長は市民の信頼を裏切ったと厳しく非難し、森被告に懲役二年を言い渡した。", "弁護側は控訴を検討している。");
    private static final String VERDICT = "仙台地裁で3日、放火事件の判決公判が開かれ、裁判長は原被告に無罪を言い渡した。";

    @Override
    protected Algorithm algorithm() {
        return ANALOGY;
    }

    @Override
    protected LanguagePack pack() {
        return PACK;
    }

    @Override
    protected List<String> sample() {
        return HEARING;
    }

    @Override
    protected Optional<Model> model() {
        return Optional.of(STARTER);
    }

    @Test
    void drawsOnTwoSentencesInTheExamplesOrder() {
        TestTask task = task(HEARING, VERDICT);
        assertThat(summary(task)).isEqualTo("長野地裁で十八日、入札妨害事件の判決公判が開かれ、裁判長は森被告に懲役二年を言い渡した。");
        assertThat(task.warnings()).isEmpty();
    }

    @Test
    void takesTheEndingAndParticlesOfTheExample() {
        List<String> article = List.of("五日の決算発表で青葉電機が躍進し、年間販売台数で若松工業を抜いて首位に浮上した。");
        assertThat(summary(task(article, "年間販売台数で星野自動車が2日、東山産業を抜いて業界2位に。"))).isEqualTo("年間販売台数で青葉電機が五日、若松工業を抜いて首位に。");
    }

    @Test
    void explainsEachSlotAndMarksTheSource() {
        TestTask task = task(HEARING, VERDICT);
        summary(task);
        Explanation.Alignment alignment =
                (Explanation.Alignment) task.explanations().get(0);
        assertThat(alignment.slots().stream().map(Explanation.Slot::phrase).collect(Collectors.joining()))
                .isEqualTo(VERDICT);
        assertThat(alignment.slots().get(1).candidates())
                .filteredOn(Explanation.Candidate::chosen)
                .containsExactly(
                        new Explanation.Candidate("十八日、", 1, List.of("case", "entity", "similarity #1"), 1, true));
        assertThat(alignment.source().get(1).pieces())
                .filteredOn(Explanation.Piece::used)
                .extracting(Explanation.Piece::text)
                .containsExactly("裁判長は", "森被告に", "懲役二年を", "言い渡した。");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '=',
            value = {
                "青葉電機は若松工業を買収しなかった。=若松工業が青葉電機を買収=青葉電機.若松工業を買収しなかった",
                "若松工業を青葉電機が買収した。=若松工業が青葉電機を買収=青葉電機が若松工業を買収|若松工業を青葉電機が買収",
                "若松工業が青葉電機に買収された。=若松工業が青葉電機を買収=若松工業が青葉電機に買収された",
                "青葉電機は若松工業を買収するとの報道を否定した。=青葉電機が若松工業を買収=.*報道を否定(した)?",
                "株主が認めれば、青葉電機は若松工業を買収する。=青葉電機が若松工業を買収=株主が認めれば、.*買収(する|へ)",
                "青葉電機は純利益が-30億円だったと発表した。=星野自動車は純利益が5億円だったと発表=.*-30億円.*",
                "青葉電機は純利益が▲30億円だったと発表した。=星野自動車は純利益が5億円だったと発表=.*▲30億円.*",
                "青葉電機が$300の電池を発売した。=星野自動車が500円の電池を発売=.*[$]300の.*",
                "青葉電機が倒産した？=星野自動車が倒産=青葉電機が倒産した？",
                "市内で地震が発生し、ビルが倒壊したとの想定で訓練が行われた。=市内で地震が発生=.*訓練.*",
                "青葉電機は若松工業を買収すると発表したが、6日に撤回した。=星野自動車が東山産業を買収へ=.*買収すると.*撤回.*",
                "原告側の主張によると、青葉電機は記録を改ざんした。=星野自動車が記録を改ざん=原告側の主張によると.*",
                "青葉電機は発売を来年3月に延期した。=星野自動車は5日、発売を延期した。=[^、]*延期した。?",
                "市は住民税が非課税の世帯に限り、現金を給付すると発表した。=県が現金を給付へ=市.住民税が非課税の世帯に限り.*",
                "警察は男を殺人（未遂）の疑いで逮捕した。=男を強盗の疑いで逮捕=.*殺人（未遂）の疑いで.*",
                "【訓練】市内で地震が発生した。=県内で地震が発生=【訓練】市内で地震が発生した。",
                "市内で地震が発生した（誤報）。=県内で地震が発生=市内で地震が発生した（誤報）。",
                "市は全店（一部を除く）を閉鎖した。=県が工場を閉鎖=市.全店（一部を除く）を閉鎖",
                "市は試験的に、港で花火を解禁した。=県が花火を解禁=.*試験的に.*解禁",
                "青葉電機が若松工業を買収したと週刊誌が報じた。=星野自動車が東山産業を買収=.*と週刊誌が報じた",
                "協会は委員会を開き、理事を処分することを決めた。=県が委員会を開く=協会.委員会を開いた",
                "台風は九州に接近し、その後は関東に進む恐れがある。=台風が沖縄に接近=.*恐れ.*",
                "青葉電機は古い製品については、今後も工場で修理を続ける。=星野自動車が修理を継続=.*製品については.*",
                "青葉銀行とあおぞら工業が合併した。=星野自動車が合併=青葉銀行とあおぞら工業.合併",
                "青葉電機と若松工業が合併した。=星野自動車が合併=青葉電機と若松工業.合併"
            })
    void keepsRolesNegationAndConditionsAgainstTheExample(String article, String example, String expected) {
        assertThat(summary(task(List.of(article), example))).matches(expected);
    }

    @Test
    void shortensTheLeadWhereNoExampleFits() {
        TestTask task = task(List.of("地元紙によると、青葉電機(本社・長野市)は3日、家庭用蓄電池の生産を中止すると発表した。"), "台風が上陸");
        assertThat(summary(task)).matches("青葉電機は家庭用蓄電池の生産を中止.*");
        assertThat(task.warnings()).extracting(Warning::code).containsExactly("fallback");
    }

    @Test
    void worksWithAnEmptyBank() {
        TestTask task = task(HEARING);
        assertThat(summary(task)).contains("判決公判");
        assertThat(task.warnings()).extracting(Warning::code).containsExactly("fallback");
    }

    @Test
    void keepsToEachBudgetWithOnlyTheInputsWords() {
        Set<String> words = terms(String.join("", HEARING));
        for (int characters = 16; characters <= 60; characters++) {
            String summary = summary(new TestTask(PACK, List.of(HEARING))
                    .withModel(model())
                    .withBudget(new Budget(Budget.Unit.CHARACTERS, characters)));
            assertThat(summary).hasSizeLessThanOrEqualTo(characters);
            assertThat(terms(summary)).isNotEmpty().isSubsetOf(words);
        }
    }

    @Test
    void scoresANodeByItsBestLink() {
        PhraseAligner.Link byCase = new PhraseAligner.Link(0, PhraseAligner.Measure.CASE, 0);
        PhraseAligner.Link third = new PhraseAligner.Link(0, PhraseAligner.Measure.SIMILARITY, 3);
        PhraseAligner.Link first = new PhraseAligner.Link(0, PhraseAligner.Measure.EDIT_DISTANCE, 1);
        assertThat(new Node(0, List.of(third)).score()).isEqualTo(1.0 / 3);
        assertThat(new Node(0, List.of(third, byCase)).score()).isEqualTo(0.5);
        assertThat(new Node(0, List.of(first, byCase)).score()).isEqualTo(1);
    }

    @Test
    void scoresAPathByItsNodesAndEdges() {
        Article article = new Article(new TestTask(PACK, List.of(List.of("橋が落ちた。", "市が謝罪した。"))).text());
        String example = "塔が倒れ、県が謝罪した";
        List<List<Node>> nodes = IntStream.range(0, 4)
                .mapToObj(slot -> Node.of(
                        List.of(new PhraseAligner.Link(slot, PhraseAligner.Measure.SIMILARITY, slot == 3 ? 1 : 2))))
                .toList();
        Scales scales = new Scales(article, new double[4], new Budget(Budget.Unit.SENTENCES, 1), PACK);
        Template template = new Template(example, new JapanesePack().phrases(example), 1);
        // Nodes: 1/2 + 1/2 + 1/2 + 1. Edges: 1 + 1/2 across the sentences + 1, and 1 to the end.
        assertThat(new Lattice(template, nodes, scales, 0.6, 0)
                        .bestPath()
                        .orElseThrow()
                        .score())
                .isCloseTo(0.6 * 2.5 + 0.4 * 3.5, within(1e-9));
    }

    @Test
    void retrievesByPredicatesAndEarlySentencesFirst() {
        Article article = new Article(new TestTask(PACK, List.of(List.of("橋が落ちた。", "船が来る。"))).text());
        ExampleBank bank = new ExampleBank(List.of("雨が降る", "船の値段", "橋の名前", "石が落ちる"), new JapanesePack(), null);
        assertThat(bank.similarTo(article, 9)).extracting(Template::text).containsExactly("石が落ちる", "橋の名前", "船の値段");
    }

    @Test
    void shipsTheStarterExamples() {
        assertThat(STARTER.words(ExampleBank.EXAMPLES))
                .isEqualTo(AnalogyTrainer.starterExamples())
                .hasSizeGreaterThanOrEqualTo(500);
    }

    private static TestTask task(List<String> article, String... examples) {
        Model model = TestModels.of(Analogy.ID, STARTER.contents().with(ExampleBank.EXAMPLES, List.of(examples)));
        return new TestTask(PACK, List.of(article)).withModel(Optional.of(model));
    }

    private static String summary(Task task) {
        return ANALOGY.generate(task).get(0);
    }

    private static Set<String> terms(String text) {
        Set<String> terms = new HashSet<>();
        PACK.tokenize(text, (start, end, term, stopWord) -> {
            if (!stopWord) {
                terms.add(term);
            }
        });
        return terms;
    }
}
