package dev.precis.accounts.internal;

import dev.precis.accounts.User;
import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which names a person may have, and when two are the same. */
final class UserNames {
    private static final int LONGEST = 64;
    private static final int ROOM_FOR_A_NUMBER = 6;
    private static final String STARTS = "\\p{L}\\p{Nd}";
    private static final String PARTS = STARTS + "\\p{M}._@+-";
    private static final Pattern VALID = Pattern.compile("[" + STARTS + "][" + PARTS + "]*");

    private UserNames() {}

    /** Returns the name as it is stored and shown, or refuses it. */
    static String check(String typed) {
        String name = normalize(typed);
        if (name.codePointCount(0, name.length()) > LONGEST
                || !VALID.matcher(name).matches()) {
            throw new PrecisException(
                    ErrorCode.INVALID_VALUE,
                    "A user name starts with a letter or digit, and has up to " + LONGEST
                            + " letters, digits and the signs . _ - + @, with no spaces.");
        }
        if (isReserved(name)) {
            throw new PrecisException(
                    ErrorCode.INVALID_VALUE,
                    "The name " + User.ADMIN_TOKEN.name() + " is kept for the setting of that name. Choose another.");
        }
        return name;
    }

    /** Returns names without end that keep to the rules and are like any text, the most alike first. */
    static Stream<String> like(String text) {
        String allowed = normalize(text).replaceAll("[^" + PARTS + "]+", "-").replaceAll("^[^" + STARTS + "]+|-+$", "");
        int[] start = (allowed.isEmpty() ? "user" : allowed)
                .codePoints()
                .limit(LONGEST - ROOM_FOR_A_NUMBER)
                .toArray();
        String stem = new String(start, 0, start.length);
        return Stream.iterate(1, number -> number + 1)
                .map(number -> number == 1 ? stem : stem + "-" + number)
                .filter(name -> !isReserved(name));
    }

    /** Returns what all spellings of a name have in common. */
    static String fold(String typed) {
        return normalize(typed).toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }

    private static boolean isReserved(String name) {
        return fold(name).equals(User.ADMIN_TOKEN.name());
    }

    /** Cuts text that is far too long for a name first, since anyone can send it to the sign-in form. */
    private static String normalize(String typed) {
        String name = typed.strip();
        return Normalizer.normalize(name.substring(0, Math.min(name.length(), 4 * LONGEST)), Normalizer.Form.NFKC);
    }
}
