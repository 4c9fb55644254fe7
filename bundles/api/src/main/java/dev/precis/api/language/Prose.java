package dev.precis.api.language;

import org.osgi.annotation.versioning.ConsumerType;

/** Knows what it takes for words of a language to make sense once they are lifted out of their text. */
@ConsumerType
public interface Prose extends Capability {
    /** How a sentence reads without its neighbours. */
    enum Standing {
        ALONE,
        /** It opens by pointing at a thing, as "This lamp" does, which is clear only where all is about that thing. */
        POINTING,
        /** It needs the sentence before it, as one that opens with "He" or "But" does. */
        LEANING,
        /** It is no part of the story: a caption, by-line, credit, sign-off or call to subscribe. */
        FURNITURE
    }

    Standing standing(String sentence);

    /** Says whether a sentence opens with a thing that must have been named somewhere before, as "The company" does. */
    default boolean recalls(String sentence) {
        return false;
    }

    /** Says whether something has run into a sentence that cannot be cut from it safely, such as a caption. */
    default boolean isMarred(String sentence) {
        return false;
    }

    /** Returns the number of chars that a dateline or a like label takes at the start of a sentence, or 0 where it has none. */
    int datelineLength(String sentence);

    /** Says whether a term, as {@link LanguagePack#tokenize} reports it, turns a statement into its opposite. */
    boolean negates(String term);

    /** Says whether a word that is no stop word, given as written, can be part of a key phrase. */
    boolean namesTopic(String word);
}
