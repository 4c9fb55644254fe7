package dev.precis.prose;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Knows by their wording the lines that stand beside a text, and are no part of it. */
public final class Asides {
    private static final int LONGEST_CAPTION = 1_000;
    private static final int LONGEST_CREDIT = 160;
    private static final int LONGEST_NOTICE = 400;
    /** How much of a line's end the patterns for endings are tried on. */
    private static final int ENDING = 24;

    private static final Opening CAPTION = new Opening("(?i)(?:fig(?:ure|\\.)?|table|chart|photo|exhibit|plate"
            + "|図表?|表|写真|चित्र|तालिका|सारणी) ?(?:\\p{Nd}+(?:[.-]\\p{Nd}+)*+|[IVX]+\\b)(\\h?[:：.．–—-])?(\\h|$)?");
    private static final Opening CREDIT =
            new Opening("(?i)(?:(?<picture>photo(?:graph)?|image)|sources?|出典|出所|स्रोत) ?[:：]");
    /** After "Table 5", dashes around an aside, or the hyphen of "Table 1-A", are part of a sentence. */
    private static final Pattern GOES_ON =
            Pattern.compile("-\\p{L}\\b|\\h?([–—-])\\h?\\p{Ll}.*?(?:[–—]|\\h-)\\h?\\p{Ll}");
    /** The verb of a main clause. A credit has none, or only a participle, as in "data compiled by the port". */
    private static final Pattern STATEMENT =
            Pattern.compile("(?<!that|which|who) (?:is|are|was|were|has|have|had|will|would|could|may|says?|said"
                    + "|\\p{Ll}{3,}ed(?= (?:the|an?|his|her|its|their|to|that|on|after|yesterday|today)\\b))\\b"
                    + "|(?:है|हैं|था|थी|थे|गा|गी|गे) ?[।|.]$|[はが].*(?:た|だ|る|ない|す)。$");

    private static final Opening NOTICE = new Opening("(?i)©|copyright (?:©|\\(c\\)|\\d{4})"
            + "|(?:we|this (?:web)?site|our (?:web)?site) uses? cookies\\b(?=.*(?:site|experience|consent|accept|agree))"
            + "|this (?:e-?mail|message)\\b.{0,60}\\b(?:is|are|may be|may contain|contains)\\b.{0,30}(?:confidential|privileged)"
            + "|you(?: are|['’]re) receiving this (?:e-?mail|message|newsletter)"
            + "|(?:当|この|本)(?:ウェブ)?サイト.{0,60}(?:cookie|クッキー)|यह (?:वेब)?साइट.{0,60}कुकी");
    private static final String RESERVED = "all rights reserved";
    private static final Pattern NO_COPYING = Pattern.compile("無断(?:転載|複製).{0,12}禁");
    private static final Pattern LEADER =
            Pattern.compile("(?:[.·․・_-] ?){4}\\s*(?:\\p{Nd}+|[ivx]+)$|[…‥]{2}\\s*\\p{Nd}+$|(?: \\.){6}$");
    private static final Pattern PAGE_NUMBER = Pattern.compile("(?i)[-–—(\\[\\s]*(?:page|p\\.|पृष्ठ|पेज)?\\s*"
            + "(?:\\p{Nd}{1,4}|[ivx]{1,6})\\s*(?:(?:/|of)\\s*\\p{Nd}+)?\\s*(?:ページ|頁)?[-–—)\\]\\s]*");

    private Asides() {}

    /** "Table 2: Staff" and "Table 2 Staff" are captions; "Table 2 shows the staff." is a sentence. */
    public static boolean isCaption(String text) {
        Matcher label = CAPTION.in(text);
        if (label == null) {
            return text.length() < LONGEST_CREDIT && isCredit(text);
        }
        String rest = text.substring(label.end());
        if (text.length() >= LONGEST_CAPTION) {
            return false;
        }
        return label.group(1) != null
                ? !(Writing.endsSentence(rest)
                        && GOES_ON.matcher(text)
                                .region(label.start(1), text.length())
                                .lookingAt())
                : label.group(2) != null && !Writing.startsInLowerCase(rest) && !Writing.endsSentence(rest);
    }

    /** "Source: Port Authority" is one; "Sources: The minister will resign." is news. */
    private static boolean isCredit(String text) {
        Matcher label = CREDIT.in(text);
        return label != null
                && !(label.group("picture") == null
                        && Writing.endsSentence(text)
                        && STATEMENT
                                .matcher(text)
                                .region(label.end(), text.length())
                                .find());
    }

    /** Says whether a paragraph is about copyright, cookies, or who may read an e-mail. */
    public static boolean isNotice(String text) {
        return (text.length() < 2 * LONGEST_NOTICE && NOTICE.in(text) != null)
                || (text.length() < LONGEST_NOTICE && reservesRights(text));
    }

    /** Every paragraph is asked this, and a search by pattern would be a tenth of the cost of its layout. */
    private static boolean reservesRights(String text) {
        int lastWordEnd = text.length() - (text.endsWith(".") ? 1 : 0);
        int ending = text.length() - ENDING;
        return text.regionMatches(true, lastWordEnd - RESERVED.length(), RESERVED, 0, RESERVED.length())
                || text.indexOf("सर्वाधिकार सुरक्षित", ending) >= 0
                || (text.indexOf("無断", ending) >= 0 && endsIn(NO_COPYING, text));
    }

    /** Says whether a line leads to a page number by dots, as in a table of contents. */
    public static boolean hasLeader(String text) {
        return text.length() < LONGEST_NOTICE && endsIn(LEADER, text);
    }

    /** Says whether a line could be a page number. Only its place can show that it is one. */
    public static boolean isPageNumber(String text) {
        return text.length() <= 2 * ENDING && PAGE_NUMBER.matcher(text).matches();
    }

    private static boolean endsIn(Pattern ending, String text) {
        return ending.matcher(text)
                .region(Math.max(0, text.length() - ENDING), text.length())
                .find();
    }
}
