package dev.precis.algorithm.auto;

import dev.precis.api.text.Sentence;

/**
 * What the logistic models see of a term, a pair or a sentence. Each cue is the index of a weight: cues made of counts
 * have a slot each, and words are hashed into the rest. A change here voids every trained model.
 */
final class Cues {
    private static final int WORD_BITS = 17;
    /** A cue of counts has three fields, of 16, 16 and 4 values. */
    private static final int TABLE = 16 * 16 * 4;

    private static final int TABLES = 16;
    static final int WEIGHTS = TABLES * TABLE + (1 << WORD_BITS);
    /** Counts in a text longer than this are scaled down, so that they mean what they do in an article. */
    private static final float ARTICLE_WORDS = 1_000;
    /** Likewise for larger sets than these, of which the model has seen few. */
    private static final float MOST_STORIES = 16;

    private static final float MOST_REVIEWS = 100;

    private static final int MOST_OF_CONCEPT = 11;
    private static final int LONGEST_TERM = 15;

    /** So many concepts are weighed in one short loop, in which the processor fetches their weights together. */
    private static final int AT_ONCE = 32;

    /** The cues of what was last asked for. */
    int[] slots = new int[AT_ONCE * MOST_OF_CONCEPT];

    int size;

    private final Outline outline;
    private final Concepts concepts;
    private final int[] hashes;
    private final float partsScale;
    private final float scale;
    private final int lengthBand;
    private final int partsBand;
    private final int titled;

    Cues(Outline outline, Concepts concepts) {
        this.outline = outline;
        this.concepts = concepts;
        hashes = new int[concepts.terms];
        boolean hasTitle = false;
        for (int term = 0; term < hashes.length; term++) {
            hashes[term] = outline.text.term(term).hashCode();
            hasTitle |= concepts.inTitle[term];
        }
        titled = hasTitle ? 1 : 0;
        partsScale = outline.kind.isCollection()
                ? Math.min(1, (outline.kind == Kind.STORIES ? MOST_STORIES : MOST_REVIEWS) / outline.parts)
                : 1;
        float longest = switch (outline.kind) {
            case REPORT, ARTICLE -> ARTICLE_WORDS;
            case STORIES, TRANSCRIPT -> 12 * ARTICLE_WORDS;
            case REVIEWS -> 3 * ARTICLE_WORDS;
        };
        float words = outline.words * partsScale;
        scale = partsScale * (outline.kind == Kind.ARTICLE ? 1 : (float) Math.sqrt(Math.min(1, longest / words)));
        lengthBand = band((outline.kind == Kind.ARTICLE ? words : Math.min(longest, words)) / 64);
        partsBand = band(outline.parts * partsScale);
    }

    /** Takes the log-odds of every term, which only a pair needs. */
    void ofConcept(int concept, float[] odds) {
        size = 0;
        addConcept(concept, odds);
    }

    /** Returns the log-odds of every concept: the usual ones, plus the weights of its cues. */
    float[] odds(float[] weights, float usual) {
        float[] odds = new float[concepts.size];
        for (int from = 0, to; from < odds.length; from = to) {
            to = Math.min(from + AT_ONCE, from < concepts.terms ? concepts.terms : odds.length);
            size = 0;
            for (int concept = from; concept < to; concept++) {
                addConcept(concept, odds);
            }
            // A block holds only terms or only pairs, and each of a kind has as many cues.
            int each = size / (to - from);
            for (int concept = from, cue = 0; concept < to; concept++, cue += each) {
                odds[concept] = usual + sum(weights, cue, cue + each);
            }
        }
        return odds;
    }

    /** Returns the sum of the weights of the cues that were last asked for. */
    float sum(float[] weights) {
        return sum(weights, 0, size);
    }

    private float sum(float[] weights, int from, int to) {
        float sum = 0;
        for (int cue = from; cue < to; cue++) {
            sum += weights[slots[cue]];
        }
        return sum;
    }

    private void addConcept(int concept, float[] odds) {
        if (concept < concepts.terms) {
            addTerm(concept);
        } else {
            addPair(concept, odds);
        }
    }

    private void addTerm(int term) {
        int content = concepts.isContent[term] ? 1 : 0;
        int count = band(concepts.count[term] * scale);

        addCounts(0, term, count, content);
        add(5, count, band(concepts.earliest[term]), concepts.inTitle[term] ? 2 : titled);
        add(6, count, Math.min(LONGEST_TERM, concepts.length[term]), concepts.isNumber[term] ? 2 : content);
        addWord(1, hashes[term]);
        addWord(count > 1 ? 2 : 3, hashes[term]);
    }

    private void addPair(int pair, float[] odds) {
        int left = concepts.left[pair - concepts.terms];
        int right = concepts.right[pair - concepts.terms];
        int pattern = (concepts.isContent[left] ? 2 : 0) + (concepts.isContent[right] ? 1 : 0);
        int count = band(concepts.count[pair] * scale);
        int rarer = concepts.count[left] < concepts.count[right] ? left : right;
        addCounts(7, pair, count, pattern);
        add(12, level(odds[left]), level(odds[right]), pattern);
        add(13, count, band(concepts.count[rarer] * scale), pattern);
        add(14, level(Math.min(odds[left], odds[right])), Math.min(count, 7) + (concepts.inTitle[pair] ? 8 : 0), 0);
        addWord(4, hashes[left]);
        addWord(5, hashes[right]);
        addWord(6, hashes[left] * 0x01000193 + hashes[right]);
    }

    void ofSentence(int index) {
        Sentence sentence = outline.sentence(index);
        size = 0;
        if (slots.length < sentence.length() + 8) {
            slots = new int[2 * sentence.length()];
        }
        add(15, band(outline.place[index]), lengthBand, 0);
        for (int entry = concepts.start[index]; entry < concepts.start[index + 1]; entry++) {
            if (concepts.entries[entry] < concepts.terms) {
                addWord(7, hashes[concepts.entries[entry]]);
            }
        }
        if (outline.length(index) > 2) {
            int first = hashes[sentence.term(outline.firstWord[index])];
            int second = hashes[sentence.term(outline.firstWord[index] + 1)];
            addWord(8, first);
            addWord(9, second);
            addWord(10, first * 0x01000193 + second);
            addWord(11, hashes[sentence.term(sentence.length() - 2)]);
            addWord(12, hashes[sentence.term(sentence.length() - 1)]);
        }
        if (index + 1 < outline.size && outline.length(index + 1) > 0) {
            addWord(13, hashes[outline.sentence(index + 1).term(outline.firstWord[index + 1])]);
        }
    }

    /** Says whether a slot is a word's, which far fewer examples bear on than on a count's. */
    static boolean isWord(int slot) {
        return slot >= TABLES * TABLE;
    }

    private void addCounts(int table, int concept, int count, int pattern) {
        int spread = concepts.spread[concept];
        add(table, count, band(concepts.earliest[concept]), pattern);
        add(table + 1, count, lengthBand, pattern);
        add(table + 2, band(spread * partsScale), partsBand, pattern);
        add(
                table + 3,
                band(concepts.prominence[concept] * scale * 8),
                outline.kind.isCollection() ? partsBand : 0,
                pattern);
        add(table + 4, band(128f * (spread - 1) / outline.parts), 0, pattern);
    }

    private void add(int table, int first, int second, int third) {
        slots[size++] = table * TABLE + (first << 6 | second << 2 | third);
    }

    private void addWord(int role, int hash) {
        slots[size++] = TABLES * TABLE + (((hash + role * 0x632BE5AB) * 0x9E3779B1) >>> (Integer.SIZE - WORD_BITS));
    }

    /** Returns 0 below 1, and then a step for each half of a doubling, up to 15. */
    private static int band(float value) {
        return Math.max(0, Math.min(15, (Float.floatToRawIntBits(value) >> 22) - 253));
    }

    private static int level(float odds) {
        return Math.max(0, Math.min(15, (int) (2 * odds + 11)));
    }
}
