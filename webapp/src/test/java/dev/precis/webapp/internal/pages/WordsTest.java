package dev.precis.webapp.internal.pages;

import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.UI;
import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordsTest {
    private static final Pattern ARGUMENT = Pattern.compile("\\{\\d+");
    private static final Pattern KEY_IN_CODE = Pattern.compile("Words\\.(?:of|title)\\(\\s*\"([^\"]+)\"\\s*[,)]");

    @ParameterizedTest
    @ValueSource(strings = {"hi", "ja"})
    void everyEnglishTextHasATranslationWithTheSameArguments(String language) throws IOException {
        Map<String, String> english = texts("en");
        Map<String, String> translated = texts(language);
        translated.keySet().removeIf(key -> key.startsWith("supplied."));

        assertThat(translated.keySet()).containsExactlyInAnyOrderElementsOf(english.keySet());
        english.forEach((key, text) ->
                assertThat(arguments(translated.get(key))).as(key).isEqualTo(arguments(text)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "hi", "ja"})
    void everyTextIsAPatternInTheFileThatItsKeyNames(String language) throws IOException {
        texts(language).forEach((key, text) -> {
            assertThat(text).as("%s: a pattern drops ', so write ’", key).doesNotContain("'");
            assertThat(new MessageFormat(text).toPattern()).as(key).isNotBlank();
            assertThat(Words.in(Locale.forLanguageTag(language), key)).as(key).isNotBlank();
        });
    }

    @Test
    void theTranslationsKnowTheSameSuppliedTexts() throws IOException {
        assertThat(texts("hi").keySet()).containsExactlyElementsOf(texts("ja").keySet());
    }

    @Test
    void aFailureIsIntroducedInThePagesLanguageAndKeepsItsDetail() {
        PrecisException failure = new PrecisException(ErrorCode.URL_FAILED, "It's {gone}.");
        UI page = new UI();
        page.setLocale(Locale.JAPANESE);

        Words.runFor(page, () -> assertThat(Words.explain(failure)).isEqualTo("リンク先を取得できませんでした。 It's {gone}."));
        assertThat(Words.explain(failure)).isEqualTo("It's {gone}.");
    }

    @Test
    void everyKeyInTheCodeHasAText() throws IOException {
        Set<String> used = new TreeSet<>();
        for (Path source : files("src/main/java", ".java")) {
            KEY_IN_CODE.matcher(Files.readString(source)).results().forEach(key -> used.add(key.group(1)));
        }

        assertThat(used).isNotEmpty();
        used.removeAll(texts("en").keySet());
        assertThat(used).as("keys without a text").isEmpty();
    }

    private static Set<String> arguments(String text) {
        return ARGUMENT.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
    }

    private static Map<String, String> texts(String language) throws IOException {
        Properties texts = new Properties();
        for (Path file : files("src/main/resources/words", "_" + language + ".properties")) {
            try (Reader reader = Files.newBufferedReader(file)) {
                texts.load(reader);
            }
        }
        Map<String, String> sorted = new TreeMap<>();
        texts.stringPropertyNames().forEach(key -> sorted.put(key, texts.getProperty(key)));
        return sorted;
    }

    private static List<Path> files(String folder, String ending) throws IOException {
        try (Stream<Path> all = Files.walk(Path.of(folder))) {
            return all.filter(file -> file.toString().endsWith(ending)).toList();
        }
    }
}
