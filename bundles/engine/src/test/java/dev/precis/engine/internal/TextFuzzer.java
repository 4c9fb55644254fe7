package dev.precis.engine.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.engine.Analysis;
import dev.precis.engine.Length;
import dev.precis.engine.Summary;
import dev.precis.engine.SummaryOptions;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** For Jazzer: a byte that picks the language, algorithm and length, and then a text. */
public final class TextFuzzer {
    private static final List<String> LANGUAGES = List.of("en", "hi", "ja", "auto");
    private static final List<SummaryOptions> OPTIONS = List.of(
            SummaryOptions.DEFAULTS.withKeyPhrases(3),
            Engines.options("auto", Length.Unit.WORDS, 6),
            Engines.options("textrank", Length.Unit.CHARACTERS, 20));

    private TextFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        if (input.length == 0) {
            return;
        }
        int choice = Byte.toUnsignedInt(input[0]);
        String language = LANGUAGES.get(choice % LANGUAGES.size());
        String text = new String(input, 1, input.length - 1, StandardCharsets.UTF_8);
        try {
            checkSentences(text, Engines.STANDARD.analyse(Engines.documents(text), language));
            SummaryOptions options =
                    OPTIONS.get(choice / LANGUAGES.size() % OPTIONS.size()).withLanguage(language);
            checkSummary(text, options.length(), Engines.STANDARD.summarize(Engines.documents(text), options));
        } catch (PrecisException refusal) {
            assertThat(refusal.code())
                    .as(refusal.getMessage())
                    .isIn(ErrorCode.EMPTY_INPUT, ErrorCode.LANGUAGE_UNAVAILABLE);
        }
    }

    /** Sentences come in order, and no letter lies between two of them. */
    private static void checkSentences(String text, Analysis analysis) {
        int covered = 0;
        for (Analysis.AnalysedSentence sentence : analysis.sentences()) {
            assertThat(sentence.start()).isBetween(covered, sentence.end() - 1);
            assertThat(Engines.cut(text, covered, sentence.start())).doesNotContainPattern("\\p{L}");
            covered = sentence.end();
        }
        assertThat(text.substring(text.offsetByCodePoints(0, covered))).doesNotContainPattern("\\p{L}");
    }

    private static void checkSummary(String text, Length length, Summary summary) {
        assertThat(summary.summary()).isNotBlank();
        summary.sentences()
                .forEach(sentence -> assertThat(Engines.cut(text, sentence.start(), sentence.end()))
                        .isNotEmpty());
        if (length.unit() == Length.Unit.CHARACTERS) {
            assertThat(summary.summary().codePoints().count()).isLessThanOrEqualTo((long) length.amount());
        }
    }
}
