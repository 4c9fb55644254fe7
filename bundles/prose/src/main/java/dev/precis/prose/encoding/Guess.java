package dev.precis.prose.encoding;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tells the usual encodings apart by what each would make of the bytes. A statistical detector cannot where few of them
 * are beyond ASCII, as in an English note with one Japanese name, and it takes UTF-8 with one bad byte for anything.
 *
 * @param whole false where the sample may end in the middle of a character
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Guess(byte[] sample, boolean whole) {
    private static final Charset WESTERN = Charset.forName("windows-1252");

    private static final Pattern BEYOND_ASCII = Pattern.compile("[^\\x00-\\x7F]++");
    private static final Pattern KANA = Pattern.compile("[ぁ-ヶ]");

    private static final Pattern HALF_WIDTH_KANA = Pattern.compile("[｡-ﾟ]");

    /** What stands in and around Western words. */
    private static final Pattern WORDLIKE = Pattern.compile("[A-Za-zÀ-ÿŒœŠšŽž‘’“”„–—…•™€\u00A0-£§©-«\u00AD®°-·¹-¿]+");

    /** What stands alone in Western text: a symbol, or a word of one letter after a mark, as in "—a". */
    private static final Pattern LONE = Pattern.compile("[¡-¿×]|[¼-¾]°|£[¼-¾]|[‘“–—…•][aAI]|’[dnst]|[à-ü][a-z]");

    /** What ends no Western word, as the "ŽÐ" that "ABC社" would end in. */
    private static final Pattern NO_WORD_END =
            Pattern.compile("(?:[ŒŽ].|Š[^A-Z]|[‘’“”–—…•][¡-ª¯-º¼-ßá-ÿ]|[°-Ï][¡-ª¯-º¼-ÃÅ-ÈÊ-ÿ])$");

    /** The shares of bytes that form characters of UTF-8 by chance: in Japanese, unless they are few, and in Western text. */
    private static final double MOST_UTF8_BY_CHANCE = 0.8;

    private static final int FEW_BYTES = 30;
    private static final double MOST_UTF8_IN_WESTERN = 0.1;

    /** More characters than this without any kana are Chinese or Korean, or enough for the detector. */
    private static final int MOST_WITHOUT_KANA = 100;

    /** Western words seldom have this many accented letters in a row, and those of other alphabets mostly do. */
    private static final int FOREIGN_RUN = 4;

    /** Returns nothing for plain ASCII, and for what is neither UTF-8, Japanese nor Western. */
    Optional<Charset> charset() {
        if (bytesBeyondAscii().findAny().isEmpty()) {
            return Optional.empty();
        }
        if (read(UTF_8).isPresent()) {
            return Optional.of(UTF_8);
        }
        // What reads largely as UTF-8 is damaged or mixed, which its decoder will report.
        double utf8 = shareOfSoundUtf8();
        if (utf8 > MOST_UTF8_BY_CHANCE && bytesBeyondAscii().count() > FEW_BYTES) {
            return Optional.of(UTF_8);
        }
        return Stream.of("x-eucJP-Open", "windows-31j")
                .map(Charset::forName)
                .filter(charset ->
                        read(charset).filter(text -> isJapanese(text, charset)).isPresent())
                // Each makes half-width kana of the other's kanji.
                .min(Comparator.comparingLong(charset -> HALF_WIDTH_KANA
                        .matcher(read(charset).orElseThrow())
                        .results()
                        .count()))
                .or(() -> isMostlyLatin()
                        ? Optional.of(utf8 > MOST_UTF8_IN_WESTERN ? UTF_8 : WESTERN)
                        : Optional.empty());
    }

    boolean isUtf8BeyondAscii() {
        return read(UTF_8).filter(text -> BEYOND_ASCII.matcher(text).find()).isPresent();
    }

    private Optional<CharSequence> read(Charset charset) {
        CharBuffer text = CharBuffer.allocate(sample.length);
        boolean sound = !charset.newDecoder()
                .decode(ByteBuffer.wrap(sample), text, whole)
                .isError();
        return sound ? Optional.of(text.flip()) : Optional.empty();
    }

    /** Returns the share of the bytes beyond ASCII that form characters of UTF-8. */
    private double shareOfSoundUtf8() {
        ByteBuffer bytes = ByteBuffer.wrap(sample);
        CharBuffer text = CharBuffer.allocate(sample.length);
        CharsetDecoder decoder = UTF_8.newDecoder();
        long broken = 0;
        for (CoderResult stop = decoder.decode(bytes, text, whole);
                stop.isError();
                stop = decoder.decode(bytes, text, whole)) {
            broken += stop.length();
            bytes.position(bytes.position() + stop.length());
        }
        return 1 - (double) broken / bytesBeyondAscii().count();
    }

    private IntStream bytesBeyondAscii() {
        return IntStream.range(0, sample.length).filter(index -> sample[index] < 0);
    }

    /** A curly apostrophe or an accented letter, with the letter after it, is a valid kanji too. */
    private static boolean isJapanese(CharSequence text, Charset charset) {
        long japanese = 0;
        long western = 0;
        for (Matcher run = BEYOND_ASCII.matcher(text); run.find(); ) {
            String asWestern = new String(run.group().getBytes(charset), WESTERN);
            if (isWestern(asWestern, isLatinLetter(text, run.start() - 1), goesOnInLatin(text, run.end()))) {
                western++;
            } else {
                japanese += run.group().length();
            }
        }
        return japanese >= Math.max(1, western)
                && (japanese <= MOST_WITHOUT_KANA || KANA.matcher(text).find());
    }

    private static boolean isWestern(String run, boolean afterLetter, boolean beforeLetter) {
        if (!afterLetter && !beforeLetter) {
            return LONE.matcher(run).matches();
        }
        return WORDLIKE.matcher(run).matches()
                && (beforeLetter || !NO_WORD_END.matcher(run).find());
    }

    /** Says whether a letter follows, or one after a sign, as in "—e.g." and "“x-ray". */
    private static boolean goesOnInLatin(CharSequence text, int index) {
        return isLatinLetter(text, index) || (isLatinLetter(text, index + 1) && ".-'".indexOf(text.charAt(index)) >= 0);
    }

    private static boolean isLatinLetter(CharSequence text, int index) {
        return index >= 0 && index < text.length() && Character.isLetter(text.charAt(index));
    }

    private boolean isMostlyLatin() {
        long balance = 0;
        int run = 0;
        for (int index = 0; index <= sample.length; index++) {
            if (index < sample.length && sample[index] < 0) {
                run++;
            } else {
                balance += run < FOREIGN_RUN ? run : -run;
                run = 0;
            }
        }
        return balance > 0;
    }
}
