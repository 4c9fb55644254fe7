package dev.precis.language.japanese;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precis.api.language.Prose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JapaneseProseTest {
    private final Prose prose = new JapanesePack().capability(Prose.class).orElseThrow();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ALONE | 市は橋を閉鎖した。
            ALONE | このほど新しい橋が完成した。
            LEANING | しかし、橋は開いている。
            LEANING | 市長はさらに、渡し船を約束した。
            LEANING | 同社は橋を修理する。
            POINTING | この電池はすぐ切れる。
            FURNITURE | 写真：閉鎖された橋。
            FURNITURE | （青葉支局・森）
            """)
    void judgesHowASentenceReadsByItself(Prose.Standing standing, String sentence) {
        assertThat(prose.standing(sentence)).isEqualTo(standing);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            【青葉共同】市は橋を閉鎖した。 | 市は
            ［青葉 5日 ロイター］ - 市は橋を閉鎖した。 | 市は
            以下は訓練のための架空の想定 市は修理のため古い橋を六週間にわたり閉鎖した。 | 以下は
            市長の山田 太郎さんは修理のため古い橋を六週間にわたり閉鎖した。 | 市長
            【誤情報】市は橋を閉鎖した。 | 【誤情報】
            青葉市教育委員会の山田太郎 教育長は学校を六週間にわたり閉鎖した。 | 青葉市
            橋を長く管理してきた県ではなく 市が古い橋を六週間にわたり閉鎖した。 | 橋を
            青葉市（北部）は橋を閉鎖した。 | 青葉市
            """)
    void findsWhereTheStoryStarts(String sentence, String start) {
        assertThat(sentence.substring(prose.datelineLength(sentence))).startsWith(start);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            閉鎖された橋を見つめる住民 市は古い橋を閉鎖した。 | true
            市長の山田 太郎さんは古い橋を閉鎖した。 | false
            市が閉鎖した古い橋は Aoba Bridge と呼ばれる。 | false
            市は古い橋を六週間にわたり閉鎖した。 | false
            """)
    void noticesACaptionThatRanIntoASentence(String sentence, boolean isMarred) {
        assertThat(prose.isMarred(sentence)).isEqualTo(isMarred);
    }
}
