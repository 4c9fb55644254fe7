package dev.precis.engine.internal;

import static dev.precis.engine.internal.Engines.documents;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.api.Warning;
import dev.precis.engine.Document;
import dev.precis.engine.Engine;
import dev.precis.engine.Summary;
import dev.precis.engine.SummaryOptions;
import dev.precis.engine.Workshop;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputTest {
    private static final String ENGLISH =
            "The ferry was cancelled on Monday. The ferry will sail again on Friday. Refunds start tomorrow. The hall stays open.";
    private static final String HINDI = "पुस्तकालय सोमवार को बंद रहेगा। देर होने पर जुर्माना लगेगा।";
    private static final String JAPANESE = "経理部はOCRで請求書を読み取っている。OCRの導入で入力ミスが減った。";
    private static final String FRENCH =
            "Le bac a été annulé lundi à cause de la tempête. Les passagers seront remboursés dans la semaine.";

    private static void assertRefused(
            Engine engine, List<Document> documents, SummaryOptions options, ErrorCode code, String detail) {
        assertThatThrownBy(() -> engine.summarize(documents, options))
                .isInstanceOfSatisfying(
                        PrecisException.class,
                        refusal -> assertThat(refusal.code()).isEqualTo(code))
                .hasMessageContaining(detail);
    }

    @Test
    void givesEachLanguageItsPackAndALine() {
        List<Document> documents = documents(JAPANESE, ENGLISH, "", HINDI);

        Summary summary = Engines.STANDARD.summarize(documents, SummaryOptions.DEFAULTS);

        assertThat(summary.language()).isEqualTo("en");
        assertThat(summary.sentences()).extracting(Summary.Excerpt::document).containsExactly(0, 1, 3);
        assertThat(Engines.STANDARD.analyse(documents, "auto").sentences())
                .extracting("language")
                .containsExactly("ja", "ja", "en", "en", "en", "en", "hi", "hi");
    }

    @Test
    void refusesALanguageWithoutAPackAndNamesTheDocument() {
        assertRefused(
                Engines.STANDARD,
                documents(ENGLISH, FRENCH),
                SummaryOptions.DEFAULTS,
                ErrorCode.LANGUAGE_UNAVAILABLE,
                "documents[1]");
        assertRefused(
                Engines.STANDARD,
                documents(ENGLISH),
                SummaryOptions.DEFAULTS.withLanguage("pt"),
                ErrorCode.LANGUAGE_UNAVAILABLE,
                "en, hi, ja");
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", ""})
    void saysThatDetectionHasNoPack(String language) {
        Workshop workshop = new LocalWorkshop(Settings.of(Path.of("target/no-data"), Map.of()), Engines.generations());

        assertThatThrownBy(() -> workshop.pack(language))
                .hasFieldOrPropertyWithValue("code", ErrorCode.LANGUAGE_UNAVAILABLE);
    }

    @Test
    void warnsOfAStrayReviewAmongMany() {
        List<Document> reviews = new ArrayList<>(Collections.nCopies(9, new Document(ENGLISH)));
        reviews.add(new Document(FRENCH));

        assertThat(Engines.STANDARD.summarize(reviews, SummaryOptions.DEFAULTS).warnings())
                .extracting(Warning::code)
                .containsExactly("language_unrecognized");
    }

    @Test
    void heedsANamedLanguageButSaysWhenItLooksWrong() {
        assertThat(Engines.STANDARD
                        .summarize(documents(ENGLISH), SummaryOptions.DEFAULTS.withLanguage("EN-gb"))
                        .warnings())
                .isEmpty();
        assertThat(Engines.STANDARD
                        .summarize(documents(JAPANESE), SummaryOptions.DEFAULTS.withLanguage("en"))
                        .warnings())
                .extracting(Warning::code)
                .containsExactly("language_mismatch");
    }

    @Test
    void aLanguageMayBeGivenByItsName() {
        assertThat(Engines.STANDARD.analyse(documents(ENGLISH), "japanese").language())
                .isEqualTo("ja");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n\t", "... !!!"})
    void refusesTextWithoutWords(String text) {
        assertRefused(Engines.STANDARD, documents(text), SummaryOptions.DEFAULTS, ErrorCode.EMPTY_INPUT, "no words");
    }

    @Test
    void refusesInputPastALimit() {
        Engine engine = Engines.with(Map.of(Setting.MAX_CHARACTERS, "100", Setting.MAX_DOCUMENTS, "2"));

        assertRefused(engine, documents(ENGLISH), SummaryOptions.DEFAULTS, ErrorCode.LIMIT_EXCEEDED, "100 characters");
        assertRefused(
                engine, documents("A.", "B.", "C."), SummaryOptions.DEFAULTS, ErrorCode.LIMIT_EXCEEDED, "2 documents");
    }

    @Test
    void refusesAnUnknownAlgorithm() {
        assertRefused(
                Engines.STANDARD,
                documents(ENGLISH),
                SummaryOptions.DEFAULTS.withAlgorithm("magic"),
                ErrorCode.UNKNOWN_ALGORITHM,
                "auto, lead, lexrank, textrank");
    }
}
