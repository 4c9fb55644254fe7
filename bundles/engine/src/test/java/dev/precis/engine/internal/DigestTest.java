package dev.precis.engine.internal;

import static dev.precis.engine.internal.Engines.documents;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.precis.api.Warning;
import dev.precis.engine.Aspect;
import dev.precis.engine.AspectOptions;
import dev.precis.engine.Length;
import dev.precis.engine.Summary;
import dev.precis.engine.SummaryOptions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DigestTest {
    private static final String[] REVIEWS = {
        "🛏 We came by train. The room was very clean. Our room had a balcony.",
        "The rooms are small but clean. The front desk never answered.",
        "",
        "The staff were kind and the room was clean. The desk in it wobbled.",
        "Staff is kind to children. Breakfast was cold."
    };

    private static final SummaryOptions ONE_SENTENCE =
            SummaryOptions.DEFAULTS.withAlgorithm("lead").withLength(new Length(Length.Unit.SENTENCES, 1));

    private static List<Aspect> aspects(String asked, String... texts) {
        return Engines.STANDARD
                .summarize(documents(texts), ONE_SENTENCE.withAspects(AspectOptions.parse(asked)))
                .aspects();
    }

    @Test
    void findsWhatIsJudgedRatherThanTheJudgementsAndCountsEachReviewOnce() {
        assertThat(aspects("2", REVIEWS))
                .extracting(Aspect::name, Aspect::reviews, Aspect::outOf, Aspect::summary)
                .containsExactly(
                        tuple("room", 3, 4, "The room was very clean."),
                        tuple("staff", 2, 4, "The staff were kind and the room was clean."));
    }

    @Test
    void aNamedAspectMatchesAnyOfItsWordingsAndLinksToEachReview() {
        List<Aspect> aspects = aspects("Service/staff/front desk, price, ROOMS", REVIEWS);

        assertThat(aspects)
                .extracting(Aspect::name, Aspect::reviews)
                .containsExactly(tuple("Service", 3), tuple("price", 0), tuple("ROOMS", 3));
        assertThat(aspects.get(1).summary()).isEmpty();
        assertThat(aspects.get(0).mentions())
                .extracting(Aspect.Mention::document)
                .containsExactly(1, 3, 4);
        assertThat(aspects.get(2).mentions())
                .extracting(mention -> Engines.cut(REVIEWS[mention.document()], mention.start(), mention.end()))
                .containsExactly(
                        "The room was very clean.",
                        "The rooms are small but clean.",
                        "The staff were kind and the room was clean.");
    }

    @Test
    void theParagraphsOfOneTextAreItsReviews() {
        assertThat(aspects("room", String.join("\n\n", REVIEWS)))
                .extracting(Aspect::reviews, Aspect::outOf)
                .containsExactly(tuple(3, 4));
    }

    @Test
    void worksInHindiAndJapaneseAndAcrossLanguages() {
        String[] hindi = {"कमरा बहुत साफ़ था।", "कमरे में गंदगी थी।", "कमरा बहुत छोटा है। खाना अच्छा था।"};
        String[] japanese = {"部屋はとても広かったです。", "朝食はおいしいが、部屋は狭い。", "部屋が静かでよく眠れました。"};

        assertThat(aspects("1", hindi))
                .extracting(Aspect::name, Aspect::reviews)
                .containsExactly(tuple("कमरा", 3));
        assertThat(aspects("1", japanese))
                .extracting(Aspect::name, Aspect::reviews)
                .containsExactly(tuple("部屋", 3));
        assertThat(aspects("room/部屋", japanese[0], REVIEWS[1], japanese[2])
                        .get(0)
                        .mentions())
                .extracting(Aspect.Mention::document)
                .containsExactly(0, 1, 2);
    }

    @Test
    void aRatioIsOfTheAspectsSentencesAndWarnsOnlyOfTheMainSummary() {
        SummaryOptions options = ONE_SENTENCE.withLength(new Length(Length.Unit.RATIO, 0.5));

        Summary reply =
                Engines.STANDARD.summarize(documents(REVIEWS), options.withAspects(AspectOptions.parse("breakfast")));

        assertThat(reply.aspects()).extracting(Aspect::summary).containsExactly("Breakfast was cold.");
        assertThat(reply.warnings()).extracting(Warning::code).doesNotContain("over_ratio");
    }

    @Test
    void givesNoneUnlessAsked() {
        assertThat(aspects(" ", REVIEWS)).isNull();
        assertThat(aspects("5", "It is what it is.")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"21", "-1", "room, /"})
    void refusesWhatIsNoAspect(String asked) {
        assertThatThrownBy(() -> AspectOptions.parse(asked)).hasMessageContaining("aspect");
    }
}
