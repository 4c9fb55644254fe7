package dev.precis.algorithm.auto;

import dev.precis.api.text.Sentence;
import dev.precis.api.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The kinds of input. Each has a {@link Scorer} of its own in the model. */
enum Kind {
    ARTICLE,
    REPORT,
    STORIES,
    REVIEWS,
    TRANSCRIPT;

    /** Few news articles are longer than this, in words. */
    static final int LONGEST_ARTICLE = 2_200;
    /** A summary of more sentences than this should draw on all of an essay, as on a report. */
    private static final int LONGEST_BRIEF = 7;
    /** In news at least this share of the sentences has a figure or a quotation. */
    private static final double REPORTED = 0.25;

    private static final Pattern REPORTING = Pattern.compile("[\\p{Nd}\"“「`]");

    /** Takes about how many sentences the summary will have. */
    static Kind of(Text text, int picks) {
        if (Turns.fill(text)) {
            return TRANSCRIPT;
        }
        if (text.looksLikeReviews()) {
            return REVIEWS;
        }
        List<Sentence> sentences = text.sentences();
        if (sentences.get(0).document() != sentences.get(sentences.size() - 1).document()) {
            return STORIES;
        }
        long words = sentences.stream().mapToLong(Sentence::length).sum();
        return words > LONGEST_ARTICLE || (picks > LONGEST_BRIEF && isEssay(sentences)) ? REPORT : ARTICLE;
    }

    /** News is full of figures and quotations, and puts what matters first. An essay does neither. */
    private static boolean isEssay(List<Sentence> sentences) {
        return sentences.stream()
                        .filter(sentence -> REPORTING.matcher(sentence.text()).find())
                        .count()
                < REPORTED * sentences.size();
    }

    /** Says whether it is several texts on one subject, so that what they agree on matters most. */
    boolean isCollection() {
        return this == STORIES || this == REVIEWS;
    }

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
