package dev.precis.algorithm.auto;

import dev.precis.api.algorithm.Budget;
import dev.precis.api.text.Sentence;
import dev.precis.api.text.Text;
import java.util.Arrays;

/** What each concept and sentence of an input is worth, for one budget and query. */
final class Appraisal {
    private static final int MOST_ZONES = 12;
    /** Degrees of {@link #crowding}. */
    private static final float FIRM = 8;

    private static final float GENTLE = 0.15f;
    private static final float SLIGHT = 0.05f;
    /** A person's summary has about so many words for each sentence of ours. */
    private static final int WORDS_PER_PICK = 15;
    /** In a report a sentence counts for more the longer it is, up to this many words. */
    private static final int FULL_SENTENCE = 40;
    /** So many sentences at the start of a report are favoured, since they take nothing as known. */
    private static final int INTRODUCTION = 4;

    private static final float INTRODUCING = 1.5f;
    /** A remark from the middle of a turn does not say who made it. */
    private static final float UNLABELLED = 0.75f;

    final Outline outline;
    final Concepts concepts;
    final Punctuation punctuation;
    final float[] worth;
    final float[] values;
    /** About how many sentences the budget holds. */
    final int picks;
    /** The summary is spread over so many zones: the stretches of a report, or the stories of a set. */
    final int zones;
    /** How much each sentence that is taken from a zone marks down the others there. */
    final float crowding;
    /** Whether the summary must start where a story does. The middle of one, ahead of all openings, would baffle. */
    final boolean needsOpening;

    /** Takes the ids of the query's terms, of which there may be none. */
    Appraisal(Outline outline, Scorer scorer, Budget budget, int[] queryTerms) {
        this.outline = outline;
        Kind kind = outline.kind;
        concepts = new Concepts(outline);
        punctuation = new Punctuation(outline);
        Forecast forecast = new Forecast(outline, concepts, scorer.weights());
        worth = forecast.worth;
        picks = picks(outline.text, budget);
        values = scorer.values(forecast, punctuation, WORDS_PER_PICK * picks);
        for (int sentence = 0; sentence < values.length; sentence++) {
            values[sentence] *= clarity(sentence);
        }
        if (queryTerms.length > 0) {
            QueryTilt.apply(outline, queryTerms, values);
        }
        needsOpening = kind == Kind.STORIES && queryTerms.length == 0;
        crowding = switch (kind) {
            case REPORT -> queryTerms.length > 0 ? 0 : outline.words > Kind.LONGEST_ARTICLE ? FIRM : GENTLE;
            case STORIES -> SLIGHT;
            default -> 0;
        };
        zones = crowding == 0 ? 1 : kind == Kind.STORIES ? outline.parts : Math.min(MOST_ZONES, picks);
    }

    /** Returns a factor for how well a sentence can be understood far from its neighbours. */
    private float clarity(int sentence) {
        return switch (outline.kind) {
            case REPORT ->
                (float) Math.sqrt(Math.min(FULL_SENTENCE, outline.length(sentence)))
                        * (sentence < INTRODUCTION ? INTRODUCING : 1);
            case TRANSCRIPT -> outline.continuesParagraph(sentence) ? UNLABELLED : 1;

            default -> 1;
        };
    }

    int zone(int sentence) {
        return outline.kind == Kind.STORIES ? outline.part[sentence] : (int) ((long) sentence * zones / outline.size);
    }

    /** Returns the sentences by falling value for their length, to which so many words are added. */
    int[] ranked(double overhead) {
        long[] keys = new long[outline.size];
        for (int sentence = 0; sentence < keys.length; sentence++) {
            // The bits of a float that is not negative sort as it does.
            float yield = (float) (values[sentence] / (outline.length(sentence) + overhead));
            keys[sentence] = (long) -Float.floatToIntBits(yield) << 32 | sentence;
        }
        Arrays.sort(keys);
        int[] ranked = new int[keys.length];
        Arrays.setAll(ranked, rank -> (int) keys[rank]);
        return ranked;
    }

    /** Returns about how many sentences of a text a budget holds. */
    static int picks(Text text, Budget budget) {
        long total = 0;
        for (Sentence sentence : text.sentences()) {
            total += switch (budget.unit()) {
                case SENTENCES -> 1;
                case WORDS -> sentence.length();
                case CHARACTERS -> sentence.text().length();
            };
        }
        int size = text.sentences().size();
        return (int) Math.max(1, Math.min(size, Math.round((double) budget.amount() * size / Math.max(1, total))));
    }
}
