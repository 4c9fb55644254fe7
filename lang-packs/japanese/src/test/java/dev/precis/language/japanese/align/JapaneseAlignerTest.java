package dev.precis.language.japanese.align;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.precis.api.language.Phrase;
import dev.precis.api.language.PhraseAligner.Link;
import dev.precis.api.language.PhraseAligner.Measure;
import dev.precis.api.language.PhraseAligner.Triple;
import dev.precis.language.japanese.JapanesePack;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class JapaneseAlignerTest {
    private static final JapanesePack PACK = new JapanesePack();
    private static final Map<Triple, Integer> COUNTS = Map.of(
            new Triple("大会", "を", "開く"), 2,
            new Triple("会議", "を", "開く"), 2,
            new Triple("会議", "を", "終える"), 1,
            new Triple("パン", "を", "食べる"), 5);

    @Test
    void putsAnAbbreviationNearerThanALookalike() {
        // Two omissions at 0.25 over four chars; two replacements over four.
        assertThat(AbbreviationDistance.between("日銀", "日本銀行")).isEqualTo(0.125);
        assertThat(AbbreviationDistance.between("日本航空", "日本銀行")).isEqualTo(0.5);
        assertThat(AbbreviationDistance.between("日銀", "日銀")).isZero();
    }

    @Test
    void followsLinsFormula() {
        // I = ln(count x all in the case / (the noun's x the predicate's)).
        double convention = Math.log(2.0 * 10 / (2 * 4));
        double meeting = Math.log(2.0 * 10 / (3 * 4));
        double meetingEnds = Math.log(1.0 * 10 / (3 * 1));
        LinSimilarity similarity = new LinSimilarity(COUNTS);
        assertThat(similarity.among(List.of("会議"), false).with("大会")[0])
                .isCloseTo((convention + meeting) / (convention + meeting + meetingEnds), within(1e-9));
        assertThat(similarity.among(List.of("パン"), false).with("大会")[0]).isZero();
        assertThat(similarity.among(List.of("未知"), false).with("大会")[0]).isZero();
        assertThat(similarity.among(List.of("終える"), true).with("開く")[0]).isPositive();
    }

    @Test
    void countsNounsWithTheirPredicates() {
        assertThat(PACK.triples(PACK.phrases("市は駅の会議を開いた。")))
                .containsExactly(new Triple("市", "が", "開く"), new Triple("会議", "を", "開く"));
    }

    @Test
    void linksByEachOfTheFourMeasures() {
        Function<Phrase, List<Link>> links = PACK.linker(COUNTS).into(PACK.phrases("十五日、日本銀行の会議でパンを配った。"));
        assertThat(links.apply(first("24日に決めた"))).contains(new Link(0, Measure.ENTITY, 0));
        assertThat(links.apply(first("日銀が決めた"))).contains(new Link(1, Measure.EDIT_DISTANCE, 1));
        assertThat(links.apply(first("大会を開く")))
                .containsExactly(new Link(3, Measure.CASE, 0), new Link(2, Measure.SIMILARITY, 1));
    }

    @Test
    void keepsTheThreeNearest() {
        List<Link> links =
                PACK.linker(COUNTS).into(PACK.phrases("銀行員組合と銀行員と銀行と銀行協会が会った。")).apply(first("銀行へ行く"));
        assertThat(links)
                .filteredOn(link -> link.measure() == Measure.EDIT_DISTANCE)
                .extracting(Link::phrase, Link::rank)
                .containsExactly(tuple(2, 1), tuple(1, 2), tuple(3, 3));
    }

    private static Phrase first(String sentence) {
        return PACK.phrases(sentence).get(0);
    }
}
