package dev.precis.language.hindi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precis.api.language.Prose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HindiProseTest {
    private final Prose prose = new HindiPack().capability(Prose.class).orElseThrow();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ALONE | परिवहन विभाग ने पुल बंद किया।
            ALONE | इस साल पुल देर से खुला।
            ALONE | इस्पात का पुल बंद है।
            LEANING | उन्होंने पुल बंद किया।
            LEANING | शुक्रवार को उन्होंने पुल बंद किया।
            ALONE | मीरा सेन ने कहा कि उन्होंने पुल बंद किया।
            LEANING | लेकिन पुल खुला रहा।
            POINTING | यह फोन बहुत धीमा है।
            FURNITURE | आगरा, नगर संवाददाता।
            FURNITURE | यह भी पढ़ें: पुल कब खुलेगा
            """)
    void judgesHowASentenceReadsByItself(Prose.Standing standing, String sentence) {
        assertThat(prose.standing(sentence)).isEqualTo(standing);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            पटना : पुल बंद है। | पुल
            नई दिल्ली, 4 मई (भाषा) पुल बंद है। | पुल
            मंत्री ने कहा: पुल बंद है। | मंत्री
            कुलकर्णी: पुल बंद है। | कुलकर्णी
            Fake News: पुल बंद है। | Fake
            दावा: पुल बंद है। | दावा
            अफ़वाह : पुल बंद है। | अफ़वाह
            """)
    void findsWhereTheStoryStarts(String sentence, String start) {
        assertThat(sentence.substring(prose.datelineLength(sentence))).startsWith(start);
    }
}
