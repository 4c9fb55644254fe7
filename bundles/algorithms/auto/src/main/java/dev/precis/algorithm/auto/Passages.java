package dev.precis.algorithm.auto;

import dev.precis.api.language.Prose;
import dev.precis.api.text.Sentence;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds what each sentence needs around it to read well. It looks only at the sentences that it is asked about. */
final class Passages {
    private static final int LONGEST = 3;
    /** A sentence of fewer words says too little, unless the average one is hardly longer. */
    private static final int FEWEST_WORDS = 6;

    private static final int FEWEST_WORDS_OF_REVIEW = 4;
    /** Talk is so full of small words that a remark is judged by its content words. */
    private static final int FEWEST_TERMS_OF_REMARK = 4;
    /** A sentence with more than this share in quotation marks does not say who speaks. */
    private static final float ALL_QUOTED = 0.93f;

    private final Outline outline;
    private final Punctuation punctuation;
    private final Surnames surnames;
    private final boolean isTalk;
    private final boolean isPunctuated;
    private final Optional<Prose> prose;
    private final @Nullable Reading[] readings;
    private final Map<Integer, List<Offer>> offers = new HashMap<>();

    /** What the language's rules say of a sentence. */
    private record Reading(Prose.Standing standing, boolean isMarred) {}

    Passages(Outline outline, Concepts concepts, Punctuation punctuation) {
        this.outline = outline;
        this.punctuation = punctuation;
        surnames = new Surnames(outline, concepts, punctuation);
        isTalk = outline.kind == Kind.TRANSCRIPT;
        isPunctuated = outline.kind != Kind.REVIEWS && punctuation.isMostlyPunctuated();
        prose = outline.text.pack().capability(Prose.class);
        readings = new Reading[outline.size];
    }

    boolean isFurniture(int sentence) {
        return reading(sentence).standing == Prose.Standing.FURNITURE;
    }

    /** Says whether a sentence is too slight or too broken to be wanted for its own sake. */
    boolean isScrap(int sentence) {
        int length = outline.length(sentence);
        int fewest = outline.kind == Kind.REVIEWS ? FEWEST_WORDS_OF_REVIEW : FEWEST_WORDS;
        Punctuation.Ending ending = punctuation.ending(sentence);
        return (length < fewest && 2L * length * outline.size < outline.words)
                || (isPunctuated && ending == Punctuation.Ending.NONE)
                || ending == Punctuation.Ending.QUESTION
                || punctuation.quoted[sentence] > ALL_QUOTED
                || (isTalk && (stumbles(sentence) || isSmallTalk(sentence)))
                || reading(sentence).isMarred;
    }

    boolean standsAlone(int sentence) {
        return !isFurniture(sentence) && !needsPrevious(sentence) && !needsNext(sentence);
    }

    /** Says whether a sentence needs no other but the one before, and that is among some that are taken. */
    boolean follows(int sentence, BitSet taken) {
        return !needsNext(sentence) && (!needsPrevious(sentence) || taken.get(sentence - 1));
    }

    /** Returns the ways to take a sentence: in the least passage that reads well, and by itself as a last resort. */
    List<Offer> offers(int sentence) {
        return offers.computeIfAbsent(sentence, this::findOffers);
    }

    private List<Offer> findOffers(int sentence) {
        List<Offer> found = new ArrayList<>(2);
        if (!isFurniture(sentence)) {
            if (!isScrap(sentence)) {
                around(sentence).ifPresent(found::add);
            }
            found.add(Offer.flawed(sentence));
        }
        return found;
    }

    /** Returns the least passage around a sentence that needs no neighbour, or nothing where that would be long. */
    private Optional<Offer> around(int sentence) {
        int from = sentence;
        int to = sentence;
        while (to - from < LONGEST && !isUnfit(from) && !isUnfit(to)) {
            if (needsPrevious(from)) {
                from--;
            } else if (needsNext(to)) {
                to++;
            } else {
                return isScrap(from) ? Optional.empty() : Optional.of(offer(from, to));
            }
        }
        return Optional.empty();
    }

    /** Reviewers and speakers share a subject, which needs no introduction. */
    private Offer offer(int from, int to) {
        return isTalk || outline.kind == Kind.REVIEWS
                ? new Offer(from, to, false, List.of(), Offer.NOTHING)
                : new Offer(from, to, false, surnames.in(from, to), recalled(from));
    }

    private int recalled(int index) {
        Sentence sentence = outline.sentence(index);
        if (sentence.position() > 0 && prose.isPresent() && prose.get().recalls(body(index))) {
            for (int word = outline.firstWord[index]; word < sentence.length(); word++) {
                if (!sentence.isStopWord(word)) {
                    return sentence.term(word);
                }
            }
        }
        return Offer.NOTHING;
    }

    private boolean isUnfit(int sentence) {
        return isFurniture(sentence) || reading(sentence).isMarred;
    }

    /** Says whether a speaker says a word, or two, twice over. */
    private boolean stumbles(int index) {
        Sentence sentence = outline.sentence(index);
        for (int word = 1; word < sentence.length(); word++) {
            if (sentence.term(word) == sentence.term(word - 1)
                    || (word > 2
                            && sentence.term(word) == sentence.term(word - 2)
                            && sentence.term(word - 1) == sentence.term(word - 3))) {
                return true;
            }
        }
        return false;
    }

    /** A remark that starts in lower case, among others with full stops, is the rest of one that was interrupted. */
    private boolean isSmallTalk(int sentence) {
        String body = body(sentence);
        int[] terms = {0};
        outline.text.pack().tokenize(body, (start, end, term, stopWord) -> terms[0] += stopWord ? 0 : 1);
        return terms[0] < FEWEST_TERMS_OF_REMARK || (isPunctuated && Character.isLowerCase(body.charAt(0)));
    }

    /** Returns a sentence without its dateline or its speaker's label. */
    private String body(int sentence) {
        String text = outline.sentence(sentence).text();
        boolean labelled = isTalk && !outline.continuesParagraph(sentence);
        return text.substring(labelled ? Turns.labelLength(text) : outline.dateline[sentence])
                .strip();
    }

    private boolean needsPrevious(int sentence) {
        if (outline.sentence(sentence).position() == 0) {
            return false;
        }
        Prose.Standing standing = reading(sentence).standing;
        return punctuation.startsInQuote[sentence]
                || standing == Prose.Standing.LEANING
                || (standing == Prose.Standing.POINTING && outline.kind != Kind.REVIEWS);
    }

    private boolean needsNext(int sentence) {
        return sentence + 1 < outline.size
                && outline.sentence(sentence + 1).position() > 0
                && (punctuation.endsInQuote[sentence]
                        || outline.sentence(sentence).text().endsWith(":"));
    }

    private Reading reading(int sentence) {
        Reading reading = readings[sentence];
        if (reading == null) {
            String body = body(sentence);
            reading = prose.map(rules -> new Reading(rules.standing(body), rules.isMarred(body)))
                    .orElse(new Reading(Prose.Standing.ALONE, false));
            readings[sentence] = reading;
        }
        return reading;
    }
}
