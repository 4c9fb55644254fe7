package dev.precis.parser.pdf;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CharactersTest {
    @Test
    void aRadicalBecomesTheKanjiThatJapanWrites() {
        assertThat(Characters.plain("\u2ED1\u2F3E\u2FAD\u2FC8\u2FCA\u2F2F")).isEqualTo("長戸青黄黒工");
    }
}
