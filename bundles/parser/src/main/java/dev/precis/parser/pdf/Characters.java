package dev.precis.parser.pdf;

import java.text.Normalizer;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDSimpleFont;

/** Gives the characters that a glyph was typed as. A font often names another that shares its shape. */
final class Characters {
    /** Radicals that NFKC leaves alone, or turns into forms unused in Japan. */
    private static final String RADICALS = "⺟⺠⻁⻄⻆⻑⻘⻝⻣⻤⻨⻩⻫⻭⻯⻲⼾⾭⿈⿊";

    private static final String KANJI = "母民虎西角長青食骨鬼麦黄斉歯竜亀戸青黄黒";

    private Characters() {}

    static String of(PDFont font, int code) {
        String text = font.toUnicode(code);
        if (text == null) {
            // Old TeX fonts name no characters, but keep ASCII's order.
            boolean ascii = font instanceof PDSimpleFont && code >= ' ' && code <= '~';
            return ascii ? Character.toString(code) : Legibility.UNMAPPED;
        }
        return plain(text);
    }

    static String plain(String text) {
        if (text.length() == 1) {
            return plain(text.charAt(0), text);
        }
        StringBuilder plain = new StringBuilder();
        text.chars().forEach(c -> plain.append(plain((char) c, String.valueOf((char) c))));
        return plain.toString();
    }

    private static String plain(char c, String unchanged) {
        if (c > ' ' && c <= '~') {
            return unchanged;
        } else if (Character.isWhitespace(c) || Character.isSpaceChar(c)) {
            return " ";
        } else if (c >= 0xf000 && c <= 0xf0ff) {
            // Word draws its bullets in Symbol and Wingdings, which map here.
            return "•";
        } else if (Character.isISOControl(c) || Character.getType(c) == Character.PRIVATE_USE) {
            return Legibility.UNMAPPED;
        } else if (c == 0x200b || c == 0xfeff) {
            return "";
        } else if (RADICALS.indexOf(c) >= 0) {
            return String.valueOf(KANJI.charAt(RADICALS.indexOf(c)));
        }
        boolean radical = c >= 0x2f00 && c <= 0x2fdf;
        boolean ligature = c >= 0xfb00 && c <= 0xfb06;
        boolean verticalForm = c >= 0xfe10 && c <= 0xfe48;
        return radical || ligature || verticalForm ? Normalizer.normalize(unchanged, Normalizer.Form.NFKC) : unchanged;
    }
}
