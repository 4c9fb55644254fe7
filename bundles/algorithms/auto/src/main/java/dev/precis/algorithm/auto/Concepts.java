package dev.precis.algorithm.auto;

import dev.precis.api.text.Sentence;
import dev.precis.api.text.Text;

/**
 * What a summary can cover: the terms of a text, under their own ids, and after them its pairs of neighbouring words.
 * Each distinct concept of a sentence is one entry, from {@code start[sentence]} up to {@code start[sentence + 1]}.
 */
final class Concepts {
    /** What a content term counts for, beside a pair. */
    private static final float TERM_HEFT = 0.15f;
    /** Stories share so many words that only their pairs tell much. */
    private static final float TERM_HEFT_IN_STORIES = 0.05f;

    private static final int LONGEST_WORD = 8;

    final int terms;
    final int size;
    final int[] start;
    final int[] entries;
    /** The terms of each pair, by the pair's id less {@link #terms}. */
    final int[] left;

    final int[] right;
    final boolean[] isContent;
    final boolean[] inTitle;

    /** Each term's chars, and whether it starts with a digit. */
    final int[] length;

    final boolean[] isNumber;
    /** How many sentences hold each concept, and how many parts. */
    final int[] count;

    final int[] spread;
    /** The first sentence that holds it. */
    final int[] first;
    /** The least place of a sentence that holds it. */
    final int[] earliest;
    /** The sum over its sentences of a weight that falls with their place. */
    final float[] prominence;

    /** An open-addressed table of the pairs' ids, in which 0 is free. */
    private final int[] pairIds;

    private final float[] termHefts;

    private int pairs;

    Concepts(Outline outline) {
        terms = outline.text.termCount();
        start = new int[outline.size + 1];
        entries = new int[2 * outline.words];
        left = new int[outline.words];
        right = new int[outline.words];
        isContent = new boolean[terms];
        pairIds = new int[Integer.highestOneBit(3 * outline.words + 1)];
        for (int sentence = 0; sentence < outline.size; sentence++) {
            start[sentence + 1] = list(outline.sentence(sentence), outline.firstWord[sentence], start[sentence]);
        }
        size = terms + pairs;
        inTitle = new boolean[size];
        count = new int[size];
        spread = new int[size];
        first = new int[size];
        earliest = new int[size];
        prominence = new float[size];
        tally(outline);
        markTitles(outline.text);
        length = new int[terms];
        isNumber = new boolean[terms];
        for (int term = 0; term < terms; term++) {
            String spelled = outline.text.term(term);
            length[term] = spelled.length();
            isNumber[term] = Character.isDigit(spelled.charAt(0));
        }
        termHefts = new float[terms];
        float heft = outline.kind == Kind.STORIES ? TERM_HEFT_IN_STORIES : TERM_HEFT;
        boolean spacesWords = outline.text.pack().language().spacesWords();
        for (int term = 0; term < terms; term++) {
            // Where words are not spaced, summaries are compared by their characters, and a long word has more.
            termHefts[term] =
                    (isContent[term] ? heft : 0) + (spacesWords ? 0 : Math.min(LONGEST_WORD, length[term]) - 1);
        }
    }

    /** Returns what a concept counts for where a summary and its reference share it. */
    float heft(int concept) {
        return concept < terms ? termHefts[concept] : 1;
    }

    /** Returns, for each sentence, the sum of the values of its concepts. */
    float[] sums(float[] byConcept) {
        float[] sums = new float[start.length - 1];
        for (int sentence = 0; sentence < sums.length; sentence++) {
            float sum = 0;
            for (int entry = start[sentence]; entry < start[sentence + 1]; entry++) {
                sum += byConcept[entries[entry]];
            }
            sums[sentence] = sum;
        }
        return sums;
    }

    /** Returns the id of a pair of terms, or 0 where the text lacks it. */
    int pair(int leftTerm, int rightTerm) {
        return pairIds[slot(leftTerm, rightTerm)];
    }

    private int slot(int leftTerm, int rightTerm) {
        int mask = pairIds.length - 1;
        int slot = (int) ((((long) leftTerm << 32 | rightTerm) * 0x9E3779B97F4A7C15L) >>> 36) & mask;
        for (int id; (id = pairIds[slot]) != 0 && (left[id - terms] != leftTerm || right[id - terms] != rightTerm); ) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    /** Lists a sentence's concepts, repeats included, and returns the entry after them. */
    private int list(Sentence sentence, int firstWord, int entry) {
        int previous = -1;
        for (int word = firstWord; word < sentence.length(); word++) {
            int term = sentence.term(word);
            isContent[term] |= !sentence.isStopWord(word);
            entries[entry++] = term;
            if (previous >= 0) {
                int slot = slot(previous, term);
                if (pairIds[slot] == 0) {
                    left[pairs] = previous;
                    right[pairs] = term;
                    pairIds[slot] = terms + pairs++;
                }
                entries[entry++] = pairIds[slot];
            }
            previous = term;
        }
        return entry;
    }

    /** Counts the concepts, and drops those that a sentence repeats from its entries. */
    private void tally(Outline outline) {
        int[] latest = new int[size];
        int kept = 0;
        int entry = 0;
        for (int sentence = 0; sentence < outline.size; sentence++) {
            int place = outline.place[sentence];
            float weight = 2f / (2 + place);
            for (; entry < start[sentence + 1]; entry++) {
                int concept = entries[entry];
                if (count[concept] == 0) {
                    first[concept] = sentence;
                    earliest[concept] = place;
                    spread[concept] = 1;
                } else if (latest[concept] == sentence) {
                    continue;
                } else if (outline.part[latest[concept]] != outline.part[sentence]) {
                    earliest[concept] = Math.min(earliest[concept], place);
                    spread[concept]++;
                }
                count[concept]++;
                prominence[concept] += weight;
                latest[concept] = sentence;
                entries[kept++] = concept;
            }
            start[sentence + 1] = kept;
        }
    }

    private void markTitles(Text text) {
        for (int document = 0; document < text.documentCount(); document++) {
            if (!text.title(document).isEmpty()) {
                for (int term : text.termsOf(text.title(document))) {
                    inTitle[term] = true;
                }
            }
        }
        for (int pair = 0; pair < pairs; pair++) {
            inTitle[terms + pair] = inTitle[left[pair]] && inTitle[right[pair]];
        }
    }
}
