package dev.precis.prose;

import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds tables of contents and reference lists by their headings, and by what stands under them. */
public final class Sections {
    private static final int LONGEST_HEADING = 40;
    private static final int LONGEST_ENTRY = 600;
    private static final int SCRAPS = 200;

    /** Fewer words than this before a full stop are the title of a work. */
    private static final int FEWEST_WORDS = 6;

    private static final Opening CONTENTS = new Opening(
            "(?i)(?:#+ )?(?:(?:table of )?contents|list of (?:figures|tables)|目\\h?次|विषय[ -]?सूची|अनुक्रम(?:णिका)?)$");
    private static final Opening REFERENCES = new Opening("(?i)(?:#+ |■)?(?:[\\dIVX]+\\.? ?)?[【\\[]?"
            + "(?:references?(?: list)?|bibliography|(?:works|literature) cited|(?:foot|end)notes|further reading"
            + "|external links|sources|(?:参考|引用)?文\\h?献|参考資料|脚注|出典|外部リンク"
            + "|(?:संदर्भ|सन्दर्भ)(?: ग्रंथ)?(?: सूची)?|ग्रंथ ?सूची|बाहरी कड़ियाँ)[】\\]:：]?$");
    /** A year stands on its own in a citation, but follows a preposition in a sentence. */
    private static final Pattern CITATION = Pattern.compile("(?<!\\b(?:[Ii]n|[Ss]ince|[Bb]y|of|until|from|to|and) )"
            + "\\b(?:1[89]|20)\\d\\d[a-z]?(?:[).,;:，）।]|$)|\\d{4}年[,.，、。）]?$|https?://|doi:|ISBN|pp\\. ?\\d");

    /** These titles head ordinary sections too: संदर्भ also means "context". */
    private static final Pattern AMBIGUOUS = Pattern.compile("(?i)(?:sources|संदर्भ|सन्दर्भ)[】\\]:：]?$");

    private static final Pattern PAGE_REFERENCE = Pattern.compile("\\D\\p{Nd}{1,4}$| [ivx]{1,4}$");

    private Sections() {}

    /** Returns the indexes of the headings and entries of tables of contents. */
    public static BitSet contents(List<? extends Piece> pieces) {
        BitSet found = new BitSet();
        for (int index = 0; index < pieces.size(); index = found.nextClearBit(index + 1)) {
            if (isTitle(pieces.get(index).text(), CONTENTS)) {
                found.set(index, index + 1 + countContents(pieces.subList(index + 1, pieces.size())));
            }
        }
        return found;
    }

    /** Returns the indexes of the headings and entries of reference lists. */
    public static BitSet references(List<? extends Piece> pieces) {
        BitSet found = new BitSet();
        for (int index = 0; index < pieces.size(); index = found.nextClearBit(index + 1)) {
            if (isReferencesTitle(pieces.get(index).text())) {
                List<? extends Piece> rest = pieces.subList(index + 1, pieces.size());
                boolean ambiguous = AMBIGUOUS.matcher(pieces.get(index).text()).find();
                int entries = countEntries(
                        rest,
                        entry -> !entry.isHeading(),
                        entry -> isCitation(entry) || (entry.isListItem() && !(ambiguous && isSentence(entry.text()))));
                found.set(index, index + 1 + entries, entries > 0);
            }
        }
        return found;
    }

    public static boolean isReferencesTitle(String text) {
        return isTitle(text, REFERENCES);
    }

    private static boolean isTitle(String text, Opening title) {
        return text.length() <= LONGEST_HEADING && title.in(text) != null && !Writing.startsInLowerCase(text);
    }

    private static int countContents(List<? extends Piece> pieces) {
        Predicate<Piece> namesPage =
                entry -> PAGE_REFERENCE.matcher(entry.text()).find();
        int withPages = countEntries(pieces, entry -> !Writing.endsSentence(entry.text()), namesPage);
        return withPages > 0
                ? withPages
                : (int) pieces.stream().takeWhile(Sections::isBareItem).count();
    }

    /** Counts up to the last sure entry. Three pieces in a row that are not sure ones end the list, unless they are scraps. */
    private static int countEntries(List<? extends Piece> pieces, Predicate<Piece> possible, Predicate<Piece> sure) {
        int entries = 0;
        int unsureLength = 0;
        for (int i = 0;
                i < pieces.size()
                        && (i < entries + 3 || (entries > 0 && unsureLength < SCRAPS))
                        && possible.test(pieces.get(i));
                i++) {
            if (sure.test(pieces.get(i))) {
                entries = i + 1;
                unsureLength = 0;
            } else {
                unsureLength += pieces.get(i).text().length();
            }
        }
        return entries;
    }

    private static boolean isSentence(String text) {
        return Writing.endsSentence(text) && text.split(" ", FEWEST_WORDS).length == FEWEST_WORDS;
    }

    private static boolean isBareItem(Piece piece) {
        return piece.isListItem() && !Writing.endsSentence(piece.text());
    }

    /** Entries with no blank line between them may arrive as one piece. */
    private static boolean isCitation(Piece piece) {
        return piece.text().startsWith("[")
                || CITATION.matcher(piece.text()).results().count() * LONGEST_ENTRY
                        > piece.text().length();
    }
}
