package dev.precis.language.english;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precis.api.language.Prose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnglishProseTest {
    private final Prose prose = new EnglishPack().capability(Prose.class).orElseThrow();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ALONE | Heavy rain closed the pass.
            ALONE | It is unclear whether the pass will open.
            ALONE | This year the pass opened late.
            ALONE | When Iona Keir arrived, she closed the pass.
            ALONE | By Friday the pass was open.
            LEANING | He closed the pass.
            LEANING | On Monday, she closed the pass.
            LEANING | "The pass is closed," he said.
            LEANING | But the pass stayed open.
            LEANING | Um, well, so the pass stayed open.
            LEANING | The pass, however, stayed open.
            POINTING | This lamp is too dim.
            LEANING | Traffic on that road was light.
            ALONE | The mayor said that the pass, left open, was safe.
            ALONE | Iona Keir will speak during the vote on Monday.
            ALONE | The drug poses a risk during the first trimester.
            ALONE | Iona Keir arrives in Oban on Monday for talks.
            ALONE | Check out was slow and the staff were rude.
            ALONE | Getty Images will buy a rival.
            ALONE | Anyone with information about a breach must report it within a day.
            ALONE | Keir, the finance chief, left, citing a dispute.
            ALONE | The three parties, left, right and centre, agreed.
            ALONE | Skin looks natural in this new picture mode.
            ALONE | The results are shown here to hold for all primes.
            FURNITURE | Iona Keir, center, at the pass.
            FURNITURE | Iona Keir speaks during a visit to the pass.
            FURNITURE | The pass is seen in this undated photo.
            FURNITURE | By Mara Quill
            FURNITURE | Iona Keir (pictured) at the pass.
            FURNITURE | Lee Park contributed to this report.
            FURNITURE | Click here to get our newsletter.
            """)
    void judgesHowASentenceReadsByItself(Prose.Standing standing, String sentence) {
        assertThat(prose.standing(sentence)).isEqualTo(standing);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            OBAN, Scotland (Reuters) - The pass closed. | The pass
            (CNN)The pass closed. | The pass
            LONDON — The pass closed. | The pass
            OBAN, Scotland — The pass closed. | The pass
            UNVERIFIED — The pass closed. | UNVERIFIED
            The Port Authority (PA) closed the pass. | The Port
            The pass (a toll road) -- the only one -- closed. | The pass
            NASA said that the pass closed. | NASA
            Oban (CNN) -- The pass closed. | The pass
            Ann Lee (Green Party) — who lost in May — was elected. | Ann Lee
            NASA - America's space agency - will launch a probe. | NASA
            MYTH — The pass never closes. | MYTH
            The Associated Press (AP) Stylebook was updated. | The Associated
            """)
    void findsWhereTheStoryStarts(String sentence, String start) {
        assertThat(sentence.substring(prose.datelineLength(sentence))).startsWith(start);
    }

    @ParameterizedTest
    @CsvSource({"The company closed the pass., true", "The mayor of Oban closed the pass., false"})
    void knowsAnOpeningThatRecallsSomething(String sentence, boolean recalls) {
        assertThat(prose.recalls(sentence)).isEqualTo(recalls);
    }
}
