package dev.precis.language.japanese.phrase;

import dev.precis.api.language.Phrase;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/**
 * The dependencies among a sentence's phrases, found by rule from right to left. Japanese dependencies point forwards
 * and do not cross, so a phrase's governor is the next phrase or one of that phrase's governors.
 */
final class Tree {
    private static final int MOST_CANDIDATES = 24;

    private final List<Bunsetsu> phrases;
    private final int[] governors;
    private final List<List<Integer>> dependents = new ArrayList<>();

    /** For a phrase in quotes, the phrase that closes them. For any other, the last of the sentence. */
    private final int[] bounds;

    private final boolean[] quoted;
    private final boolean[] stray;
    private final boolean[] mainClause;

    Tree(List<Bunsetsu> phrases) {
        this.phrases = phrases;
        int last = phrases.size() - 1;
        governors = new int[phrases.size()];
        bounds = new int[phrases.size()];
        quoted = new boolean[phrases.size()];
        stray = new boolean[phrases.size()];
        mainClause = new boolean[phrases.size()];
        phrases.forEach(phrase -> dependents.add(new ArrayList<>()));
        Attachments attachments = new Attachments(this);
        Deque<Integer> closers = new ArrayDeque<>();
        for (int phrase = last; phrase >= 0; phrase--) {
            quoted[phrase] = !closers.isEmpty();
            bounds[phrase] = quoted[phrase] ? closers.element() : last;
            int opened = get(phrase).quotesOpened();
            if (opened < 0) {
                closers.push(phrase);
            } else if (opened > 0) {
                closers.poll();
            }
            if (phrase == last) {
                governors[phrase] = Phrase.NONE;
                mainClause[phrase] = true;
            } else {
                attach(phrase, attachments);
            }
        }
    }

    private void attach(int phrase, Attachments attachments) {
        List<Integer> candidates = candidates(phrase);
        int chosen = attachments.choose(phrase, candidates);
        governors[phrase] = chosen == Phrase.NONE ? candidates.get(candidates.size() - 1) : chosen;
        stray[phrase] = chosen == Phrase.NONE && !quoted[phrase];
        mainClause[phrase] = get(phrase).tie() == Tie.CLAUSE && mainClause[governors[phrase]];
        if (!stray[phrase]) {
            dependents.get(governors[phrase]).add(phrase);
        }
    }

    int size() {
        return phrases.size();
    }

    Bunsetsu get(int phrase) {
        return phrases.get(phrase);
    }

    int governor(int phrase) {
        return governors[phrase];
    }

    /** Returns the nearest first. */
    List<Integer> dependents(int phrase) {
        return dependents.get(phrase);
    }

    /** Says whether no phrase would take it, as with a second subject, so that its governor is only a guess. */
    boolean isStray(int phrase) {
        return stray[phrase];
    }

    boolean isMainClause(int phrase) {
        return mainClause[phrase];
    }

    /** Says whether quotes are open after a phrase. */
    boolean isQuoted(int phrase) {
        return quoted[phrase];
    }

    /** Returns the nearest dependent of some kind, or {@link Phrase#NONE}. */
    int dependent(int phrase, Predicate<Bunsetsu> kind) {
        List<Integer> all = dependents(phrase);
        return first(
                all.subList(0, Math.min(all.size(), MOST_CANDIDATES)), other -> kind.test(get(other)), Phrase.NONE);
    }

    boolean has(int phrase, Predicate<Bunsetsu> kind) {
        return dependent(phrase, kind) != Phrase.NONE;
    }

    /** Returns the phrases that could govern it, the nearest first. */
    List<Integer> candidates(int phrase) {
        List<Integer> chain = new ArrayList<>();
        int next = phrase + 1;
        // Nothing from outside reaches into quotes.
        while (bounds[next] < bounds[phrase] && next < bounds[phrase]) {
            next = bounds[next];
        }
        while (next != Phrase.NONE && next <= bounds[phrase] && chain.size() < MOST_CANDIDATES) {
            chain.add(next);
            next = governors[next];
        }
        return chain;
    }

    static int first(List<Integer> phrases, IntPredicate test, int otherwise) {
        for (int phrase : phrases) {
            if (test.test(phrase)) {
                return phrase;
            }
        }
        return otherwise;
    }
}
