package dev.precis.prose;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A pattern for the start of a line. Nearly every line is ruled out by its first two chars, and looking those up costs far
 * less than running the pattern.
 */
public final class Opening {
    private static final int SLOT_BITS = 11;

    private final Pattern pattern;

    /** Pairs of chars with which no match starts. Threads may overwrite each other's, which only costs a second try. */
    private final int[] ruledOut = new int[1 << SLOT_BITS];

    /** Takes a regular expression that matches no NUL at the start. */
    public Opening(String expression) {
        pattern = Pattern.compile(expression);
    }

    /** Returns what it matches at the start of a text, or null. */
    public @Nullable Matcher in(String text) {
        if (text.length() > 2 && isRuledOut(text)) {
            return null;
        }
        Matcher matcher = pattern.matcher(text);
        return matcher.lookingAt() ? matcher : null;
    }

    private boolean isRuledOut(String text) {
        int pair = text.charAt(0) << Character.SIZE | text.charAt(1);
        int slot = (pair * 0x9E3779B1) >>> (Integer.SIZE - SLOT_BITS);
        if (ruledOut[slot] == pair) {
            return true;
        }
        Matcher trial = pattern.matcher(text.substring(0, 2));
        if (trial.lookingAt() || trial.hitEnd() || Character.isSurrogate(text.charAt(1))) {
            return false;
        }
        ruledOut[slot] = pair;
        return true;
    }
}
