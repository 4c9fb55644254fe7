package dev.precis.webapp.internal.explanation;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import dev.precis.webapp.internal.pages.Wording;
import dev.precis.webapp.internal.pages.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** What the figures have in common. Explanations come from plug-ins, so no size or number is taken on trust. */
final class Marks {
    private static final int LONGEST_LABEL = 300;

    private Marks() {}

    static String label(String text) {
        return Wording.clip(text, LONGEST_LABEL);
    }

    /** Returns the nearest value from 0 to 1, and 0 for what is no number. */
    static double share(double value) {
        return value > 0 ? Math.min(1, value) : 0;
    }

    static String decimal(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }

    /** Hands a value from 0 to 1 to the style sheet, as {@code --share}. */
    static <T extends Component> T weighing(double value, T component) {
        component.getStyle().set("--share", decimal(share(value)));
        return component;
    }

    /** Returns the indexes of the heaviest items, in their own order. Of equal ones, the earlier are kept. */
    static List<Integer> heaviest(int most, int count, IntToDoubleFunction weight) {
        double[] weights = IntStream.range(0, count).mapToDouble(weight).toArray();
        return IntStream.range(0, count)
                .boxed()
                .sorted(Comparator.comparingDouble(index -> -weights[index]))
                .limit(most)
                .sorted()
                .toList();
    }

    /** Returns a note that says how much is drawn, or nothing where all is. */
    static List<Component> leftOut(int shown, int all, String unitKey) {
        return shown == all
                ? List.of()
                : List.of(styled("hint", new Div(Words.of("explanation.showing." + unitKey, shown, all))));
    }
}
