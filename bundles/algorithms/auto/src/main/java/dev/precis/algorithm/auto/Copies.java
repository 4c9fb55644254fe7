package dev.precis.algorithm.auto;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Keeps a summary in order where the input has a passage twice, as it does where two papers print one agency's story. A
 * later copy may be rated higher, and would then stand after what follows it in the story.
 */
record Copies(Outline outline, Concepts concepts) {
    /** Returns a plan with each passage taken from its first copy. Among stories, none is put before the plan's opening. */
    int[] toFirst(int[] plan) {
        BitSet taken = new BitSet();
        for (int sentence : plan) {
            taken.set(sentence);
        }
        int earliest = outline.kind == Kind.STORIES ? taken.nextSetBit(0) : 0;
        int[] moved = new int[plan.length];
        int[] back = new int[outline.size];
        for (int from = taken.nextSetBit(0), to; from >= 0; from = taken.nextSetBit(to)) {
            to = taken.nextClearBit(from);
            int first = firstWithItsConcepts(from);
            if (first >= earliest && first < from && recurs(from, to, from - first)) {
                Arrays.fill(back, from, to, from - first);
            }
        }
        Arrays.setAll(moved, pick -> plan[pick] - back[plan[pick]]);
        return moved;
    }

    /** Returns the sentence by which all of a sentence's concepts have occurred. If it has a copy, that is nearly always it. */
    private int firstWithItsConcepts(int sentence) {
        int latest = 0;
        for (int entry = concepts.start[sentence]; entry < concepts.start[sentence + 1]; entry++) {
            latest = Math.max(latest, concepts.first[concepts.entries[entry]]);
        }
        return latest;
    }

    /** Says whether some sentences read the same as those that lie a distance before them. */
    private boolean recurs(int from, int to, int distance) {
        return IntStream.range(from, to)
                .allMatch(sentence -> outline.dateline[sentence] == outline.dateline[sentence - distance]
                        && outline.sentence(sentence)
                                .text()
                                .equals(outline.sentence(sentence - distance).text()));
    }
}
