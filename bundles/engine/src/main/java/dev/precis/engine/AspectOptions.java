package dev.precis.engine;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import java.util.List;

/**
 * Which {@link Aspect}s a reply should carry: so many that are found in the reviews, or else the named ones.
 *
 * @param named each a word or phrase, or several with slashes between them, as in "service/staff/front desk"
 */
public record AspectOptions(int found, List<String> named) {
    public static final AspectOptions NONE = new AspectOptions(0, List.of());

    /** For a reader who asks for aspects and says no more. */
    public static final AspectOptions USUAL = new AspectOptions(5, List.of());

    private static final int MOST = 20;
    private static final int LONGEST_NAME = 300;

    public AspectOptions {
        named = named.stream()
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
        if (found < 0 || found + named.size() > MOST) {
            throw new PrecisException(ErrorCode.INVALID_VALUE, "Ask for up to " + MOST + " aspects.");
        }
        for (String name : named) {
            if (name.length() > LONGEST_NAME || name.codePoints().noneMatch(Character::isLetterOrDigit)) {
                throw new PrecisException(
                        ErrorCode.INVALID_VALUE,
                        "An aspect takes a word, or up to " + LONGEST_NAME
                                + " characters of words as in \"service/staff\".");
            }
        }
    }

    /** Reads a number, or names with commas between them. */
    public static AspectOptions parse(String written) {
        return written.strip().matches("-?\\d{1,9}")
                ? new AspectOptions(Integer.parseInt(written.strip()), List.of())
                : new AspectOptions(0, List.of(written.split("[,;、，\\n]")));
    }
}
