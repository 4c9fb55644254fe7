package dev.precis.parser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precis.api.PrecisException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** For Jazzer: a byte that picks a file's name, and then its content. */
public final class MarkupFuzzer {
    private static final List<String> NAMES = List.of("a.srt", "a.eml", "a.md", "a.html");

    private MarkupFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        if (input.length == 0) {
            return;
        }
        try {
            Read.of(NAMES.get(Byte.toUnsignedInt(input[0]) % NAMES.size()), Arrays.copyOfRange(input, 1, input.length));
        } catch (PrecisException refusal) {
            // A fault of ours reaches a user as a damaged file, with the fault as its cause.
            if (refusal.getCause() instanceof RuntimeException fault && !(fault instanceof PrecisException)) {
                assertThat(Stream.of(fault.getStackTrace())
                                .map(StackTraceElement::getClassName)
                                .filter(name -> !name.matches("(java|jdk)\\..*"))
                                .findFirst()
                                .orElse(""))
                        .as("where %s was thrown", fault)
                        .doesNotStartWith("dev.precis");
            }
        }
    }
}
