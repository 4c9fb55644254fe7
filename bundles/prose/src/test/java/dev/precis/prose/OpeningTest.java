package dev.precis.prose;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;

class OpeningTest {
    private static final String EXPRESSION = "a(?=.*c$)|b{2,3}\\.|\\.\\b|c$|𠮷a|c𠮷";

    /** Shared by all tries, so that later ones meet what earlier ones ruled out. */
    private final Opening opening = new Opening(EXPRESSION);

    @Property(seed = "1", tries = 3_000)
    void matchesJustAsItsPatternDoes(@ForAll @Chars({'a', 'b', 'c', '.', 'k'}) @StringLength(max = 5) String letters) {
        String text = letters.replace("k", "𠮷");
        Matcher plain = Pattern.compile(EXPRESSION).matcher(text);

        Matcher found = opening.in(text);

        assertThat(found == null ? -1 : found.end()).isEqualTo(plain.lookingAt() ? plain.end() : -1);
    }
}
