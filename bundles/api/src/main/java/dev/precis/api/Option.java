package dev.precis.api;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A setting of an algorithm. The page, the command line and the REST API show and check it from this description.
 *
 * @param minimum the least value of a number, and null for other types
 * @param choices the values of a {@link Type#CHOICE}, and empty for other types
 */
public record Option(
        String key,
        String description,
        Type type,
        String defaultValue,
        @Nullable Double minimum,
        @Nullable Double maximum,
        List<String> choices) {

    /** The kinds of value. */
    public enum Type {
        INTEGER,
        NUMBER,
        FLAG,
        CHOICE
    }

    public Option {
        choices = List.copyOf(choices);
    }

    public static Option integer(String key, String description, int defaultValue, int minimum, int maximum) {
        return new Option(
                key,
                description,
                Type.INTEGER,
                String.valueOf(defaultValue),
                (double) minimum,
                (double) maximum,
                List.of());
    }

    public static Option number(String key, String description, double defaultValue, double minimum, double maximum) {
        return new Option(key, description, Type.NUMBER, String.valueOf(defaultValue), minimum, maximum, List.of());
    }

    public static Option flag(String key, String description, boolean defaultValue) {
        return new Option(key, description, Type.FLAG, String.valueOf(defaultValue), null, null, List.of());
    }

    /** The first of the choices is the default. */
    public static Option choice(String key, String description, String... choices) {
        return new Option(key, description, Type.CHOICE, choices[0], null, null, List.of(choices));
    }

    /** Throws where this option cannot take the value. */
    public void check(String value) {
        String expected = switch (type) {
            case INTEGER -> isInRange(value, Integer::valueOf) ? "" : "a whole number" + range();
            case NUMBER -> isInRange(value, Double::valueOf) ? "" : "a number" + range();
            case FLAG -> value.equalsIgnoreCase("true") || value.equalsIgnoreCase("false") ? "" : "true or false";
            case CHOICE -> choices.contains(value) ? "" : "one of " + String.join(", ", choices);
        };
        if (!expected.isEmpty()) {
            throw new PrecisException(
                    ErrorCode.INVALID_VALUE,
                    "The option \"" + key + "\" takes " + expected + ", not \"" + value + "\".");
        }
    }

    private boolean isInRange(String value, Function<String, Number> parser) {
        try {
            double number = parser.apply(value).doubleValue();
            return (minimum == null || number >= minimum) && (maximum == null || number <= maximum);
        } catch (NumberFormatException e) {
            return false;
        }
    }

    private String range() {
        return (minimum == null ? "" : " from " + plain(minimum)) + (maximum == null ? "" : " to " + plain(maximum));
    }

    private static String plain(double number) {
        return Double.isFinite(number)
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : String.valueOf(number);
    }
}
