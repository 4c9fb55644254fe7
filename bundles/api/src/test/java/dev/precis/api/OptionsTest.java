package dev.precis.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
    private static final Option BEAMS = Option.integer("beams", "Beams.", 4, 1, 16);
    private static final Option ALPHA = Option.number("alpha", "Alpha.", 0.5, 0, 0.9);
    private static final Option STRICT = Option.flag("strict", "Strict.", false);
    private static final Option ORDER = Option.choice("order", "Order.", "reading", "rank");
    private static final List<Option> ALL = List.of(BEAMS, ALPHA, STRICT, ORDER);

    @Test
    void givesValuesOrDefaults() {
        Options options = new Options(ALL, Map.of("beams", "16", "strict", "TRUE"));

        assertThat(options.integer(BEAMS)).isEqualTo(16);
        assertThat(options.flag(STRICT)).isTrue();
        assertThat(options.number(ALPHA)).isEqualTo(0.5);
        assertThat(options.text(ORDER)).isEqualTo("reading");
    }

    @Test
    void writesBoundsWithoutExponents() {
        assertThatThrownBy(() ->
                        Option.integer("seed", "Seed.", 1, 0, Integer.MAX_VALUE).check("-1"))
                .hasMessageContaining("from 0 to 2147483647,");
        assertThatThrownBy(
                        () -> Option.number("rate", "Rate.", 0.01, 0.00001, 0.1).check("5"))
                .hasMessageContaining("from 0.00001 to 0.1,");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            beams  | 17    | a whole number from 1 to 16
            beams  | 2.5   | a whole number from 1 to 16
            alpha  | NaN   | a number from 0 to 0.9
            strict | yes   | true or false
            order  | size  | one of reading, rank
            colour | green | This algorithm has: beams, alpha, strict, order
            """)
    void saysWhatAnOptionTakes(String key, String value, String expected) {
        assertThatThrownBy(() -> new Options(ALL, Map.of(key, value)))
                .isInstanceOf(PrecisException.class)
                .hasMessageContaining(key)
                .hasMessageContaining(expected);
    }
}
