package dev.precis.algorithm.seq2seq;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precis.api.algorithm.Budget;
import dev.precis.api.language.LanguagePack;
import dev.precis.language.japanese.JapanesePack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A line is given as its keys with spaces between them, and comes out as it would be shown, or as "refused". */
class GuardsTest {
    private static final LanguagePack JAPANESE = new JapanesePack();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            The U.S. firm's loss was -$3.5 million, Gov. Ann Lee said.  | loss was -$3.5 million , says lee | Loss was -$3.5 million, says Lee
            The U.S. firm's loss was -$3.5 million, Gov. Ann Lee said.  | lee says the u.s. 's loss  | Lee says the U.S.'s loss
            The U.S. firm's loss was -$3.5 million, Gov. Ann Lee said.  | loss was -$3.5             | refused
            The U.S. firm's loss was -$3.5 million, Gov. Ann Lee said.  | loss was million           | refused
            Police found 3 boats and 400 nets.                          | found 3 400 nets           | refused
            Police found 3 boats and 400 nets.                          | 3 boats , police says      | 3 boats, police says
            Police found 3 boats and 400 nets.                          | police found ,             | refused
            Police found 3 boats and 400 nets.                          | found found boats          | refused
            Police found 3 fishing boats.                               | police found 3 fishing     | refused
            A Police Chief spoke.                                       | police says                | refused
            Police found 3 boats and 400 nets.                          | 3 boats and 3 boats        | refused
            Mayor Ann Marie Lee met Tom Reed on eBay.                   | ann lee met reed           | Ann Lee met Reed
            Mayor Ann Marie Lee met Tom Reed on eBay.                   | ann reed met lee           | refused
            Mayor Ann Marie Lee met Tom Reed on eBay.                   | ebay met reed              | eBay met Reed
            The ferry did not sink, and the crew left.                  | ferry did sink             | refused
            Police did not immediately free the man.                    | police did free the man    | refused
            Police denied that the man stole.                           | the man stole              | refused
            If talks fail, the union will strike.                       | the union will strike      | refused
            Three people were killed and 40 were hurt.                  | three people were hurt     | refused
            Hello                                                       | hello , says hello         | refused
            The ferry did not sink, and the crew left.                  | crew did not left          | refused
            The ferry did not sink, and the crew left.                  | the crew left              | The crew left
            She called the old plan “a bad joke” (twice).               | plan " bad joke "          | Plan “bad joke”
            She called the old plan “a bad joke” (twice).               | plan " a bad joke          | refused
            She called the old plan “a bad joke” (twice).               | plan " a joke "            | refused
            """)
    void english(String sentence, String keys, String shown) {
        assertThat(write(Samples.spelling(Samples.ENGLISH, sentence), keys, Samples.ROOMY))
                .isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            東和電機の利益は-1億2000万円で、社員は3人増えた。 | 利益 -1億2000万 円 | 利益-1億2000万円
            東和電機の利益は-1億2000万円で、社員は3人増えた。 | 利益 は 3 円       | refused
            東和電機の利益は-1億2000万円で、社員は3人増えた。 | 社員 は 3          | refused
            市はNew Portの工事を認めた。                     | new port の 工事   | New Portの工事
            市はNew Portの工事を認めない。                   | 工事 を 認め       | refused
            山田太郎と鈴木花子が来た。                       | 山田 花子          | refused
            """)
    void japanese(String sentence, String keys, String shown) {
        assertThat(write(Samples.spelling(JAPANESE, sentence), keys, Samples.ROOMY))
                .isEqualTo(shown);
    }

    @Test
    void aLineKeepsToTheBudget() {
        Spelling spelling = Samples.spelling(Samples.ENGLISH, "The ferry's crew is gone.");
        assertThat(write(spelling, "ferry 's crew", new Budget(Budget.Unit.WORDS, 2)))
                .isEqualTo("Ferry's crew");
        assertThat(write(spelling, "ferry 's crew gone", new Budget(Budget.Unit.WORDS, 2)))
                .isEqualTo("refused");
        assertThat(write(spelling, "ferry 's crew", new Budget(Budget.Unit.CHARACTERS, 12)))
                .isEqualTo("Ferry's crew");
        assertThat(write(spelling, "ferry 's crew", new Budget(Budget.Unit.CHARACTERS, 11)))
                .isEqualTo("refused");
    }

    private static String write(Spelling spelling, String keys, Budget budget) {
        Guards guards = new Guards(spelling, budget);
        Line line = Line.start(spelling.passage(), 0);
        for (String key : keys.split(" ", -1)) {
            line = line.then(spelling.passage(), key, 0, 0, new float[0]);
            if (!guards.allows(line)) {
                return "refused";
            }
        }
        return guards.allowsEnd(line) ? spelling.of(line) : "refused";
    }
}
